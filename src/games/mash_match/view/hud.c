#include "games/mash_match/view/hud.h"

#include "art/mash-match.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/timing.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define TITLE_SIZE 22.0f
#define TITLE_HEIGHT 25.0f
#define NOTE_SIZE 16.0f
#define NOTE_HEIGHT 19.0f
#define METER_HEIGHT 18.0f
#define STAR_ROWS_WIDTH 112.0f
#define EASING 0.12f
#define LOW_MOVES_RED RGB(0xFF4A4A)
#define CLOSE_ENOUGH 0.002f
#define SMALL_ICON_SHARE 0.3f
#define LONG_NUMBER_SIZE 30.0f
#define NUMBER_SIZE 40.0f
#define ROOMY_TITLES 2.2f
#define MOVES_OVERHANG 3.0f
#define NEW_STAR_SWELL 4.0f
#define STAR_GAP 4.0f
#define PLAQUE_PADDING vec2(7, 4)
#define PAT_SHARE 0.25f

/* The rules award stars on a still board, but they are certain as soon as the score is. */
static int stars_at(const MashPlay *play, int32_t score)
{
    if (!play->won && mash_play_lacking(play) > 0)
        return 0;
    int stars = play->level.objective != MASH_REACH_SCORE;
    while (stars < MASH_MAX_STARS &&
           (uint32_t)score >= mash_level_star_score(&play->level, stars + 1))
        stars++;
    return stars;
}

MashHud mash_hud_at(const MashPlay *play)
{
    return (MashHud){.score = counter_at(play->score),
                     .moves = counter_at(mash_moves_shown(play)),
                     .lacking = counter_at(mash_play_lacking(play)),
                     .stars = counter_at(stars_at(play, play->score)),
                     .butter = (float)play->butter / MASH_BUTTER_FULL};
}

float mash_eased(float shown, float share)
{
    return fabsf(share - shown) < CLOSE_ENOUGH ? share : float_mix(shown, share, EASING);
}

void mash_hud_tick(MashHud *hud, const MashPlay *play)
{
    counter_tick(&hud->score, play->score);
    counter_tick(&hud->moves, mash_moves_shown(play));
    counter_tick(&hud->lacking, mash_play_lacking(play));
    counter_tick(&hud->stars, stars_at(play, hud->score.shown));
    hud->butter = mash_eased(hud->butter, (float)play->butter / MASH_BUTTER_FULL);
}

void mash_draw_objective_icon(Canvas *canvas, const MashLevel *level, Rect area, float seconds)
{
    area = layout_fit(area, 1);
    if (level->objective == MASH_REACH_SCORE) {
        mash_draw_star(canvas, area, true);
        return;
    }
    Match3Tile tile = {level->objective == MASH_COLLECT       ? level->variety
                       : level->objective == MASH_CLEAR_WEEDS ? MASH_WEED
                                                              : MASH_TREASURE,
                       MASH_PLAIN};
    MashLook look = {mash_blinking(MASH_FACE_IDLE, MATCH3_CELLS, seconds), 0, seconds};
    mash_draw_tile(canvas, tile, area, look);
}

static Rect draw_titled_panel(Canvas *canvas, Rect area, const char *title)
{
    Rect inside = mash_draw_chalkboard(canvas, area);
    mash_write(canvas, mash_chalk_text(TITLE_SIZE), layout_cut_top(&inside, TITLE_HEIGHT), title);
    return inside;
}

static void draw_moves(const MashHud *hud, const MashPlay *play, Canvas *canvas, Rect area,
                       float seconds)
{
    const float throb = 0.06f, throb_seconds = 0.8f;
    /* Translators: moves left. About 7 letters. */
    Rect box = draw_titled_panel(canvas, area, tr("MOVES"));
    bool few = hud->moves.target < MASH_FEW_MOVES && !play->in_finale;
    TextStyle style = mash_white_text(50.0f);
    style.color = few ? LOW_MOVES_RED : COLOR_WHITE;
    hud_push_scaled(canvas, box, few ? 1 + throb * wave(seconds, throb_seconds) : 1);
    hud_draw_counter(canvas, &hud->moves, style, rect_inset(box, 0, -MOVES_OVERHANG));
    canvas_pop(canvas);
}

