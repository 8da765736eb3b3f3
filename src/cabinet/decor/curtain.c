#include "cabinet/decor/curtain.h"

#include "art/cabinet.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define PLEAT_WIDTH 72.0f
#define GATHERED_SHARE 0.45f /* Of a pleat's width, when the curtain is open. */
#define HEM_HEIGHT 40.0f
#define SWAG_DOWN_BY 0.4f /* The valance is in place before the curtain has gone this far. */

static const Vec2 SWAG = {160, 70};

/* `side` is -1 for the left half and 1 for the right. */
static void draw_half(Canvas *canvas, Rect screen, float side, float closed)
{
    float pitch = PLEAT_WIDTH * float_mix(GATHERED_SHARE, 1, closed);
    float half = screen.w / 2, gap = half * (1 - closed);
    for (int i = 0; gap + pitch * (float)i < half; i++) {
        float near = half + side * (gap + pitch * (float)i);
        Rect pleat = {screen.x + fminf(near, near + side * pitch), screen.y, pitch, screen.h};
        draw_sprite(canvas, ART_ATTRACT_PLEAT, pleat);
        draw_sprite(canvas, ART_ATTRACT_HEM, layout_cut_bottom(&pleat, HEM_HEIGHT));
    }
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
