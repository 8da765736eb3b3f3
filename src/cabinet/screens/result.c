/* How the visit's best play went: its score, rank and breakdown, and a code to share it by. */
#include "art/cabinet.h"
#include "cabinet/calendar.h"
#include "cabinet/dialog.h"
#include "cabinet/extras/checkout.h"
#include "cabinet/extras/extras.h"
#include "cabinet/extras/standings.h"
#include "cabinet/score_board.h"
#include "cabinet/screens/screens.h"
#include "gfx/qr.h"
#include "ui/layout.h"
#include "ui/particles.h"
#include "ui/tween.h"

#define SCORE_SIZE 54.0f
#define SCORE_HEIGHT 64.0f
#define RANK_SIZE 22.0f
#define RANK_HEIGHT 30.0f
#define LINE_SIZE 20.0f
#define LINE_HEIGHT 28.0f
#define LINE_DELAY_SECONDS 0.15f
#define NEWS_HEIGHT 30.0f
#define SHARE_SIZE 190.0f
#define SHARE_CAPTION_HEIGHT 24.0f
#define MENU_WIDTH 150.0f
/* The breakdown and the World table take turns. */
#define BREAKDOWN_SECONDS 4.0f
#define WORLD_SECONDS 6.0f

#define CAPTION_SCALE 0.85f

enum { CONFETTI_TICKS = 100, CONFETTI_EVERY = 5, COUNT_SOUND_EVERY = 4, SHARE_TEXT_SIZE = 200 };
enum { DATE_LENGTH = sizeof "2027-01-31" - 1, VENUE_LENGTH = 48 };

static const Vec2 WIDE_SIZE = {660, 464}, TALL_SIZE = {464, 700}, TIP_SIZE = {380, MIN_TARGET + 2};

static const Burst CONFETTI = {.sprite = ART_COMMON_CONFETTI,
                               .count = 6,
                               .speed = {160, 380},
                               .heading = -TURN / 4,
                               .fan = TURN / 3,
                               .gravity = 420,
                               .drag = 1.2f,
                               .life = {1.2f, 1.9f},
                               .scale = {0.7f, 1.1f},
                               .spin = 7};

typedef struct {
    Counter score;
    Label rank;
    bool ranked;
    QrCode code;
    Particles confetti;
} Result;

typedef struct {
    Dialog dialog;
    Rect score, rank, lines, news, share, again, menu, tip;
} ResultLayout;

static ResultLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    ResultLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rest = layout.dialog.body;
    layout.again = dialog_cut_button(&rest);
    layout.menu = layout_cut_right(&layout.again, MENU_WIDTH);
    layout.again.w -= DIALOG_GAP;
    layout.news = layout_cut_bottom(&rest, stage->visit->news.text[0] ? NEWS_HEIGHT : 0);
    if (!tall)
        layout.share = layout_cut_right(&rest, SHARE_SIZE);
    if (checkout_takes_tips(stage))
        layout.tip = layout_centred(layout_cut_bottom(&rest, TIP_SIZE.y + DIALOG_GAP / 2),
                                    TIP_SIZE.x, TIP_SIZE.y);
    if (tall)
        layout.share = layout_cut_bottom(&rest, SHARE_SIZE);
    layout.score = layout_cut_top(&rest, SCORE_HEIGHT);
    layout.rank = layout_cut_top(&rest, RANK_HEIGHT);
    layout.lines = rect_inset(rest, 2 * DIALOG_GAP, DIALOG_GAP / 2);
    return layout;
}

static void describe_rank(Result *result, const Stage *stage)
{
    static const char *const spans[SCORE_TABLES] = {"of all time", "this week", "today"};
    const Visit *visit = stage->visit;
    int best_rank = SCORES_TOP + 1;
    int64_t record = scores_best(&stage->records->scores, visit->game);
    result->rank = visit->practice ? label_format("Practice")
                   : record > 0    ? label_format("The record is %s", label_number(record).text)
                                   : label_format("The record is there for the taking");
    for (ScoreTable table = 0; table < SCORE_TABLES; table++) {
        int rank = scores_rank(&stage->records->scores, visit->entry, table);
        if (rank > 0 && rank < best_rank) {
            best_rank = rank;
            result->rank = label_format("Number %d %s!", rank, spans[table]);
            result->ranked = true;
        }
    }
    int world = world_rank(&stage->world->tables[visit->game], visit->entry);
    if (world > 0)
        result->rank = label_format("Number %d in the world!", world);
}

