#include "cabinet/dialog.h"

#include "art/cabinet.h"
#include "cabinet/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define HEADING_HEIGHT 46.0f
#define HEADING_SIZE 36.0f
#define HOP_SECONDS 1.1f
/* As shares of the mascot's height, or of its shadow's width. */
#define HOP_HEIGHT 0.07f
#define HOP_SQUASH 0.04f
#define SHADOW_DEPTH 0.2f
#define HALO_OPACITY 0.3f
#define PAPER_PITCH 120.0f
#define PAPER_FIGURE 76.0f
#define PAPER_OPACITY 0.3f
#define PAPER_LIGHT 0.6f
#define PAPER_DARK 0.2f

#define SHADOW_GROUNDED 0.85f
#define SHADOW_IN_AIR 0.7f

Dialog dialog_lay_out(const Theme *theme, Rect screen, Vec2 size)
{
    Dialog dialog = {.theme = theme};
    dialog.frame = layout_centred(rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN), size.x, size.y);
    dialog.body = rect_inset(dialog.frame, theme->panel_padding, theme->panel_padding);
    dialog.heading = layout_cut_top(&dialog.body, HEADING_HEIGHT);
    layout_cut_top(&dialog.body, DIALOG_GAP / 2);
    return dialog;
}

Rect dialog_cut_button(Rect *body)
{
    Rect button = layout_cut_bottom(body, DIALOG_BUTTON_HEIGHT);
    layout_cut_bottom(body, DIALOG_GAP);
    return button;
}

void dialog_draw(Canvas *canvas, const Dialog *dialog, const char *heading)
{
    TextStyle style = dialog->theme->heading;
    style.size = HEADING_SIZE;
    style.align = ALIGN_CENTRE;
    style.wrap = false;
    canvas_cover(canvas, dialog->frame);
    draw_panel(canvas, dialog->theme->panel, dialog->frame, dialog->theme->panel_corner);
    draw_text(canvas, &style, dialog->heading, heading);
}

TextStyle dialog_text(const Theme *theme, float size, TextAlign align)
{
    TextStyle style = theme->body;
    style.size = size;
    style.align = align;
    style.wrap = true;
    return style;
}

TextStyle dialog_accent(const Theme *theme, float size, TextAlign align)
{
    return (TextStyle){
        .size = size, .color = theme->accent, .outline = theme->body.outline, .align = align};
}

void dialog_draw_wallpaper(Canvas *canvas, const GameCard *card, Rect screen)
{
    draw_gradient(canvas, screen, color_mix(LOOK_INK, card->color, PAPER_LIGHT),
                  color_mix(LOOK_INK, card->color, PAPER_DARK));
    canvas_push(canvas);
    canvas_fade(canvas, PAPER_OPACITY);
    for (int row = 0; (float)row * PAPER_PITCH < screen.h; row++) {
        for (int column = 0; (float)(column - 1) * PAPER_PITCH < screen.w; column++) {
            Vec2 at = vec2_scale(vec2((float)column + (float)(row % 2) / 2, (float)row + 0.5f),
                                 PAPER_PITCH);
            draw_sprite_fit(canvas, card->mascot, rect_around(at, PAPER_FIGURE, PAPER_FIGURE));
            draw_posed(canvas, ART_COMMON_SPARKLE, pose_at(vec2(at.x + PAPER_PITCH / 2, at.y), 1));
        }
    }
    canvas_pop(canvas);
}

void dialog_draw_halo(Canvas *canvas, const Theme *theme, Rect area)
{
    canvas_push(canvas);
    canvas_tint(canvas, color_faded(theme->accent, HALO_OPACITY));
    draw_sprite_fit(canvas, ART_COMMON_RAYS, area);
    canvas_pop(canvas);
}

void dialog_draw_mascot(Canvas *canvas, SpriteId mascot, Rect area, float seconds)
{
    Vec2 size = sprite_size(canvas, mascot);
    float scale = fminf(area.w / size.x, area.h / (size.y * (1 + HOP_HEIGHT + HOP_SQUASH)));
    float hop = ease_hump(cycle(seconds, HOP_SECONDS));
    float stretch = HOP_SQUASH * (2 * hop - 1);
    float shadow = size.x * scale * float_mix(SHADOW_GROUNDED, SHADOW_IN_AIR, hop);
    Vec2 feet = rect_point(area, 0.5f, 1);
    draw_sprite(canvas, ART_COMMON_SHADOW, rect_around(feet, shadow, shadow * SHADOW_DEPTH));

    Pose pose = pose_at(vec2(feet.x, feet.y - hop * HOP_HEIGHT * size.y * scale), scale);
    pose.pivot = vec2(0.5f, 1);
    pose.scale = vec2(scale * (1 - stretch), scale * (1 + stretch));
    draw_posed(canvas, mascot, pose);
}
