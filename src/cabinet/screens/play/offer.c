/* The two offers that may cost a credit: to continue a lost game, and to play on when the time that
 * a credit buys has run out. Each counts down, and only a coin buys more time to think. */
#include "art/cabinet.h"
#include "base/log.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/decor.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/play/ranking.h"
#include "cabinet/screens/play/wording.h"
#include "cabinet/stage/idle.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define QUIT_WIDTH 124.0f
#define PODIUM_WIDTH 160.0f
#define DIAL_WIDTH 160.0f
#define SCORE_HEIGHT 54.0f
#define RANKING_HEIGHT 40.0f
#define CAUSE_SIZE 22.0f
#define TERMS_SIZE 18.0f
#define LINE_HEIGHT 26.0f
#define WIDE_TERMS_HEIGHT 36.0f

#define SPEECH_HEIGHT 120.0f
#define SPEECH_SIZE 22.0f
#define SPEECH_CORNER 26.0f
#define SPEECH_TAIL_OVERLAP 6.0f
#define SPEECH_START_SECONDS 0.15f
#define SPEECH_POP_SECONDS 0.35f
#define USHER_WIDTH 88.0f

/* In fractions of the dial. */
#define SLOT_PLACE vec2(0.84f, 0.78f)
#define SLOT_SHARE 0.42f

#define ORBIT_SECONDS 1.7f
#define STAR_SCALE 0.8f
#define STAR_NEARING 0.25f

enum { DEAF_TICKS = TICKS_PER_SECOND / 2, DECIDE_SECONDS = 20, HURRY_SECONDS = 10, STAR_COUNT = 4 };

static const Vec2 WIDE_SIZE = {740, 464}, TALL_SIZE = {464, 720};
/* In fractions of the mascot's room. */
static const Vec2 ORBIT_CENTRE = {0.5f, 0.14f}, ORBIT_RADIUS = {0.33f, 0.07f};

/* How an offer is put. */
typedef struct {
    const char *heading, *cause, *speech, *terms;
    SpriteId usher;
    Gait usher_gait, mascot_gait;
    Mood mood;
} Pitch;

typedef struct {
    int32_t ticks;
    int length;  /* In seconds. */
    Purse purse; /* As it was when the count began. */
} Countdown;

typedef struct {
    Dialog dialog;
    Rect cause, podium, dial, speech, usher, score, ranking, terms, price, accept, quit;
} OfferLayout;

static OfferLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    OfferLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rest = layout.dialog.body;
    layout.accept = dialog_cut_button(&rest);
    layout.quit = layout_cut_right(&layout.accept, QUIT_WIDTH);
    layout_cut_right(&layout.accept, DIALOG_GAP);
    layout.cause = layout_cut_top(&rest, LINE_HEIGHT + (tall ? LINE_HEIGHT : DIALOG_GAP / 2));
    layout.price = layout_cut_bottom(&rest, LINE_HEIGHT);
    layout.terms = layout_cut_bottom(&rest, tall ? 2 * LINE_HEIGHT : WIDE_TERMS_HEIGHT);
    layout_cut_bottom(&rest, DIALOG_GAP / 2);
    if (!tall) {
        layout.podium = layout_cut_left(&rest, PODIUM_WIDTH);
        layout.dial = layout_cut_right(&rest, DIAL_WIDTH);
        rest = rect_inset(rest, DIALOG_GAP, 0);
    }
    layout.speech = layout_cut_top(&rest, SPEECH_HEIGHT);
    layout.usher = layout_cut_right(&layout.speech, USHER_WIDTH);
    layout_cut_bottom(&layout.usher, DIALOG_GAP);
    layout.ranking = layout_cut_bottom(&rest, RANKING_HEIGHT);
    layout.score = layout_cut_bottom(&rest, SCORE_HEIGHT);
    if (tall) {
        layout_cut_bottom(&rest, DIALOG_GAP);
        layout.podium = layout_column(rest, 0, 2, DIALOG_GAP);
        layout.dial = layout_column(rest, 1, 2, DIALOG_GAP);
    }
    return layout;
}

