#include "ui/hud.h"

#include "lang/tr.h"

void hud_push_scaled(Canvas *canvas, Rect area, float scale)
{
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(area), scale, scale);
}

void hud_draw_tinted(Canvas *canvas, SpriteId sprite, Rect area, Color tint)
{
    canvas_push(canvas);
    canvas_tint(canvas, tint);
    draw_sprite(canvas, sprite, area);
    canvas_pop(canvas);
}

void hud_draw_tinted_panel(Canvas *canvas, SpriteId sprite, Rect area, float corner, Color tint)
{
    canvas_push(canvas);
    canvas_tint(canvas, tint);
    draw_panel(canvas, sprite, area, corner);
    canvas_pop(canvas);
}

void hud_draw_condensed(Canvas *canvas, const TextStyle *style, Rect box, const char *text)
{
    const float narrowest = 0.6f, slack = 2;
    float least = text_width(canvas, style, text) * fminf(TEXT_MIN_SIZE / style->size, 1) + slack;
    if (least <= box.w) {
        draw_text(canvas, style, box, text);
        return;
    }
    float across = fmaxf(box.w / (least + slack), narrowest);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(box), across, 1);
    draw_text(canvas, style, rect_around(rect_centre(box), box.w / across, box.h), text);
    canvas_pop(canvas);
}

void hud_push_banner(Canvas *canvas, Rect area, BannerMotion motion, float age, float length)
{
    float leaving = tween_progress(age, length - motion.fade, motion.fade);
    hud_push_scaled(canvas, area, tween_pop(age, 0, motion.pop) + motion.parting_swell * leaving);
    canvas_fade(canvas, 1 - leaving);
}

void hud_draw_counter(Canvas *canvas, const Counter *counter, TextStyle style, Rect area)
{
    hud_push_scaled(canvas, area, counter_bounce(counter));
    draw_text(canvas, &style, area, tr_number(counter->shown).text);
    canvas_pop(canvas);
}

void hud_draw_meter(Canvas *canvas, const MeterSkin *skin, Rect area, float share, Color color)
{
    hud_draw_tinted_panel(canvas, skin->track, area, skin->track_corner, skin->track_tint);
    if (share <= 0)
        return;
    Rect fill = rect_inset(area, skin->rim, skin->rim);
    fill.w = float_mix(fill.h, fill.w, fminf(share, 1));
    if (skin->stepped)
        fill.w = roundf(fill.w);
    hud_draw_tinted_panel(canvas, skin->fill, fill, skin->fill_corner, color);
}

void hud_float_points(Floaters *floaters, const PointsSkin *skin, Rect board, Vec2 at, int points,
                      const char *praise)
{
    if (praise)
        floaters_add(floaters, &skin->praised, vec2(rect_centre(board).x, at.y),
                     /* Translators: a word of praise, and the points that it brought. */
                     label_format(tr("%s +%d"), praise, points).text);
    else
        floaters_add(floaters, &skin->plain, at, label_format("+%d", points).text);
}