static void encode_share(Result *result, const Stage *stage)
{
    const Visit *visit = stage->visit;
    const ScoreRow *row = scores_find(&stage->records->scores, visit->entry);
    bool named = row && row->initials[0] != '\0' && !string_equal(row->initials, SCORE_NO_NAME);
    char venue[VENUE_LENGTH + 1], date[CALENDAR_TEXT_SIZE], text[SHARE_TEXT_SIZE];
    string_copy(venue, sizeof venue, stage->settings->cabinet.name);
    calendar_format(calendar_local(stage->machine->clock), date, sizeof date);
    date[stage->machine->clock.trusted ? DATE_LENGTH : 0] = '\0';
    string_format(text, sizeof text, "%s scored %s in %s%s%s%s%s", named ? row->initials : "I",
                  label_number(visit->best.score).text, visit_game(visit)->definition->name,
                  venue[0] ? " at " : "", venue, date[0] ? " on " : "", date);
    qr_encode(&result->code, text);
}

static void open(void *own, const Stage *stage)
{
    encode_share(own, stage);
}

static void celebrate(Result *result, const Stage *stage, Rect around)
{
    static const Color colors[] = {RGB(0xFFD84A), RGB(0xFF6FB5), RGB(0x5FE3FF), RGB(0x8CF06A)};
    int burst = stage->ticks / CONFETTI_EVERY;
    bool was_counting = result->score.shown != result->score.target;
    counter_tick(&result->score, stage->visit->best.score);
    if (was_counting && result->score.shown == result->score.target)
        sound_play(stage->sound, "total");
    if (result->score.shown != result->score.target && stage->ticks % COUNT_SOUND_EVERY == 0)
        sound_play_at(stage->sound, "count", stage->ticks / COUNT_SOUND_EVERY, 0);
    if (result->ranked && stage->ticks < CONFETTI_TICKS && stage->ticks % CONFETTI_EVERY == 0)
        particles_burst(&result->confetti, &CONFETTI, rect_point(around, (float)(burst % 2), 1),
                        colors[burst / 2 % COUNT_OF(colors)], &stage->visit->random);
    particles_tick(&result->confetti);
}

/* A game with levels goes back to its lobby, to pick one; any other starts at once. */
static const Screen *play_again(const Stage *stage)
{
    Visit *visit = stage->visit;
    const Run *run = host_run(visit->host);
    if (visit->contest)
        return &tournament_screen;
    if (run_rules(run)->retry)
        return &lobby_screen;
    Error error;
    GameSetup setup = run->setup;
    setup.seed = visit_plain_setup(visit).seed;
    if (!check_payment(stage))
        return NULL;
    REQUIRE(visit_begin_play(visit, &setup, stage->screen, &error));
    return &play_screen;
}

static const Screen *tick(void *own, const Stage *stage)
{
    const Theme *theme = game_theme(stage);
    ResultLayout layout = lay_out(stage);
    Result *result = own;
    if (stage->visit->contest)
        result->ranked =
            standings_describe(&stage->records->tournaments, stage->visit->contest, &result->rank);
    else
        describe_rank(result, stage);
    celebrate(own, stage, layout.score);
    sound_music(stage->sound, "scores");
    bool again =
        ui_button(stage->ui, (Widget){"retry", stage->visit->contest ? "Standings" : "Play again",
                                      layout.again, &theme->primary, .icon = ART_COMMON_RETRY});
    bool leave = ui_button(stage->ui, (Widget){"back", "Menu", layout.menu, &theme->secondary,
                                               .icon = ART_COMMON_HOME});
    if (checkout_takes_tips(stage) &&
        extras_button(stage, "tip", visit_game(stage->visit)->definition->extras->tip_line,
                      ART_COMMON_HEART, layout.tip))
        return checkout_tip(stage);
    if (again)
        return play_again(stage);
    return leave || ui_back(stage->ui) ? screen_after_game(stage) : NULL;
}

