/* How a play went: its ranked score with the breakdown, what ended it, a code to share it by, and
 * the price of another. */
#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/play/breakdown.h"
#include "cabinet/screens/play/ranking.h"
#include "cabinet/screens/play/share.h"
#include "cabinet/screens/play/wording.h"
#include "cabinet/screens/shop/shop.h"
#include "game/stage_words.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define SCORE_HEIGHT 60.0f
#define RANKING_HEIGHT 38.0f
#define GAP 4.0f
#define NEWS_SIZE 20.0f
#define NEWS_HEIGHT 32.0f
#define NEWS_POP_SECONDS 0.4f
#define CODE_SIZE 124.0f /* At 480 lines, three pixels a module; two with a long venue. */
#define NOTE_SIZE 18.0f
#define NOTE_LINE 23.0f
#define WIDE_SIDE_WIDTH 176.0f
#define MENU_WIDTH 150.0f
#define KEEP_WIDTH 200.0f
#define WIDE_PODIUM_WIDTH 192.0f
#define TALL_PODIUM_SHARE 0.42f
#define TALL_USHER_WIDTH 100.0f

static const Vec2 WIDE_SIZE = {740, 464}, TALL_SIZE = {464, 784}, TIP_SIZE = {380, MIN_TARGET + 2};
static const Vec2 ROSETTE_SIZE = {88, 110}, TICKET_SIZE = {102, 68};

typedef struct {
    Ranking ranking;
    QrCode code;
    Particles confetti;
} Result;

typedef struct {
    Dialog dialog;
    Rect podium, usher, share, score, ranking, lines, world, news, cause, continued, price;
    Rect again, keep, menu, tip;
} ResultLayout;

/* Whether the score on the plate is not the one that the play ended with. */
static bool was_continued(const Stage *stage)
{
    return run_of(stage)->setup.continues > 0 && visit_is_ranked(stage->visit);
}

static bool offers_to_keep(const Stage *stage)
{
    return !visit_is_practice(stage->visit) &&
           can_keep_progress(stage, visit_game_index(stage->visit));
}

static void cut_keep(ResultLayout *layout, const Stage *stage, Rect *row)
{
    if (!offers_to_keep(stage))
        return;
    layout->keep = layout_cut_right(row, KEEP_WIDTH);
    layout_cut_right(row, DIALOG_GAP);
}

/* The one thing most worth saying of how it ended, or "". */
static Label closing_note(const Stage *stage)
{
    if (visit_tickets_are_held_up(stage->visit))
        return label_format("%s", tr("Please ask the staff for your tickets."));
    if (visit_play(stage->visit)->used_turn)
        return label_format("%s", tr("Time to give the next player a turn."));
    return wording_of_loss(stage).cause;
}

static void cut_notes(ResultLayout *layout, const Stage *stage, Rect *rest, float height)
{
    if (closing_note(stage).text[0])
        layout->cause = layout_cut_top(rest, height);
    if (was_continued(stage))
        layout->continued = layout_cut_top(rest, height);
}

static void cut_extras(ResultLayout *layout, const Stage *stage, Rect *rest)
{
    if (checkout_takes_tips(stage))
        layout->tip = layout_centred(layout_cut_bottom(rest, TIP_SIZE.y + DIALOG_GAP / 2),
                                     TIP_SIZE.x, TIP_SIZE.y);
    layout->news =
        layout_cut_bottom(rest, visit_play(stage->visit)->news.text[0] ? NEWS_HEIGHT : 0);
}

/* Three columns: the podium, the figures, and the notes above the code. The usher makes way for a
 * second note. */
static void lay_out_wide(ResultLayout *layout, const Stage *stage, Rect rest)
{
    Rect side = layout_cut_right(&rest, WIDE_SIDE_WIDTH);
    layout->share = layout_cut_bottom(&side, CODE_SIZE + SHARE_CAPTION_HEIGHT);
    cut_notes(layout, stage, &side, 3 * NOTE_LINE + DIALOG_GAP);
    if (side.h > 3 * NOTE_LINE)
        layout->usher = side;
    layout_cut_right(&rest, DIALOG_GAP);
    layout->price = layout_cut_bottom(&rest, NOTE_LINE);
    cut_keep(layout, stage, &layout->again);
    cut_extras(layout, stage, &rest);
    layout->world = rest;
    layout_cut_top(&layout->world, SCORE_HEIGHT + RANKING_HEIGHT);
    layout->podium = layout_cut_left(&rest, WIDE_PODIUM_WIDTH);
    layout_cut_left(&rest, DIALOG_GAP);
    layout->score = layout_cut_top(&rest, SCORE_HEIGHT);
    layout->ranking = layout_cut_top(&rest, RANKING_HEIGHT);
    layout->lines = rest;
}

