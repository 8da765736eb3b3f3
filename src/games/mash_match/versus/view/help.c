/* How to play the tug of war, in three moving pictures. */
#include "game/match_kit.h"
#include "games/mash_match/versus/rules/tug.h"
#include "games/mash_match/versus/view/rope.h"
#include "games/mash_match/versus/view/view.h"
#include "games/mash_match/view/view.h"
#include "lang/mark.h"
#include "ui/layout.h"

#define BADGE_SHARE 0.16f
#define GLOW_ROOM 0.1f
#define HEADBAND_ROOM 0.05f
#define WAITING_OPACITY 0.3f
#define ROPE_SHEET vec2(270, 84)
#define BUTTER_SHEET vec2(200, 62)
#define BUTTER_HEIGHT 52.0f
#define SWAY_SECONDS 5.0f

enum { SWAY_LEAD = 40 };

static void draw_turns(Canvas *canvas, Rect area, float seconds)
{
    int mover = (int)(seconds / MASH_HELP_SWAP_SECONDS) % MATCH_SEATS;
    float width = area.w * BADGE_SHARE;
    Rect badges[MATCH_SEATS];
    badges[0] = layout_cut_left(&area, width);
    badges[1] = layout_cut_right(&area, width);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        canvas_push(canvas);
        canvas_fade(canvas, seat == mover ? 1 : WAITING_OPACITY);
        draw_seat_badge(canvas, seat, badges[seat]);
        canvas_pop(canvas);
    }
    mash_help_draw_swap(canvas, area, seconds);
}

static void draw_tug(Canvas *canvas, Rect area, float seconds)
{
    float sway = wave(seconds, SWAY_SECONDS);
    Rect place = layout_fit(rect_inset(area, area.w * HEADBAND_ROOM, 0),
                            ROPE_SHEET.x / (ROPE_SHEET.y + BUTTER_SHEET.y));
    canvas_push(canvas);
    canvas_zoom(canvas, vec2(place.x, place.y), place.w / ROPE_SHEET.x);
    mash_draw_rope(canvas, (Rect){place.x, place.y, ROPE_SHEET.x, ROPE_SHEET.y},
                   (TugRope){.shift = sway,
                             .lead = (int32_t)(fabsf(sway) * SWAY_LEAD),
                             .leader = sway > 0,
                             .heaving = wave(seconds + SWAY_SECONDS / 4, SWAY_SECONDS) > 0,
                             .dunked = -1,
                             .seconds = seconds});
    Rect below = {place.x, place.y + ROPE_SHEET.y, ROPE_SHEET.x, BUTTER_SHEET.y};
    int butter = (int)(cycle(seconds, SWAY_SECONDS) * (MASH_BUTTER_FULL + 1));
    mash_draw_butter(canvas,
                     layout_place(below, vec2(BUTTER_SHEET.x, BUTTER_HEIGHT), vec2(0.5f, 1)),
                     (float)butter / MASH_BUTTER_FULL, butter, seconds);
    canvas_pop(canvas);
}

/* Their glows reach past them. */
static void draw_specials(Canvas *canvas, Rect area, float seconds)
{
    mash_help_draw_specials(canvas, rect_inset(area, area.w * GLOW_ROOM, area.h * GLOW_ROOM),
                            seconds);
}

const HelpPanel MASH_MATCH_HELP[HELP_PANELS] = {
    {TR("Take turns"), TR("Line up three before your timer rings. Every potato pulls the rope."),
     draw_turns},
    /* Translators: the cry in a tug of war, whose loser is pulled into gravy. */
    {TR("Heave!"), TR("Dunk your rival twice to win. Behind? You earn butter for an attack."),
     draw_tug},
    {TR("Go again"), TR("Make a special to move again. Leave it, and your rival can use it!"),
     draw_specials},
};
