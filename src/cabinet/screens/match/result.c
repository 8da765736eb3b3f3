/* Who won a match, how the visit's tally stands, and the price of a rematch. */
#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/match/ends.h"
#include "cabinet/screens/match/offer.h"
#include "game/match_kit.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MENU_WIDTH 130.0f
#define PRICE_HEIGHT 26.0f
#define PLATE_HEIGHT 36.0f
#define SCORE_HEIGHT 34.0f
#define SCORE_SIZE 26.0f
#define SEAT_SHARE 0.33f
#define TALLY_HEIGHT 58.0f
#define TALLY_SIZE 42.0f
#define TALLY_SWELL 0.35f
#define TALLY_POP_SECONDS 0.6f
#define CAPTION_HEIGHT 24.0f
#define CAPTION_SIZE 18.0f
#define LEAST_MASCOT 70.0f
#define TALL_MASCOT_HEIGHT 170.0f

/* As shares of a seat's podium, and then of its badge. */
#define STAND_HEIGHT 0.24f
#define WINNER_BADGE 0.52f
#define LOSER_BADGE 0.42f
#define LEAP_HEIGHT 0.16f
#define STAND_FOOTING 0.42f
#define SLUMP 0.22f /* In radians. */
#define CROWN_POP_SECONDS 0.45f

static const Vec2 WIDE_SIZE = {700, 456}, TALL_SIZE = {464, 560}, TABLE_SIZE = {464, 390};

typedef struct {
    Dialog dialog;
    Rect seats[MATCH_SEATS], mascot, tally, price, rematch, replay, menu;
} ResultLayout;

static ResultLayout lay_out(const Stage *stage)
{
    bool table = ends_count(stage) > 1, tall = rect_is_tall(stage->screen) && !table;
    Vec2 size = tall ? TALL_SIZE : WIDE_SIZE;
    ResultLayout layout = {.dialog = ends_lay_out(stage, table ? TABLE_SIZE : size)};
    Rect rest = layout.dialog.body;
    layout.rematch = dialog_cut_button(&rest);
    layout.menu = layout_cut_right(&layout.rematch, MENU_WIDTH);
    layout_cut_right(&layout.rematch, DIALOG_GAP);
    layout.replay =
        layout_cut_right(&layout.rematch, rect_is_tall(stage->screen) ? layout.menu.h : MENU_WIDTH);
    layout_cut_right(&layout.rematch, DIALOG_GAP);
    layout.price = layout_cut_bottom(&rest, PRICE_HEIGHT);
    if (tall)
        layout.mascot = layout_cut_top(&rest, TALL_MASCOT_HEIGHT);
    float width = rest.w * SEAT_SHARE;
    layout.seats[0] = layout_cut_left(&rest, width);
    layout.seats[1] = layout_cut_right(&rest, width);
    rest = rect_inset(rest, DIALOG_GAP, 0);
    layout.tally = layout_cut_bottom(&rest, TALLY_HEIGHT + CAPTION_HEIGHT);
    if (!tall)
        layout.mascot = rest;
    return layout;
}

static bool is_a_persons_win(const MatchScene *match)
{
    int winner = match->standing.winner;
    return winner >= 0 && winner < MATCH_SEATS && !match->sides[winner].is_bot;
}

/* A recording that is not whole cannot be watched. */
static bool offer_replay(const Stage *stage, int end, Rect area)
{
    const Run *run = run_of(stage);
    return ends_button(stage, end,
                       /* Translators: a button: see the replay. About 8 letters. */
                       (Widget){"replay", tr("Watch"), area, &game_theme(stage)->secondary,
                                ART_COMMON_WATCH, .disabled = run->tape.writer.failed});
}

static ScreenId tick(void *own, const Stage *stage)
{
    const Theme *theme = game_theme(stage);
    ResultLayout layout = lay_out(stage);
    bool again = false, watch = false, leave = false;
    sound_music(stage->sound, "scores");
    if (is_a_persons_win(match_of(stage))) {
        if (stage->ticks == AWARD_COUNT_TICKS)
            sound_play(stage->sound, "unlock");
        award_tick_confetti(own, layout.dialog.frame, stage->ticks, visit_random(stage->visit));
    }
    for (int end = 0; end < ends_count(stage); end++) {
        again |= ends_button(stage, end,
                             (Widget){"rematch", tr("Rematch"), layout.rematch, &theme->primary,
                                      .icon = ART_COMMON_RETRY, .beckons = true});
        watch |= offer_replay(stage, end, layout.replay);
        leave |= ends_button(
            stage, end,
            (Widget){"back", tr("Menu"), layout.menu, &theme->secondary, .icon = ART_COMMON_HOME});
    }
    if (again)
        return offer_take(stage, visit_opponent(stage->visit));
    if (watch)
        return SCREEN_MATCH_REPLAY;
    return leave || ui_back(stage->ui) ? screen_after_game(stage) : SCREEN_STAY;
}

