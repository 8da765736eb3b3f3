#include "games/mash_match/view/result.h"

#include "art/cabinet.h"
#include "art/mash-match.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define PANEL_WIDTH 430.0f
#define LINE_HEIGHT 25.0f
#define GAP 8.0f
#define STAR_THROB 0.03f
#define FLIP_TURNS 0.75f
#define CROWD_WIDTH 108.0f
#define CHEER_EVERY_SECONDS 1.3f
#define LIGHT_SIZE vec2(400, 230)
#define LIGHT_OPACITY_PER_STAR 0.17f

enum {
    OPEN_TICKS = 16,
    FIRST_STAR_TICK = 22,
    TICKS_PER_STAR = 22,
    FLIP_TICKS = 20,
    COUNT_TICKS = 60,
    LONGEST_TICKS = 1000,
};

typedef struct {
    Rect panel, ribbon, stars, score, lines, note, buttons;
} Parts;

static Parts arrange(Rect screen)
{
    const float overhang = 26, ribbon_height = 72, stars_height = 100, score_height = 54;
    Parts parts = {
        .panel = rect_moved(layout_centred(screen, PANEL_WIDTH, 430.0f), vec2(0, overhang / 2))};
    parts.ribbon =
        (Rect){parts.panel.x + GAP, parts.panel.y - overhang, PANEL_WIDTH - 2 * GAP, ribbon_height};
    Rect inside = rect_inset(parts.panel, MASH_THEME.panel_padding, MASH_THEME.panel_padding);
    layout_cut_top(&inside, overhang - GAP);
    parts.stars = layout_cut_top(&inside, stars_height);
    parts.score = layout_cut_top(&inside, score_height);
    parts.buttons = layout_cut_bottom(&inside, 56.0f);
    parts.note = layout_cut_bottom(&inside, 2 * LINE_HEIGHT);
    parts.lines = rect_inset(inside, 48.0f, 0);
    return parts;
}

static int ticks_open(const MashState *state)
{
    uint32_t ticks = state->play.table.tick - state->play.table.motion.start;
    return ticks < LONGEST_TICKS ? (int)ticks : LONGEST_TICKS;
}

bool mash_result_opening(const MashState *state)
{
    return ticks_open(state) <= OPEN_TICKS;
}

static int star_tick(int index)
{
    return FIRST_STAR_TICK + index * TICKS_PER_STAR;
}

static Rect star_area(Rect stars, int index)
{
    const float pitch = 98, side_size = 80, middle_size = 98, side_drop = 8;
    bool middle = index == 1;
    Vec2 at =
        vec2_add(rect_centre(stars), vec2((float)(index - 1) * pitch, middle ? 0 : side_drop));
    return rect_around(at, middle ? middle_size : side_size, middle ? middle_size : side_size);
}

GameCommand mash_result_control(const Scene *scene)
{
    const float side_width = 60;
    const MashState *state = scene->state;
    if (ticks_open(state) < OPEN_TICKS || scene->demo)
        return NO_COMMAND;
    bool goes_on = mash_run_next(state, scene->levels) != MASH_NO_LEVEL;
    Rect row = arrange(scene->screen).buttons;
    Rect left = layout_cut_left(&row, side_width);
    Rect right = layout_cut_right(&row, state->stop ? 0 : side_width);
    /* Translators: a stop is a level of the tour. */
    const char *onward = state->stop ? tr("Next Stop") : tr("Next Level");
    GameCommand command = NO_COMMAND;
    if (ui_button(scene->ui,
                  (Widget){"next", goes_on ? onward : tr("End Run"), rect_inset(row, GAP, 0),
                           &MASH_THEME.primary, goes_on ? ART_COMMON_PLAY : ART_COMMON_CHECK,
                           .preferred = true}))
        command.verb = MASH_NEXT;
    if (!state->stop &&
        ui_button(scene->ui, (Widget){"retry", tr("Retry"), right, &MASH_THEME.secondary,
                                      .icon = ART_COMMON_RETRY}))
        command.verb = MASH_AGAIN;
    if (ui_button(scene->ui, (Widget){"quit", tr("Menu"), left, &MASH_THEME.secondary,
                                      .icon = ART_COMMON_HOME}))
        command.verb = MASH_STOP;
    if (ticks_open(state) == OPEN_TICKS)
        ui_focus(scene->ui, "next");
    return command;
}