static void draw_breakdown(Canvas *canvas, const Stage *stage, Rect area, float seconds)
{
    const GameOutcome *outcome = &stage->visit->best;
    TextStyle label = dialog_text(game_theme(stage), LINE_SIZE, ALIGN_LEFT);
    TextStyle value = dialog_accent(game_theme(stage), LINE_SIZE, ALIGN_RIGHT);
    int count = 0;
    while (count < OUTCOME_LINES && outcome->lines[count].label)
        count++;
    area = layout_centred(area, area.w, LINE_HEIGHT * (float)count);
    for (int i = 0; i < count; i++) {
        Rect line = layout_row(area, i, count, 0);
        canvas_push(canvas);
        canvas_fade(canvas,
                    tween_progress(seconds, LINE_DELAY_SECONDS * (float)i, LINE_DELAY_SECONDS));
        draw_text(canvas, &value, layout_cut_right(&line, line.w / 3),
                  label_number(outcome->lines[i].value).text);
        draw_text(canvas, &label, line, outcome->lines[i].label);
        canvas_pop(canvas);
    }
}

static void draw_details(Canvas *canvas, const Stage *stage, Rect area)
{
    const Visit *visit = stage->visit;
    bool takes_turns = !visit->practice && stage->world->tables[visit->game].count > 0;
    float seconds =
        takes_turns ? fmodf(stage->seconds, BREAKDOWN_SECONDS + WORLD_SECONDS) : stage->seconds;
    if (!takes_turns || seconds < BREAKDOWN_SECONDS) {
        draw_breakdown(canvas, stage, area, seconds);
        return;
    }
    seconds -= BREAKDOWN_SECONDS;
    canvas_push(canvas);
    canvas_fade(canvas, tween_progress(seconds, 0, LINE_DELAY_SECONDS));
    score_board_draw_world_excerpt(canvas, stage, visit->game, visit->entry,
                                   rect_inset(area, -2 * DIALOG_GAP, 0), seconds);
    canvas_pop(canvas);
}

static void draw_share(const Result *result, Canvas *canvas, const Stage *stage, Rect area)
{
    TextStyle caption = dialog_text(game_theme(stage), LINE_SIZE * CAPTION_SCALE, ALIGN_CENTRE);
    SpriteId mascot = visit_game(stage->visit)->definition->card->mascot;
    Rect beside = rect_is_tall(area) ? layout_cut_top(&area, area.h - SHARE_SIZE)
                                     : layout_cut_left(&area, area.w / 2);
    dialog_draw_mascot(canvas, mascot, rect_inset(beside, DIALOG_GAP, DIALOG_GAP / 2),
                       stage->seconds);
    draw_text(canvas, &caption, layout_cut_bottom(&area, SHARE_CAPTION_HEIGHT), "Scan to share");
    draw_qr(canvas, &result->code, area);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Result *result = own;
    const Visit *visit = stage->visit;
    const GameDefinition *game = visit_game(visit)->definition;
    ResultLayout layout = lay_out(stage);
    TextStyle score = dialog_accent(game->theme, SCORE_SIZE, ALIGN_CENTRE);
    TextStyle rank = dialog_text(game->theme, RANK_SIZE, ALIGN_CENTRE);
    TextStyle news = dialog_accent(game->theme, RANK_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog,
                label_format("You reached %s %d", game->stage_name, (int)visit->best.reached).text);
    draw_text(canvas, &score, layout.score, label_number(result->score.shown).text);
    draw_text(canvas, &rank, layout.rank, result->rank.text);
    draw_details(canvas, stage, layout.lines);
    draw_text(canvas, &news, layout.news, visit->news.text);
    particles_draw(&result->confetti, canvas, stage->blend);
    draw_share(result, canvas, stage, layout.share);
}

const Screen result_screen = {.name = "result",
                              .place = PLACE_GAME,
                              .patience = PATIENCE_USUAL,
                              .is_dialog = true,
                              .deaf_ticks = TICKS_PER_SECOND / 4,
                              .size = sizeof(Result),
                              .tick = tick,
                              .draw = draw,
                              .open = open};