/* The winner's badge leaps under a crown, and the loser's slumps. */
static void draw_podium(Canvas *canvas, const Stage *stage, int seat, Rect area)
{
    int winner = match_of(stage)->standing.winner;
    Vec2 shape = sprite_size(canvas, ART_DIALOG_STAND);
    float size = fminf(area.h, area.w) * (winner == seat ? WINNER_BADGE : LOSER_BADGE);
    float height = fminf(area.h * STAND_HEIGHT, area.w * shape.y / shape.x);
    Rect stand = layout_place(area, vec2(height * shape.x / shape.y, height), vec2(0.5f, 1));
    Vec2 feet = rect_point(stand, 0.5f, STAND_FOOTING);
    Rect badge = {feet.x - size / 2, feet.y - size, size, size};
    if (winner == seat) {
        cast_draw_rays(canvas, seat_colors(seat).main,
                       rect_around(rect_centre(badge), 2 * size, 2 * size), stage->seconds);
        badge.y -= size * LEAP_HEIGHT * ease_hump(cycle(stage->seconds, CAST_LEAP_SECONDS));
    }
    draw_sprite(canvas, ART_DIALOG_STAND, stand);
    canvas_push(canvas);
    if (winner == other_seat(seat))
        canvas_rotate(canvas, rect_centre(badge), seat == 0 ? -SLUMP : SLUMP);
    draw_seat_badge(canvas, seat, badge);
    canvas_pop(canvas);
    if (winner == seat)
        award_draw_crown(canvas, badge, tween_pop(stage->seconds, 0, CROWN_POP_SECONDS));
}

static void draw_seat(Canvas *canvas, const Stage *stage, int seat, Rect area)
{
    const MatchScene *match = match_of(stage);
    TextStyle style = dialog_accent(game_theme(stage), SCORE_SIZE, ALIGN_CENTRE);
    Rect score = layout_cut_bottom(&area, SCORE_HEIGHT);
    Rect plate = layout_cut_bottom(&area, PLATE_HEIGHT);
    Label words = tr_number(award_counted(match->standing.scores[seat], stage->seconds));
    if (match->forfeited && match->standing.winner == other_seat(seat))
        /* Translators: in place of a player's score. */
        words = label_format("%s", tr("Gave up"));
    draw_podium(canvas, stage, seat, area);
    draw_seat_plate(canvas, seat, match->sides[seat].name, plate,
                    match->standing.winner != other_seat(seat));
    draw_text(canvas, &style, score, words.text);
}

/* The winner's figure swells once the scores have counted up. */
static void draw_tally(Canvas *canvas, const Stage *stage, Rect area)
{
    TextStyle caption = dialog_text(game_theme(stage), CAPTION_SIZE, ALIGN_CENTRE);
    TextStyle figure = {.size = TALLY_SIZE, .color = LOOK_CREAM, .outline = LOOK_INK};
    float landed = tween_progress(stage->seconds, AWARD_COUNT_SECONDS, TALLY_POP_SECONDS);
    draw_text(canvas, &caption, layout_cut_top(&area, CAPTION_HEIGHT), tr("Matches won"));
    look_draw_plate(canvas, area);
    draw_rect(canvas, rect_around(rect_centre(area), DIALOG_GAP, DIALOG_GAP / 2), LOOK_CREAM);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        Rect box =
            layout_column(rect_inset(area, DIALOG_GAP / 2, 0), seat, MATCH_SEATS, DIALOG_GAP);
        bool won = match_of(stage)->standing.winner == seat;
        figure.color = seat_colors(seat).light;
        figure.lower = seat_colors(seat).main;
        look_push_scale(canvas, rect_centre(box), 1 + (won ? TALLY_SWELL * ease_hump(landed) : 0));
        draw_text(canvas, &figure, box, tr_number(visit_tally(stage->visit).wins[seat]).text);
        canvas_pop(canvas);
    }
}

static void draw_mascot(Canvas *canvas, const Stage *stage, Rect area)
{
    const MatchScene *match = match_of(stage);
    const GameCard *card = visit_game(stage->visit)->definition->card;
    bool glad = is_a_persons_win(match);
    Mood mood = match->standing.winner == MATCH_DRAWN ? MOOD_USUAL : MOOD_SAD;
    if (area.h >= LEAST_MASCOT)
        cast_draw(canvas, cast_mascot(card, glad ? MOOD_GLAD : mood), glad ? GAIT_HOP : GAIT_SWAY,
                  rect_inset(area, 0, DIALOG_GAP), stage->seconds);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const MatchScene *match = match_of(stage);
    ResultLayout layout = lay_out(stage);
    int winner = match->standing.winner;
    bool won = winner >= 0 && winner < MATCH_SEATS;
    for (int end = 0; end < ends_count(stage); end++) {
        side_push(match, end, canvas);
        dialog_draw(canvas, &layout.dialog, won ? match->sides[winner].wins : tr("It's a draw!"));
        for (int seat = 0; seat < MATCH_SEATS; seat++)
            draw_seat(canvas, stage, seat, layout.seats[seat]);
        draw_mascot(canvas, stage, layout.mascot);
        draw_tally(canvas, stage, layout.tally);
        offer_draw_price(canvas, stage, visit_opponent(stage->visit), layout.price);
        if (ends_count(stage) == 1 || end == winner)
            particles_draw(own, canvas, stage->blend);
        canvas_pop(canvas);
    }
}

/* A rematch costs money, so a late move must not press it. */
const Screen match_result_screen = {.id = SCREEN_MATCH_RESULT,
                                    .name = "result",
                                    .place = PLACE_GAME,
                                    .patience = PATIENCE_USUAL,
                                    .is_dialog = true,
                                    .deaf_ticks = TICKS_PER_SECOND / 2,
                                    .size = sizeof(Particles),
                                    .tick = tick,
                                    .draw = draw,
                                    .art = list_mood_art};
