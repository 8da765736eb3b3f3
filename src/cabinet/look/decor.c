#include "cabinet/look/decor.h"

#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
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

void decor_draw_bulb(Canvas *canvas, Vec2 at, float scale, float light)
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
        decor_draw_bulb(canvas, vec2_add(centre, vec2_polar(angle, width * DIAL_RADIUS)),
                        DIAL_BULB_SCALE,
                        1 - tween_progress(seconds * DIAL_BULBS / (float)length, (float)i, 1));
    }
    look_push_scale(canvas, centre, 1 + DIAL_SWELL * (1 - ease_out(cycle(seconds, 1))));
    draw_text(canvas, &style, rect_around(centre, width * DIAL_FACE, width * DIAL_FACE),
              count.text);
    canvas_pop(canvas);
}

int decor_draw_string(Canvas *canvas, Vec2 from, Vec2 to, int first, float seconds)
{
    int count = (int)roundf(vec2_length(vec2_subtract(to, from)) / BULB_SPACING);
    for (int i = 0; i < count; i++) {
        float phase = cycle(seconds / CHASE_SECONDS - (float)(first + i) / BULBS_PER_CHASE, 1);
        decor_draw_bulb(canvas, vec2_mix(from, to, (float)i / (float)count), 1, ease_in(1 - phase));
    }
    return first + count;
}

static void paint_marquee(Canvas *canvas, SpriteId part, Rect area, Color color)
{
    canvas_push(canvas);
    canvas_tint(canvas, color);
    draw_panel(canvas, part, area, MARQUEE_CORNER);
    canvas_pop(canvas);
}

Rect decor_draw_marquee(Canvas *canvas, Rect area, Color accent, float seconds)
{
    Rect track = rect_inset(area, BULB_INSET, BULB_INSET);
    const Vec2 corners[] = {rect_point(track, 0, 0), rect_point(track, 1, 0),
                            rect_point(track, 1, 1), rect_point(track, 0, 1)};
    draw_panel(canvas, ART_HALL_MARQUEE, area, MARQUEE_CORNER);
    if (accent) {
        paint_marquee(canvas, ART_HALL_MARQUEE_BAND, area, accent);
        paint_marquee(canvas, ART_HALL_MARQUEE_FACE, area, look_behind_words(accent));
    }
    int bulbs = 0;
    for (int side = 0; side < COUNT_OF(corners); side++)
        bulbs = decor_draw_string(canvas, corners[side], corners[(side + 1) % COUNT_OF(corners)],
                                  bulbs, seconds);
    return rect_inset(area, MARQUEE_BORDER, MARQUEE_BORDER);
}

#define PLEAT_WIDTH 72.0f
#define DRAG 40.0f /* How far the cloth behind the leading pleat moves in all. */
#define HEM_HEIGHT 40.0f
#define SWAG_DOWN_BY 0.4f /* The valance is in place before the curtain has gone this far. */

static const Vec2 SWAG = {160, 70};

static void draw_pleat(Canvas *canvas, Rect screen, float centre)
{
    Rect pleat = {centre - PLEAT_WIDTH / 2, screen.y, PLEAT_WIDTH, screen.h};
    draw_sprite(canvas, ART_ATTRACT_PLEAT, pleat);
    draw_sprite(canvas, ART_ATTRACT_HEM, layout_cut_bottom(&pleat, HEM_HEIGHT));
}

/* `side` is -1 for the left half and 1 for the right. Only the leading pleat sweeps across, and the
 * rest come out from behind it, since fast stripes would flicker. */
static void draw_half(Canvas *canvas, Rect screen, float side, float closed)
{
    float middle = rect_centre(screen).x, half = screen.w / 2;
    float gap = half * (1 - closed), drag = DRAG * (1 - closed);
    for (int i = 0; PLEAT_WIDTH * (float)i < half; i++) {
        float from = PLEAT_WIDTH * (float)i + drag;
        if (from > gap)
            draw_pleat(canvas, screen, middle + side * (from + PLEAT_WIDTH / 2));
    }
    draw_pleat(canvas, screen, middle + side * (gap + PLEAT_WIDTH / 2));
}

static void draw_valance(Canvas *canvas, Rect screen, float lowered)
{
    int count = (int)roundf(screen.w / SWAG.x);
    Rect row = rect_moved(layout_cut_top(&screen, SWAG.y), vec2(0, -SWAG.y * (1 - lowered)));
    for (int i = 0; i < count; i++)
        draw_sprite(canvas, ART_ATTRACT_SWAG, layout_column(row, i, count, 0));
}

void decor_draw_curtain(Canvas *canvas, Rect screen, float closed)
{
    draw_half(canvas, screen, -1, ease_in_out(closed));
    draw_half(canvas, screen, 1, ease_in_out(closed));
    draw_valance(canvas, screen, ease_out(tween_progress(closed, 0, SWAG_DOWN_BY)));
}