static Label goal_note(const MashPlay *play, int lacking)
{
    if (play->won && !mash_play_offers_finish(play))
        /* Translators: "well done", with potatoes. */
        return label_format("%s", tr("Well mashed!"));
    if (play->won)
        return label_format("%s", play->stars < MASH_MAX_STARS ? tr("Play on for stars")
                                                               : tr("Play on for points"));
    switch (play->level.objective) {
    case MASH_COLLECT:
        /* Translators: under a large number; %s is a potato's name. Two lines of 11 letters. */
        return label_format(tr_n("%s to collect", "%s to collect", lacking),
                            mash_variety_title(play->level.variety));
    case MASH_BRING_TREASURE:
        /* Translators: under a number of treasure chests. Two lines of 11 letters. */
        return label_format("%s", tr_n("to bring down", "to bring down", lacking));
    case MASH_CLEAR_WEEDS:
        /* Translators: under a large number. Two lines of 11 letters. */
        return label_format("%s", tr_n("weed to clear", "weeds to clear", lacking));
    default:
        /* Translators: under a large number. Two lines of 11 letters. */
        return label_format("%s", tr_n("point to go", "points to go", lacking));
    }
}

static void draw_goal(const MashHud *hud, const MashState *state, Canvas *canvas, Rect area,
                      float seconds)
{
    const MashPlay *play = &state->play;
    Rect row = draw_titled_panel(canvas, area, mash_level_title(state).text);
    TextStyle note = {.size = NOTE_SIZE, .color = play->won ? MASH_LIME : MASH_CHALK, .wrap = true};
    Rect note_box = row.h > 3 * NOTE_HEIGHT + TITLE_HEIGHT
                        ? layout_cut_bottom(&row, 2 * NOTE_HEIGHT)
                        : layout_cut_right(&row, row.w * 0.36f);
    draw_text(canvas, &note, note_box, goal_note(play, hud->lacking.target).text);

    bool long_number = play->level.objective == MASH_REACH_SCORE && !play->won;
    Rect icon =
        layout_cut_left(&row, fminf(row.h, row.w * (long_number ? SMALL_ICON_SHARE : 0.5f)));
    mash_draw_objective_icon(canvas, &play->level, icon, seconds);
    if (play->won)
        draw_sprite_fit(canvas, ART_PLAY_TICK, rect_inset(row, 0, row.h * 0.08f));
    else
        hud_draw_counter(canvas, &hud->lacking,
                         mash_white_text(long_number ? LONG_NUMBER_SIZE : NUMBER_SIZE), row);
}

static Rect cut_star_rows(Rect *inside, Rect panel)
{
    const float margin = 6;
    Rect rows = panel.w > panel.h ? layout_cut_right(inside, STAR_ROWS_WIDTH)
                                  : layout_cut_bottom(inside, 81.0f);
    return layout_centred(rows, STAR_ROWS_WIDTH - 2 * margin, rows.h);
}

Vec2 mash_hud_star_place(Rect panel, int star)
{
    Rect inside = rect_inset(panel, MASH_PANEL_PADDING, MASH_PANEL_PADDING);
    Rect row = layout_row(cut_star_rows(&inside, panel), star - 1, MASH_MAX_STARS, 1);
    return rect_centre(layout_cut_left(&row, row.h + STAR_GAP));
}

static void draw_star_row(const MashHud *hud, const MashPlay *play, Canvas *canvas, Rect row,
                          int star)
{
    bool earned = star <= hud->stars.target;
    bool by_goal = star == 1 && play->level.objective != MASH_REACH_SCORE;
    Rect icon = layout_cut_left(&row, row.h + STAR_GAP);
    hud_push_scaled(canvas, icon,
                    star == hud->stars.target ? powf(counter_bounce(&hud->stars), NEW_STAR_SWELL)
                                              : 1);
    mash_draw_star(canvas, icon, earned);
    canvas_pop(canvas);
    TextStyle style = {
        .size = 19.0f, .color = earned ? MASH_BUTTER : MASH_CHALK, .align = ALIGN_RIGHT};
    Label need = tr_number(mash_level_star_score(&play->level, star));
    /* Translators: beside the star that meeting the goal earns. About 8 letters. */
    draw_text(canvas, &style, row, by_goal ? tr_in("of a level", "Goal") : need.text);
}

static void draw_star_marks(const MashHud *hud, const MashPlay *play, Canvas *canvas, Rect meter)
{
    const float size = 19;
    float full = (float)mash_level_star_score(&play->level, MASH_MAX_STARS);
    Rect track = rect_inset(meter, meter.h / 2, 0);
    for (int star = play->level.objective == MASH_REACH_SCORE ? 1 : 2; star <= MASH_MAX_STARS;
         star++) {
        float share = (float)mash_level_star_score(&play->level, star) / full;
        mash_draw_star(canvas, rect_around(rect_point(track, share, 0.5f), size, size),
                       star <= hud->stars.target);
    }
}