static int32_t present_score(const Stage *stage)
{
    return run_outcome(run_of(stage)).score;
}

/* Whoever has to find coins first gets long enough to fetch change. */
static void start_countdown(void *own, const Stage *stage)
{
    bool needs_coins = !visit_is_practice(stage->visit) && !why_not_on_sale(stage) &&
                       till_wants_coins(stage->till) &&
                       !till_can_pay(stage->till, visit_game_index(stage->visit));
    *(Countdown *)own = (Countdown){.length = needs_coins ? FETCH_CHANGE_SECONDS : DECIDE_SECONDS,
                                    .purse = till_shown(stage->till)};
}

/* Returns whether it has run out. It waits for a coin that is on its way to the disk. */
static bool count_down(Countdown *countdown, const Stage *stage)
{
    Purse purse = till_shown(stage->till);
    if (purse.credits != countdown->purse.credits || purse.remainder != countdown->purse.remainder)
        start_countdown(countdown, stage);
    int32_t left = countdown->length * TICKS_PER_SECOND - countdown->ticks;
    if (left == 0 || stage->machine->display_lost)
        return left == 0 && visit_is_stored(stage->visit);
    if (left % TICKS_PER_SECOND == 0 && left <= HURRY_SECONDS * TICKS_PER_SECOND)
        sound_play_at(stage->sound, "tick", HURRY_SECONDS - left / TICKS_PER_SECOND, 0);
    countdown->ticks++;
    return false;
}

typedef enum { OFFER_OPEN, OFFER_ACCEPTED, OFFER_DECLINED, OFFER_LAPSED } Answer;

static Answer make_offer(Countdown *countdown, const Stage *stage, const LostCard *card,
                         const char *id, const char *label, SpriteId icon)
{
    const Theme *theme = game_theme(stage);
    OfferLayout layout = lay_out(stage);
    if (card) {
        layout.accept = card->places(stage->screen).retry;
        layout.quit = card->places(stage->screen).quit;
    }
    bool accepted = ui_button(stage->ui, (Widget){id, label, layout.accept, &theme->primary,
                                                  .icon = icon, .beckons = true});
    bool declined = ui_button(stage->ui, (Widget){"quit", tr("Quit"), layout.quit,
                                                  &theme->secondary, .icon = ART_COMMON_HOME});
    award_tick_count(stage->sound, stage->ticks, present_score(stage));
    /* B only points at the way out, since one stray press should not end a visit. */
    if (ui_back(stage->ui))
        ui_focus(stage->ui, "quit");
    if (accepted && check_payment(stage))
        return OFFER_ACCEPTED;
    if (declined)
        return OFFER_DECLINED;
    return count_down(countdown, stage) ? OFFER_LAPSED : OFFER_OPEN;
}

static void draw_speech(Canvas *canvas, Rect area, const char *speech, float seconds)
{
    TextStyle style = {.size = SPEECH_SIZE, .color = LOOK_INK, .wrap = true};
    Rect bubble = rect_inset(area, 0, DIALOG_GAP);
    layout_cut_right(&bubble, DIALOG_GAP);
    Pose tail = pose_at(rect_point(bubble, 1, 0.5f), 1);
    tail.at.x -= SPEECH_TAIL_OVERLAP;
    tail.pivot.x = 0;
    look_push_scale(canvas, tail.at, tween_pop(seconds, SPEECH_START_SECONDS, SPEECH_POP_SECONDS));
    draw_panel(canvas, ART_AWARD_SPEECH, bubble, SPEECH_CORNER);
    draw_posed(canvas, ART_AWARD_SPEECH_TAIL, tail);
    draw_text(canvas, &style, rect_inset(bubble, DIALOG_GAP, DIALOG_GAP), speech);
    canvas_pop(canvas);
}

static void draw_dizzy_stars(Canvas *canvas, Rect room, float seconds)
{
    for (int i = 0; i < STAR_COUNT; i++) {
        Vec2 way = vec2_polar(TURN * cycle(seconds / ORBIT_SECONDS + (float)i / STAR_COUNT, 1), 1);
        Vec2 at = rect_point(room, ORBIT_CENTRE.x + ORBIT_RADIUS.x * way.x,
                             ORBIT_CENTRE.y + ORBIT_RADIUS.y * way.y);
        draw_posed(canvas, ART_AWARD_STAR, pose_at(at, STAR_SCALE + STAR_NEARING * way.y));
    }
}

