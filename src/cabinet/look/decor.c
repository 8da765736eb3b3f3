#include "cabinet/look/decor.h"

#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MARQUEE_CORNER 36.0f
#define BULB_INSET 15.0f
#define BULB_SPACING 27.0f
#define GLOW_SCALE 0.5f
#define GLOW RGB(0xFFB347)
#define CHASE_SECONDS 0.9f

/* As shares of the dial's width. */
#define DIAL_RADIUS 0.4f
#define DIAL_FACE 0.62f
#define DIAL_SECONDS_SIZE 0.37f
#define DIAL_MINUTES_SIZE 0.23f
#define DIAL_BULB_SCALE 1.3f
#define DIAL_SWELL 0.2f

enum { BULBS_PER_CHASE = 3, DIAL_BULBS = 10, DIAL_MINUTE = 60 };

/* `light` runs from 0, off, to 1. */
static void draw_bulb(Canvas *canvas, Vec2 at, float scale, float light)
{
    Pose lit = pose_at(at, scale);
    Pose glow = pose_at(at, scale * GLOW_SCALE);
    lit.tint = color_faded(COLOR_WHITE, 2 * light);
    glow.tint = color_faded(GLOW, light);
    glow.additive = true;
    draw_posed(canvas, ART_COMMON_BULB, pose_at(at, scale));
    draw_posed(canvas, ART_COMMON_BULB_LIT, lit);
    draw_posed(canvas, ART_COMMON_GLOW, glow);
}

void decor_draw_countdown(Canvas *canvas, Rect area, int length, float seconds)
{
    Vec2 centre = rect_centre(area);
    float width = fminf(area.w, area.h);
    int left = int_max(length - (int)seconds, 0);
    bool minutes = left >= DIAL_MINUTE;
    TextStyle style = look_gold(roundf(width * (minutes ? DIAL_MINUTES_SIZE : DIAL_SECONDS_SIZE)));
    Label count =
        minutes ? label_format("%d:%02d", left / DIAL_MINUTE, left % DIAL_MINUTE) : tr_number(left);
    for (int i = 0; i < DIAL_BULBS; i++) {
        float angle = TURN * ((float)i / DIAL_BULBS) - TURN / 4;
        draw_bulb(canvas, vec2_add(centre, vec2_polar(angle, width * DIAL_RADIUS)), DIAL_BULB_SCALE,
                  1 - tween_progress(seconds * DIAL_BULBS / (float)length, (float)i, 1));
    }
    look_push_scale(canvas, centre, 1 + DIAL_SWELL * (1 - ease_out(cycle(seconds, 1))));
    draw_text(canvas, &style, rect_around(centre, width * DIAL_FACE, width * DIAL_FACE),
              count.text);
    canvas_pop(canvas);
}

/* The light chases along it. `first` is how many bulbs came before; returns how many there are. */
static int draw_string(Canvas *canvas, Vec2 from, Vec2 to, int first, float seconds)
{
    int count = (int)roundf(vec2_length(vec2_subtract(to, from)) / BULB_SPACING);
    for (int i = 0; i < count; i++) {
        float phase = cycle(seconds / CHASE_SECONDS - (float)(first + i) / BULBS_PER_CHASE, 1);
        draw_bulb(canvas, vec2_mix(from, to, (float)i / (float)count), 1, ease_in(1 - phase));
    }
    return first + count;
}

Rect decor_draw_marquee(Canvas *canvas, Rect area, Color accent, float seconds)
{
    Rect track = rect_inset(area, BULB_INSET, BULB_INSET);
    const Vec2 corners[] = {rect_point(track, 0, 0), rect_point(track, 1, 0),
                            rect_point(track, 1, 1), rect_point(track, 0, 1)};
    draw_panel(canvas, ART_HALL_MARQUEE, area, MARQUEE_CORNER);
    if (accent) {
        hud_draw_tinted_panel(canvas, ART_HALL_MARQUEE_BAND, area, MARQUEE_CORNER, accent);
        hud_draw_tinted_panel(canvas, ART_HALL_MARQUEE_FACE, area, MARQUEE_CORNER,
                              look_behind_words(accent));
    }
    int bulbs = 0;
    for (int side = 0; side < COUNT_OF(corners); side++)
        bulbs = draw_string(canvas, corners[side], corners[(side + 1) % COUNT_OF(corners)], bulbs,
                            seconds);
    return rect_inset(area, MARQUEE_BORDER, MARQUEE_BORDER);
}
