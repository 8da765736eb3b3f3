#include "game/match_kit.h"

#include "art/cabinet.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define INK RGB(0x24102E)
#define PLATE_CORNER 15.0f
#define PLATE_PADDING 4.0f
#define LEAST_NUMBERED_BADGE 24.0f
#define NUMBER_SHARE 0.62f
#define NAME_SHARE 0.58f
#define BANNER_WORDS_SHARE 0.52f
#define PIP_GAP 3.0f
#define SOCKET_TINT RGB(0x24202C)
#define SOCKET_RIM RGBA(0xFFFFFF, 0x90)
#define SOCKET_RIM_SHARE 0.09f
#define CONFETTI_SWAY 14.0f
#define CONFETTI_MARGIN 12.0f

enum { POP_TICKS = 14, CONFETTI_COUNT = 44, CONFETTI_SPREAD_TICKS = 90, CONSOLE_AFTER_TICKS = 20 };

static const SpriteId SHAPES[MATCH_SEATS] = {ART_COMMON_SEAT_DISC, ART_COMMON_SEAT_DIAMOND};

SeatColors seat_colors(int seat)
{
    static const SeatColors colors[] = {
        {RGB(0x2F8BF0), RGB(0xA9D6FF), RGB(0x123C78)},
        {RGB(0xFF8F1F), RGB(0xFFD9A0), RGB(0x7A3606)},
        [MATCH_DRAWN] = {RGB(0x8A5CB0), RGB(0xE0CCF0), RGB(0x3C2058)},
    };
    REQUIRE(seat >= 0 && seat < COUNT_OF(colors));
    return colors[seat];
}

void draw_seat_badge(Canvas *canvas, int seat, Rect area)
{
    Rect square = layout_fit(area, 1);
    draw_sprite_fit(canvas, SHAPES[seat], square);
    if (square.h < LEAST_NUMBERED_BADGE)
        return;
    TextStyle number = {
        .size = square.h * NUMBER_SHARE, .color = COLOR_WHITE, .outline = seat_colors(seat).dark};
    draw_text(canvas, &number, square, tr_number(seat + 1).text);
}

/* Words on a plate, after the seat's badge if it has one. */
static void draw_labelled(Canvas *canvas, int seat, const char *words, Rect area, Color face,
                          TextStyle style)
{
    hud_draw_tinted_panel(canvas, ART_COMMON_SEAT_PLATE, area, PLATE_CORNER, face);
    Rect line = rect_inset(area, 2 * PLATE_PADDING, PLATE_PADDING);
    if (seat != MATCH_DRAWN)
        draw_seat_badge(canvas, seat, layout_cut_left(&line, line.h));
    draw_text(canvas, &style, rect_inset(line, PLATE_PADDING / 2, -PLATE_PADDING / 2), words);
}

void draw_seat_plate(Canvas *canvas, int seat, const char *name, Rect area, bool lit)
{
    SeatColors colors = seat_colors(seat);
    draw_labelled(canvas, seat, name, area, lit ? colors.main : colors.dark,
                  (TextStyle){.size = area.h * NAME_SHARE,
                              .color = lit ? COLOR_WHITE : colors.light,
                              .outline = lit ? colors.dark : INK});
}

void draw_seat_pips(Canvas *canvas, int seat, Rect area, int won, int count)
{
    float size = fminf(area.h, (area.w + PIP_GAP) / (float)count - PIP_GAP);
    Rect row = layout_centred(area, (size + PIP_GAP) * (float)count - PIP_GAP, size);
    for (int i = 0; i < count; i++) {
        Rect pip = layout_column(row, i, count, PIP_GAP);
        if (i < won) {
            draw_sprite(canvas, SHAPES[seat], pip);
            continue;
        }
        float rim = size * SOCKET_RIM_SHARE;
        hud_draw_tinted(canvas, SHAPES[seat], pip, SOCKET_RIM);
        hud_draw_tinted(canvas, SHAPES[seat], rect_inset(pip, rim, rim), SOCKET_TINT);
    }
}

static void draw_popping(Canvas *canvas, int seat, const char *words, Rect area, float age,
                         Color face)
{
    if (age <= 0)
        return;
    hud_push_scaled(canvas, area, tween_pop(age, 0, POP_TICKS));
    canvas_cover(canvas, area);
    draw_labelled(
        canvas, seat, words, area, face,
        (TextStyle){.size = area.h * BANNER_WORDS_SHARE, .color = COLOR_WHITE, .outline = INK});
    canvas_pop(canvas);
}

void draw_seat_banner(Canvas *canvas, int seat, const char *words, Rect area, float age)
{
    draw_popping(canvas, seat, words, area, age, seat_colors(seat).main);
}

/* Each piece's fall is a function of the time, so it needs no state. */
static void draw_confetti(Canvas *canvas, int seat, Rect area, float age)
{
    static const Range fall_ticks = {70, 120}, scale = {0.9f, 1.4f}, unit = {0, 1};
    const Color tints[] = {seat_colors(seat).main, seat_colors(seat).light, COLOR_WHITE,
                           RGB(0xFFD22E)};
    Random random = random_seeded(1, RANDOM_COSMETIC);
    area = rect_inset(area, CONFETTI_SWAY, -CONFETTI_MARGIN);
    for (int i = 0; i < CONFETTI_COUNT; i++) {
        float start = (float)i * CONFETTI_SPREAD_TICKS / CONFETTI_COUNT;
        float fallen = tween_progress(age, start, range_pick(fall_ticks, &random));
        float across = range_pick(unit, &random), phase = TURN * (across + 2 * fallen) + (float)i;
        Pose pose = pose_at(rect_point(area, across, fallen), range_pick(scale, &random));
        pose.at.x += CONFETTI_SWAY * sinf(phase);
        pose.angle = phase;
        pose.tint = color_faded(tints[i % COUNT_OF(tints)], 4 * ease_hump(fallen));
        if (fallen > 0 && fallen < 1)
            draw_posed(canvas, ART_COMMON_CONFETTI, pose);
    }
}

void draw_match_verdict(Canvas *canvas, const MatchScene *match, int seat, Rect banner)
{
    int winner = match->standing.winner;
    float age = match->since_end;
    if (age < 0)
        return;
    if (winner == MATCH_DRAWN) {
        draw_seat_banner(canvas, MATCH_DRAWN, tr("It's a draw!"), banner, age);
    } else if (winner == seat) {
        draw_confetti(canvas, seat, match->sides[seat].rect, age);
        draw_seat_banner(canvas, seat, match->sides[seat].wins, banner, age);
    } else {
        /* Translators: to the loser of a match, who gave up or was beaten. */
        draw_popping(canvas, seat, match->forfeited ? tr("Forfeited") : tr("Good game!"),
                     rect_inset(banner, banner.w / 8, banner.h / 8), age - CONSOLE_AFTER_TICKS,
                     seat_colors(seat).dark);
    }
}