/* The podium beside the code, above the figures. */
static void lay_out_tall(ResultLayout *layout, const Stage *stage, Rect rest)
{
    layout->price = layout_cut_bottom(&rest, offers_to_keep(stage) ? TIP_SIZE.y : NOTE_LINE);
    cut_keep(layout, stage, &layout->price);
    layout_cut_bottom(&rest, GAP);
    cut_extras(layout, stage, &rest);
    cut_notes(layout, stage, &rest, 2 * NOTE_LINE);
    layout->podium = layout_cut_top(&rest, rest.h * TALL_PODIUM_SHARE);
    layout->share = layout_centred(layout_cut_right(&layout->podium, CODE_SIZE + 2 * DIALOG_GAP),
                                   CODE_SIZE, CODE_SIZE + SHARE_CAPTION_HEIGHT);
    layout_cut_top(&rest, DIALOG_GAP);
    layout->ranking = layout_cut_top(&rest, SCORE_HEIGHT + RANKING_HEIGHT);
    layout->usher = layout_cut_right(&layout->ranking, TALL_USHER_WIDTH);
    layout->score = layout_cut_top(&layout->ranking, SCORE_HEIGHT);
    layout->lines = layout->world = rest;
}

static ResultLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    ResultLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rest = layout.dialog.body;
    layout.again = dialog_cut_button(&rest);
    layout.menu = layout_cut_right(&layout.again, MENU_WIDTH);
    layout_cut_right(&layout.again, DIALOG_GAP);
    (tall ? lay_out_tall : lay_out_wide)(&layout, stage, rest);
    return layout;
}

static void open(void *own, const Stage *stage)
{
    share_encode(&((Result *)own)->code, stage);
}

static void celebrate(Result *result, const Stage *stage, Rect frame)
{
    award_tick_count(stage->sound, stage->ticks, visit_play(stage->visit)->best.score);
    if (result->ranking.rank == 0)
        return;
    if (stage->ticks == AWARD_COUNT_TICKS)
        sound_play(stage->sound, "unlock");
    award_tick_confetti(&result->confetti, frame, stage->ticks - AWARD_COUNT_TICKS,
                        visit_random(stage->visit));
}

/* The operator's practice goes to the lobby, for its level is not for sale. So does a game from
 * before an upgrade, whose choices may mean something else by now. */
static ScreenId play_again(const Stage *stage)
{
    Visit *visit = stage->visit;
    const Run *run = run_of(stage);
    if (visit_play(visit)->entry)
        return SCREEN_TOURNAMENT;
    if (!visit_game(visit)->definition->again_at_once || run_has_old_rules(run) ||
        visit_play(visit)->kind == PLAY_PRACTICE)
        return SCREEN_LOBBY;
    Error error;
    GameSetup setup = run->first_setup;
    setup.seed = visit_plain_setup(visit).seed;
    if (!check_payment(stage))
        return SCREEN_STAY;
    REQUIRE(visit_begin_play(visit, &setup, stage->screen, &error));
    return SCREEN_PLAY;
}

static ScreenId tick(void *own, const Stage *stage)
{
    const Theme *theme = game_theme(stage);
    ResultLayout layout = lay_out(stage);
    Result *result = own;
    result->ranking = ranking_of_visit(stage);
    celebrate(result, stage, layout.dialog.frame);
    sound_music(stage->sound, "scores");
    bool is_entry = visit_play(stage->visit)->entry != 0;
    bool again =
        ui_button(stage->ui,
                  (Widget){"retry", is_entry ? tr("Standings") : tr("Play again"), layout.again,
                           &theme->primary, .icon = is_entry ? ART_COMMON_TROPHY : ART_COMMON_RETRY,
                           .beckons = true});
    bool leave = ui_button(stage->ui, (Widget){"back", tr("Menu"), layout.menu, &theme->secondary,
                                               .icon = ART_COMMON_HOME});
    if (checkout_takes_tips(stage) &&
        game_button(stage, "tip", tr(visit_game(stage->visit)->definition->extras->tip_line),
                    ART_COMMON_HEART, layout.tip))
        return checkout_tip(stage);
    if (offers_to_keep(stage) &&
        game_button(stage, "keep", tr("Save progress"), ART_COMMON_PERSON, layout.keep))
        return SCREEN_KEEP;
    if (again)
        return play_again(stage);
    return leave || ui_back(stage->ui) ? screen_after_game(stage) : SCREEN_STAY;
}

static Mood mood_of(const Stage *stage, int rank)
{
    if (rank > 0 || visit_play(stage->visit)->best.won)
        return MOOD_GLAD;
    return stage->seconds < AWARD_COUNT_SECONDS ? MOOD_USUAL : MOOD_SAD;
}

