/* The two offers that may cost a credit: to retry a lost level, and to play on when the time that
 * a credit buys has run out. */
#include "art/cabinet.h"
#include "base/log.h"
#include "cabinet/dialog.h"
#include "cabinet/screens/screens.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define QUIT_WIDTH 124.0f
#define BODY_SIZE 21.0f
#define BODY_HEIGHT 96.0f
#define MASCOT_SHARE 0.34f
#define SCORE_SIZE 46.0f
#define PRICE_SIZE 19.0f
#define PRICE_HEIGHT 26.0f
#define BREATH 0.03f
#define BREATH_SECONDS 2.0f

enum { DEAF_TICKS = TICKS_PER_SECOND / 2 };

static const Vec2 SIZE = {540, 370};

typedef struct {
    Dialog dialog;
    Rect accept, quit;
} OfferLayout;

static OfferLayout lay_out(const Stage *stage)
{
    OfferLayout layout = {.dialog = dialog_lay_out(game_theme(stage), stage->screen, SIZE)};
    layout.accept = dialog_cut_button(&layout.dialog.body);
    layout.quit = layout_cut_right(&layout.accept, QUIT_WIDTH);
    layout.accept.w -= DIALOG_GAP;
    return layout;
}

typedef enum { OFFER_OPEN, OFFER_ACCEPTED, OFFER_DECLINED } Answer;

static Answer make_offer(const Stage *stage, const char *id, const char *label, SpriteId icon)
{
    const Theme *theme = game_theme(stage);
    OfferLayout layout = lay_out(stage);
    bool accepted =
        ui_button(stage->ui, (Widget){id, label, layout.accept, &theme->primary, .icon = icon});
    bool declined = ui_button(stage->ui, (Widget){"quit", "Quit", layout.quit, &theme->secondary,
                                                  .icon = ART_COMMON_HOME});
    /* B only points at the way out, since one stray press should not end a visit. */
    if (ui_back(stage->ui))
        ui_focus(stage->ui, "quit");
    if (accepted && check_payment(stage))
        return OFFER_ACCEPTED;
    return declined ? OFFER_DECLINED : OFFER_OPEN;
}

static void draw_price(Canvas *canvas, const Stage *stage, Rect box)
{
    const Till *till = &stage->records->till;
    TextStyle style = dialog_text(game_theme(stage), PRICE_SIZE, ALIGN_CENTRE);
    Label price, credits;
    till_describe_price(till, stage->visit->game, price.text, sizeof price.text);
    till_describe_credits(till, credits.text, sizeof credits.text);
    draw_text(canvas, &style, box,
              label_format("Costs %s. Credits: %s", price.text, credits.text).text);
}

static void draw_offer(Canvas *canvas, const Stage *stage, const char *heading, const char *body)
{
    Dialog dialog = lay_out(stage).dialog;
    TextStyle words = dialog_text(dialog.theme, BODY_SIZE, ALIGN_CENTRE);
    TextStyle score = dialog_accent(dialog.theme, SCORE_SIZE, ALIGN_CENTRE);
    GameOutcome outcome = run_outcome(host_run(stage->visit->host));
    dialog_draw(canvas, &dialog, heading);
    if (!stage->visit->practice && till_cost(&stage->records->till, stage->visit->game) > 0)
        draw_price(canvas, stage, layout_cut_bottom(&dialog.body, PRICE_HEIGHT));
    Rect mascot = layout_cut_left(&dialog.body, dialog.body.w * MASCOT_SHARE);
    dialog_draw_halo(canvas, dialog.theme, rect_inset(mascot, -DIALOG_GAP, -DIALOG_GAP));
    dialog_draw_mascot(canvas, visit_game(stage->visit)->definition->card->mascot,
                       rect_inset(mascot, DIALOG_GAP, DIALOG_GAP), stage->seconds);
    if (body)
        draw_text(canvas, &words, layout_cut_top(&dialog.body, BODY_HEIGHT), body);

    float breath = 1 + BREATH * wave(stage->seconds, BREATH_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(dialog.body), breath, breath);
    draw_text(canvas, &score, rect_inset(dialog.body, DIALOG_GAP, 0),
              label_format("Score %s", label_number(outcome.score).text).text);
    canvas_pop(canvas);
}

static const Screen *tick_lost(void *own, const Stage *stage)
{
    (void)own;
    Error error;
    const LostWords *words = &visit_game(stage->visit)->definition->lost;
    Answer answer = make_offer(stage, "retry", words->retry, ART_COMMON_RETRY);
    if (answer != OFFER_ACCEPTED)
        return answer == OFFER_DECLINED ? screen_after_play(stage) : NULL;
    if (visit_retry(stage->visit, &error))
        return &play_screen;
    log_warning("cannot retry: %s", error.text);
    return screen_after_play(stage);
}

static void draw_lost(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    const LostWords *words = &visit_game(stage->visit)->definition->lost;
    draw_offer(canvas, stage, words->heading, words->body);
}

const Screen lost_screen = {.name = "lost",
                            .place = PLACE_GAME,
                            .patience = PATIENCE_FOR_CHANGE,
                            .is_dialog = true,
                            .deaf_ticks = DEAF_TICKS,
                            .tick = tick_lost,
                            .draw = draw_lost};

static const Screen *tick_continue(void *own, const Stage *stage)
{
    (void)own;
    Answer answer = make_offer(stage, "next", "Play on", ART_COMMON_PLAY);
    if (answer != OFFER_DECLINED)
        return answer == OFFER_ACCEPTED && plays_extend(&stage->records->plays) ? &play_screen
                                                                                : NULL;
    visit_bank(stage->visit, false);
    return screen_after_play(stage);
}

static void draw_continue(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    Label body =
        label_format("A credit buys %d minutes. Play on from here with your score, or stop "
                     "and keep it.",
                     stage->settings->credits.minutes_per_credit);
    draw_offer(canvas, stage, "What a run!", body.text);
}

const Screen continue_screen = {.name = "continue",
                                .place = PLACE_GAME,
                                .patience = PATIENCE_FOR_CHANGE,
                                .is_dialog = true,
                                .deaf_ticks = DEAF_TICKS,
                                .tick = tick_continue,
                                .draw = draw_continue};
