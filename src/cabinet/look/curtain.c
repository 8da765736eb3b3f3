#include "cabinet/look/curtain.h"

#include "art/cabinet.h"
#include "ui/layout.h"
#include "ui/tween.h"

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

void curtain_draw(Canvas *canvas, Rect screen, float closed)
{
    draw_half(canvas, screen, -1, ease_in_out(closed));
    draw_half(canvas, screen, 1, ease_in_out(closed));
    draw_valance(canvas, screen, ease_out(tween_progress(closed, 0, SWAG_DOWN_BY)));
}