static void draw_countdown(Canvas *canvas, const Countdown *countdown, const Stage *stage,
                           Rect area)
{
    TextStyle caption = dialog_text(game_theme(stage), TERMS_SIZE, ALIGN_CENTRE);
    area = layout_centred(area, area.w, area.w + LINE_HEIGHT);
    draw_text(canvas, &caption, layout_cut_bottom(&area, LINE_HEIGHT),
              /* Translators: beneath a dial of the time that is left. */
              countdown->length == DECIDE_SECONDS ? tr("to decide") : tr("to find a coin"));
    float side = fminf(area.w, area.h);
    area = layout_centred(area, side, side);
    look_draw_plate(canvas, area);
    decor_draw_countdown(canvas, rect_inset(area, DIALOG_GAP / 2, DIALOG_GAP / 2),
                         countdown->length, (float)countdown->ticks / TICKS_PER_SECOND);
    if (countdown->length != DECIDE_SECONDS)
        look_draw_icon(canvas, ART_COMMON_COIN_SLOT,
                       rect_around(rect_point(area, SLOT_PLACE.x, SLOT_PLACE.y), side * SLOT_SHARE,
                                   side * SLOT_SHARE),
                       stage->seconds);
}

static void draw_offer(Canvas *canvas, const Countdown *countdown, const Stage *stage,
                       const Pitch *pitch)
{
    const GameDefinition *game = visit_game(stage->visit)->definition;
    OfferLayout layout = lay_out(stage);
    Ranking ranking = ranking_so_far(stage);
    TextStyle cause = dialog_text(game->theme, CAUSE_SIZE, ALIGN_CENTRE);
    TextStyle terms = dialog_text(game->theme, TERMS_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog, pitch->heading);
    Rect room = cast_draw_on_show(canvas, cast_mascot(game->card, pitch->mood), pitch->mascot_gait,
                                  game->theme->accent, layout.podium, stage->seconds);
    if (pitch->mascot_gait == GAIT_REEL)
        draw_dizzy_stars(canvas, room, stage->seconds);
    look_draw_evenly(canvas, &cause, layout.cause, pitch->cause);
    cast_draw(canvas, pitch->usher, pitch->usher_gait, layout.usher, stage->seconds);
    draw_speech(canvas, layout.speech, pitch->speech, stage->seconds);
    award_draw_score(canvas, layout.score, present_score(stage), stage->seconds);
    ranking_draw(canvas, stage, &ranking, layout.ranking);
    draw_countdown(canvas, countdown, stage, layout.dial);
    dialog_draw_well(canvas, game->theme, layout.terms);
    look_draw_evenly(canvas, &terms, rect_inset(layout.terms, DIALOG_GAP, 0), pitch->terms);
    wording_draw_price(canvas, stage, layout.price);
}

static void draw_own_card(Canvas *canvas, const Countdown *countdown, const Stage *stage,
                          const LostWords *words)
{
    LostPlaces places = words->card->places(stage->screen);
    Loss loss = wording_of_loss(stage);
    TextStyle body = dialog_accent(game_theme(stage), CAUSE_SIZE, ALIGN_CENTRE);
    TextStyle small = dialog_text(game_theme(stage), TERMS_SIZE, ALIGN_CENTRE);
    canvas_cover(canvas, stage->screen);
    words->card->draw(canvas, stage->screen, stage->seconds);
    if (words->body)
        draw_text(canvas, &body, layout_cut_top(&places.words, LINE_HEIGHT + DIALOG_GAP / 2),
                  tr(words->body));
    draw_text(canvas, &small, layout_cut_top(&places.words, LINE_HEIGHT), loss.cause.text);
    draw_text(canvas, &small, layout_cut_top(&places.words, LINE_HEIGHT), loss.ahead.text);
    wording_draw_price(canvas, stage, layout_cut_bottom(&places.words, LINE_HEIGHT));
    dialog_draw_well(canvas, game_theme(stage), places.words);
    look_draw_evenly(canvas, &small, rect_inset(places.words, DIALOG_GAP, 0),
                     wording_of_continue(stage).text);
    draw_countdown(canvas, countdown, stage, places.dial);
}