void mash_result_update(const Scene *scene, MashEffects *effects)
{
    const MashState *state = scene->state;
    for (int i = 0; i < state->play.stars; i++) {
        if (ticks_open(state) != star_tick(i) + FLIP_TICKS / 2)
            continue;
        Vec2 at = rect_centre(star_area(arrange(scene->screen).stars, i));
        sound_play_at(scene->sound, "star", i, 0);
        mash_effects_sparkle(effects, at, scene->random);
        if (i + 1 == MASH_MAX_STARS)
            mash_effects_confetti(effects, rect_centre(arrange(scene->screen).stars),
                                  scene->random);
    }
}

static void draw_stars(Canvas *canvas, Rect stars, int earned, float ticks, float seconds)
{
    const float lean = 0.22f, swell = 0.6f, rock_seconds = 2.2f;
    for (int i = 0; i < MASH_MAX_STARS; i++) {
        Rect area = star_area(stars, i);
        float flip = i < earned ? tween_progress(ticks, (float)star_tick(i), FLIP_TICKS) : 0;
        canvas_push(canvas);
        canvas_rotate(canvas, rect_centre(area), (float)(i - 1) * lean);
        mash_draw_star(canvas, area, false);
        if (flip > 0) {
            float size = 1 + swell * ease_hump(flip) +
                         STAR_THROB * (1 + wave(seconds + (float)i, rock_seconds));
            canvas_scale(canvas, rect_centre(area),
                         size * -sinf(ease_out(flip) * TURN * FLIP_TURNS), size);
            mash_draw_star(canvas, area, true);
        }
        canvas_pop(canvas);
    }
}

/* It grows brighter with each star that lands. */
static void draw_limelight(Canvas *canvas, Rect stars, int earned, float ticks)
{
    int landed = 0;
    while (landed < earned && ticks >= (float)star_tick(landed) + FLIP_TICKS / 2.0f)
        landed++;
    Rect area = rect_around(rect_centre(stars), LIGHT_SIZE.x, LIGHT_SIZE.y);
    Color light = color_faded(MASH_BUTTER, LIGHT_OPACITY_PER_STAR * (float)landed);
    hud_draw_tinted(canvas, ART_PLAY_GLOW, area, light);
    hud_draw_tinted(canvas, ART_PLAY_RAYS, area, light);
}

/* The score counts up between two huddles of potatoes, who cheer a win. */
static void draw_score(const Scene *scene, Canvas *canvas, Rect row, float ticks)
{
    const MashState *state = scene->state;
    int outfit = mash_outfit_shown(state->skin, scene->worn);
    float cheered = state->play.won ? fmodf(scene->seconds, CHEER_EVERY_SECONDS) : 0;
    float counted =
        (float)state->play.score * ease_out(tween_progress(ticks, OPEN_TICKS, COUNT_TICKS));
    mash_draw_crowd(canvas, layout_cut_left(&row, CROWD_WIDTH),
                    (MashCrowd){MASH_RUSTY, MASH_VIOLET, outfit, cheered}, scene->seconds);
    mash_draw_crowd(canvas, layout_cut_right(&row, CROWD_WIDTH),
                    (MashCrowd){MASH_RUBY, MASH_SWEETIE, outfit, cheered}, scene->seconds);
    mash_write(canvas, mash_white_text(46.0f), row, tr_number(lroundf(counted)).text);
}