static void draw_score(const MashHud *hud, const MashState *state, Canvas *canvas, Rect area)
{
    const MashPlay *play = &state->play;
    const float gap = 6;
    Rect inside = mash_draw_chalkboard(canvas, area);
    Rect rows = cut_star_rows(&inside, area);
    for (int star = 1; star <= MASH_MAX_STARS; star++)
        draw_star_row(hud, play, canvas, layout_row(rows, star - 1, MASH_MAX_STARS, 1), star);

    float share =
        (float)hud->score.shown / (float)mash_level_star_score(&play->level, MASH_MAX_STARS);
    Rect meter = rect_inset(layout_cut_bottom(&inside, METER_HEIGHT + gap / 2), gap / 2, gap / 4);
    hud_draw_meter(canvas, &MASH_METER, meter, share, MASH_LIME);
    draw_star_marks(hud, play, canvas, meter);
    if (inside.h > ROOMY_TITLES * TITLE_HEIGHT)
        mash_write(canvas, mash_chalk_text(TITLE_SIZE), layout_cut_top(&inside, TITLE_HEIGHT),
                   state->stop > 1 ? label_format(tr("SCORE x%d"), mash_multiplier(state)).text
                                   : tr("SCORE"));
    hud_draw_counter(canvas, &hud->score, mash_white_text(NUMBER_SIZE), inside);
}

void mash_draw_butter(Canvas *canvas, Rect area, float shown, int butter, float seconds)
{
    const float meter_height = 26, eager_share = 0.75f, rock = 0.16f, rock_seconds = 0.5f;
    mash_draw_plaque(canvas, area);
    Rect inside = rect_moved(rect_inset(area, PLAQUE_PADDING.x, PLAQUE_PADDING.y), vec2(0, -1));
    Rect pat = layout_cut_left(&inside, fminf(inside.h, inside.w * PAT_SHARE));
    Rect meter = layout_centred(inside, inside.w - 2, meter_height);
    hud_draw_meter(canvas, &MASH_METER, meter, shown, MASH_BUTTER);
    canvas_push(canvas);
    if (shown >= eager_share)
        canvas_rotate(canvas, rect_centre(pat), rock * wave(seconds, rock_seconds));
    draw_sprite_fit(canvas, ART_PLAY_BUTTER, pat);
    canvas_pop(canvas);
    mash_write(canvas, mash_white_text(NOTE_SIZE), meter,
               label_format(tr("Butter %d/%d"), butter, MASH_BUTTER_FULL).text);
}

static void draw_run(const Scene *scene, Canvas *canvas, Rect area)
{
    int32_t total = mash_run_score(scene->state), rival = scene_score_to_beat(scene, total);
    mash_draw_plaque(canvas, area);
    Rect inside = rect_moved(rect_inset(area, PLAQUE_PADDING.x, PLAQUE_PADDING.y), vec2(0, -1));
    TextStyle style = mash_white_text(rival > 0 ? MASH_NOTE_SIZE : TITLE_SIZE);
    mash_write(canvas, style, layout_row(inside, 0, rival > 0 ? 2 : 1, 0),
               /* Translators: %s is a score. */
               label_format(tr("Total %s"), tr_number(total).text).text);
    style.color = MASH_BUTTER;
    if (rival > 0)
        mash_write(canvas, style, layout_row(inside, 1, 2, 0),
                   /* Translators: an order; %s is the next score in the table. */
                   label_format(tr("Beat %s"), tr_number(rival).text).text);
}

void mash_hud_draw(const MashHud *hud, const Scene *scene, const MashArrangement *parts,
                   Canvas *canvas)
{
    const MashState *state = scene->state;
    draw_moves(hud, &state->play, canvas, parts->moves, scene->seconds);
    draw_goal(hud, state, canvas, parts->goal, scene->seconds);
    draw_score(hud, state, canvas, parts->score);
    if (state->stop)
        draw_run(scene, canvas, parts->run);
    Rect butter = parts->butter;
    bool shares_row = parts->finish.y == butter.y;
    if (shares_row && !state->stop && !mash_play_offers_finish(&state->play))
        butter.w = parts->finish.x + parts->finish.w - butter.x;
    mash_draw_butter(canvas, butter, hud->butter, state->play.butter, scene->seconds);
}