static ScreenId tick_lost(void *own, const Stage *stage)
{
    Error error;
    const LostWords *words = &visit_game(stage->visit)->definition->lost;
    Answer answer =
        make_offer(own, stage, words->card, "retry", tr(words->retry), ART_COMMON_RETRY);
    if (answer != OFFER_ACCEPTED)
        return answer == OFFER_OPEN ? SCREEN_STAY : screen_after_play(stage);
    if (visit_retry(stage->visit, &error))
        return SCREEN_PLAY;
    log_warning("cannot continue: %s", error.text);
    return screen_after_play(stage);
}

static void draw_lost(const void *own, const Stage *stage, Canvas *canvas)
{
    const LostWords *words = &visit_game(stage->visit)->definition->lost;
    if (words->card) {
        draw_own_card(canvas, own, stage, words);
        return;
    }
    Loss loss = wording_of_loss(stage);
    Label terms = wording_of_continue(stage);
    draw_offer(canvas, own, stage,
               &(Pitch){tr(words->heading), words->body ? tr(words->body) : loss.cause.text,
                        loss.ahead.text[0] ? loss.ahead.text : tr("One more go?"), terms.text,
                        ART_AWARD_USHER_PLEADING, GAIT_FIDGET, GAIT_REEL, MOOD_SAD});
}

const Screen lost_screen = {.id = SCREEN_LOST,
                            .name = "lost",
                            .place = PLACE_GAME,
                            .is_dialog = true,
                            .deaf_ticks = DEAF_TICKS,
                            .size = sizeof(Countdown),
                            .tick = tick_lost,
                            .draw = draw_lost,
                            .open = start_countdown,
                            .art = list_mood_art};

static ScreenId tick_continue(void *own, const Stage *stage)
{
    Visit *visit = stage->visit;
    const Run *run = run_of(stage);
    bool nothing_to_sell = run_phase(run) == GAME_BREAK && run_outcome(run).dead_end;
    Answer answer = nothing_to_sell
                        ? OFFER_DECLINED
                        : make_offer(own, stage, NULL, "next", tr("Play on"), ART_COMMON_PLAY);
    switch (answer) {
    case OFFER_OPEN:
        return SCREEN_STAY;
    case OFFER_ACCEPTED:
        return visit_buy_time(visit) ? SCREEN_PLAY : SCREEN_STAY;
    case OFFER_DECLINED:
        visit_bank(visit);
        break;
    case OFFER_LAPSED:
        visit_walk_away(visit);
        break;
    }
    return screen_after_play(stage);
}

static void draw_continue(const void *own, const Stage *stage, Canvas *canvas)
{
    const Visit *visit = stage->visit;
    int minutes = stage->settings->credits.minutes_per_credit;
    Label cause = label_format(
        tr_n("A credit buys %d minute.", "A credit buys %d minutes.", minutes), minutes);
    bool counts = visit_is_ranked(visit) && run_of(stage)->setup.continues == 0;
    draw_offer(canvas, own, stage,
               /* Translators: praise for a long game. */
               &(Pitch){tr("What a run!"), cause.text,
                        tr("Play on from here with your score, or stop and keep it."),
                        counts ? tr("You have not lost, so all that you score is still ranked.")
                               : tr("The game waits just as you left it."),
                        ART_AWARD_USHER_APPROVING, GAIT_SWAY, GAIT_LEAP, MOOD_GLAD});
}

const Screen continue_screen = {.id = SCREEN_CONTINUE,
                                .name = "continue",
                                .place = PLACE_GAME,
                                .is_dialog = true,
                                .deaf_ticks = DEAF_TICKS,
                                .size = sizeof(Countdown),
                                .tick = tick_continue,
                                .draw = draw_continue,
                                .open = start_countdown,
                                .art = list_mood_art};