static void draw_breakdown(Canvas *canvas, Rect area, const MashState *state)
{
    const MashPlay *play = &state->play;
    const struct {
        Label name;
        int32_t value;
        bool shown;
    } lines[] = {
        {label_format("%s", tr_in("three in a row", "Matches")), play->match_points, true},
        {play->best_depth > 1 ? label_format(tr("Chains (best x%d)"), play->best_depth)
                              : label_format("%s", tr_in("chain reactions", "Chains")),
         play->chain_points, true},
        {label_format("%s", tr("Treasure")), play->treasure_points, play->treasure_points > 0},
        {label_format("%s", tr("Finale")), play->finale_points, play->finale_points > 0},
        /* Translators: the points of all levels in this game. */
        {label_format("%s", tr("Run so far")), mash_run_score(state), true},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(lines); i++)
        count += lines[i].shown;
    area = layout_centred(area, area.w, fminf(area.h, LINE_HEIGHT * (float)count));
    for (int i = 0, row = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i].shown)
            continue;
        Rect line = layout_row(area, row++, count, 0);
        TextStyle style = {
            .size = 20.0f, .color = row == count ? MASH_BUTTER : MASH_CHALK, .align = ALIGN_RIGHT};
        draw_text(canvas, &style, layout_cut_right(&line, line.w * 0.4f),
                  tr_number(lines[i].value).text);
        style.align = ALIGN_LEFT;
        draw_text(canvas, &style, line, lines[i].name.text);
    }
}

static Label arcade_outlook(const MashState *state, const MashCampaign *campaign)
{
    int times = mash_multiplier(state);
    if (mash_run_next(state, campaign) == MASH_NO_LEVEL)
        return label_format(tr("The last stop counts x%d. What a tour!"), times);
    if (times == 1)
        return label_format("%s", tr("The next stop's points count x2!"));
    return label_format(tr("This stop counts x%d, and the next x%d!"), times, times + 1);
}

static Label outlook(const MashState *state, const MashCampaign *campaign)
{
    const MashPlay *play = &state->play;
    int next = state->custom ? MASH_NO_LEVEL : mash_campaign_next(campaign, state->number);
    if (state->stop)
        return arcade_outlook(state, campaign);
    if (!play->won)
        return label_format("%s", tr("Your earlier win still stands."));
    bool at_border = next != MASH_NO_LEVEL && mash_world_of(next) != mash_world_of(state->number);
    if (at_border && mash_run_next(state, campaign) == MASH_NO_LEVEL) {
        int world = mash_world_of(next);
        /* Translators: %s is a world's name. */
        return label_format(tr_n("%s opens at %d star. You have %d.",
                                 "%s opens at %d stars. You have %d.", mash_world_gate(world)),
                            mash_world_name(campaign, world), mash_world_gate(world),
                            mash_stars_total(&state->stars));
    }
    if (at_border)
        /* Translators: %s is a world's name. */
        return label_format(tr("Next stop: %s!"), mash_world_name(campaign, mash_world_of(next)));
    uint32_t next_star = mash_level_star_score(&play->level, play->stars + 1);
    if (play->stars < MASH_MAX_STARS)
        return label_format(tr_n("Next star at %s point. Retrying is free.",
                                 "Next star at %s points. Retrying is free.", next_star),
                            tr_number(next_star).text);
    return label_format("%s", tr("A perfect mash!"));
}

void mash_result_draw(const Scene *scene, Canvas *canvas)
{
    const MashState *state = scene->state;
    const MashPlay *play = &state->play;
    Parts parts = arrange(scene->screen);
    float ticks = (float)ticks_open(state) + scene->blend;
    float open = tween_progress(ticks, 0, OPEN_TICKS);
    draw_rect(canvas, scene->screen, color_faded(MASH_DIM, open));
    canvas_cover(canvas, parts.panel);
    canvas_cover(canvas, parts.ribbon);
    hud_push_scaled(canvas, parts.panel, ease_out_back(open));
    mash_draw_chalkboard(canvas, parts.panel);
    draw_limelight(canvas, parts.stars, play->stars, ticks);
    mash_draw_ribbon(canvas, parts.ribbon,
                     play->won ? mash_level_won_text(state).text : tr("Not this time"));
    draw_stars(canvas, parts.stars, play->stars, ticks, scene->seconds);
    draw_score(scene, canvas, parts.score, ticks);
    draw_breakdown(canvas, parts.lines, state);
    TextStyle note = {.size = MASH_NOTE_SIZE, .color = MASH_LIME, .wrap = true};
    draw_text(canvas, &note, parts.note, outlook(state, scene->levels).text);
    canvas_pop(canvas);
}
