#include "games/fry_dodger/view/field.h"

/* Up to this much spare height goes below the field, where a steering finger can use it. */
#define FINGER_ROOM 60.0f

FryField fry_field_on(Rect screen)
{
    float scale = fminf(screen.w / FRY_FIELD_WIDTH, screen.h / FRY_FIELD_HEIGHT);
    Rect rect = rect_around(rect_centre(screen), FRY_FIELD_WIDTH * scale, FRY_FIELD_HEIGHT * scale);
    if (screen.h - rect.h < FINGER_ROOM)
        rect.y = screen.y;
    return (FryField){rect, scale};
}

Vec2 fry_field_to_screen(FryField field, Vec2 point)
{
    return vec2_add(vec2(field.rect.x, field.rect.y), vec2_scale(point, field.scale));
}

Vec2 fry_field_from_screen(FryField field, Vec2 point)
{
    return vec2_scale(vec2_subtract(point, vec2(field.rect.x, field.rect.y)), 1 / field.scale);
}

void fry_field_push(FryField field, Canvas *canvas)
{
    canvas_push(canvas);
    canvas_translate(canvas, vec2(field.rect.x, field.rect.y));
    canvas_scale(canvas, vec2(0, 0), field.scale, field.scale);
}