/* They wait while the score counts, and then the rank decides how they take it. */
static void draw_cast(Canvas *canvas, const Stage *stage, const ResultLayout *layout, int rank)
{
    const GameDefinition *game = visit_game(stage->visit)->definition;
    float since = stage->seconds - AWARD_COUNT_SECONDS;
    bool joy = rank > 0 && since >= 0;
    Mood mood = mood_of(stage, rank);
    Gait at_ease = mood == MOOD_SAD ? GAIT_SWAY : GAIT_HOP;
    Gait gait = joy ? GAIT_LEAP : since < 0 ? GAIT_FIDGET : at_ease;
    if (layout->usher.h > 0)
        cast_draw(canvas, joy ? ART_AWARD_USHER_CHEERING : ART_AWARD_USHER_APPROVING,
                  joy ? GAIT_LEAP : GAIT_SWAY, rect_inset(layout->usher, 0, DIALOG_GAP / 2), since);

    /* The podium shrinks into what the World table leaves of it. */
    float left = fminf((layout->world.y - layout->podium.y) / layout->podium.h, 1);
    look_push_scale(canvas, rect_point(layout->podium, 0.5f, 0),
                    float_mix(1, left, breakdown_world_presence(stage)));
    cast_draw_on_show(canvas, cast_mascot(game->card, mood), gait, game->theme->accent,
                      layout->podium, since);
    if (rank > 0)
        award_draw_rosette(canvas, layout_place(layout->podium, ROSETTE_SIZE, vec2(0, 1)), rank,
                           stage->seconds);
    award_draw_tickets(canvas, layout_place(layout->podium, TICKET_SIZE, vec2(1, 1)),
                       visit_play(stage->visit)->tickets, stage->seconds);
    canvas_pop(canvas);
}

static void draw_news(Canvas *canvas, const Stage *stage, Rect box)
{
    const char *news = visit_play(stage->visit)->news.text;
    TextStyle style = dialog_accent(game_theme(stage), NEWS_SIZE, ALIGN_CENTRE);
    if (news[0] == '\0')
        return;
    box = layout_centred(box, text_width(canvas, &style, news) + 2 * box.h + DIALOG_GAP, box.h);
    look_push_scale(canvas, rect_centre(box), tween_pop(stage->seconds, 0, NEWS_POP_SECONDS));
    draw_posed(canvas, ART_AWARD_STAR, pose_at(rect_centre(layout_cut_left(&box, box.h)), 1));
    draw_posed(canvas, ART_AWARD_STAR, pose_at(rect_centre(layout_cut_right(&box, box.h)), 1));
    draw_text(canvas, &style, box, news);
    canvas_pop(canvas);
}

static void draw_note(Canvas *canvas, const Stage *stage, Rect box, const char *note)
{
    TextStyle style = dialog_text(game_theme(stage), NOTE_SIZE, ALIGN_CENTRE);
    if (box.h <= 0)
        return;
    layout_cut_bottom(&box, GAP);
    dialog_draw_well(canvas, game_theme(stage), box);
    draw_text(canvas, &style, rect_inset(box, DIALOG_GAP, 0), note);
}

static void draw_notes(Canvas *canvas, const Stage *stage, const ResultLayout *layout)
{
    int continues = (int)run_of(stage)->setup.continues;
    /* Translators: a continue is another go, after a loss. Then comes the final score. */
    Label continued = label_format(
        tr_n("After %d continue: %s, not ranked", "After %d continues: %s, not ranked", continues),
        continues, tr_number(run_outcome(run_of(stage)).score).text);
    draw_note(canvas, stage, layout->cause, closing_note(stage).text);
    draw_note(canvas, stage, layout->continued, continued.text);
    if (!visit_play(stage->visit)->entry)
        wording_draw_price(canvas, stage, layout->price);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Result *result = own;
    const Visit *visit = stage->visit;
    const GameDefinition *game = visit_game(visit)->definition;
    ResultLayout layout = lay_out(stage);
    dialog_draw(canvas, &layout.dialog,
                stage_reached(game->core, (int)run_outcome(run_of(stage)).reached).text);
    draw_cast(canvas, stage, &layout, result->ranking.rank);
    award_draw_score(canvas, layout.score, visit_play(visit)->best.score, stage->seconds);
    ranking_draw(canvas, stage, &result->ranking, layout.ranking);
    breakdown_draw(canvas, stage, layout.lines, layout.world);
    draw_news(canvas, stage, layout.news);
    particles_draw(&result->confetti, canvas, stage->blend);
    draw_notes(canvas, stage, &layout);
    share_draw(&result->code, canvas, game->theme, layout.share);
}

static void list_art(const void *own, const Stage *stage, ArtList *list)
{
    list_mood_art(own, stage, list);
    art_list_add_card(list, visit_game(stage->visit));
}

const Screen result_screen = {.id = SCREEN_RESULT,
                              .name = "result",
                              .place = PLACE_GAME,
                              .patience = PATIENCE_USUAL,
                              .is_dialog = true,
                              .deaf_ticks = TICKS_PER_SECOND / 4,
                              .size = sizeof(Result),
                              .tick = tick,
                              .draw = draw,
                              .open = open,
                              .art = list_art};
