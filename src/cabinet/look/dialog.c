#include "cabinet/look/dialog.h"

#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define HEADING_HEIGHT 52.0f
#define HEADING_SIZE 32.0f
#define CORNER_BUTTON 46.0f
#define PANEL_DROP 22.0f /* The ribbon stands this far above the panel. */
#define RIBBON_CORNER 20.0f
#define RIBBON_PADDING 22.0f
#define RIBBON_SHADOW 5.0f
#define RIBBON_LEAST_WIDTH 190.0f
#define TAIL_SHOWING 34.0f
#define TAIL_DROP 9.0f
#define WELL_OPACITY 0.13f

#define POP_FROM_SCALE 0.86f
#define POP_SECONDS 0.2f
#define POP_FADE_SECONDS 0.08f

#define PAPER_PITCH 120.0f
#define PAPER_FIGURE 76.0f
#define PAPER_OPACITY 0.3f
#define PAPER_LIGHT 0.6f
#define PAPER_DARK 0.2f

Dialog dialog_lay_out(const Theme *theme, Rect screen, Vec2 size)
{
    Rect whole = layout_centred(rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN), size.x, size.y);
    Dialog dialog = {.theme = theme, .frame = whole};
    layout_cut_top(&dialog.frame, PANEL_DROP);
    dialog.body = rect_inset(whole, theme->panel_padding, 0);
    dialog.heading = layout_cut_top(&dialog.body, HEADING_HEIGHT);
    layout_cut_top(&dialog.body, DIALOG_GAP);
    layout_cut_bottom(&dialog.body, theme->panel_padding);

    Rect corners = rect_inset(dialog.heading, -DIALOG_GAP, 0);
    dialog.left_corner = layout_place(corners, vec2(CORNER_BUTTON, CORNER_BUTTON), vec2(0, 1));
    dialog.right_corner = layout_place(corners, vec2(CORNER_BUTTON, CORNER_BUTTON), vec2(1, 1));
    dialog.heading = rect_inset(dialog.heading, CORNER_BUTTON - DIALOG_GAP, 0);
    return dialog;
}

Rect dialog_cut_button(Rect *body)
{
    Rect button = layout_cut_bottom(body, DIALOG_BUTTON_HEIGHT);
    layout_cut_bottom(body, DIALOG_GAP);
    return button;
}

bool dialog_back_button(Ui *ui, const Theme *theme, Rect area)
{
    Widget back = {"back", tr("Back"), area, &theme->secondary, ART_COMMON_BACK, .cue = "back"};
    return ui_button(ui, back) || ui_back(ui);
}

void dialog_push_pop(Canvas *canvas, Rect screen, float seconds)
{
    float popped = tween_pop(seconds, 0, POP_SECONDS);
    look_push_scale(canvas, rect_centre(screen), float_mix(POP_FROM_SCALE, 1, popped));
    canvas_fade(canvas, tween_progress(seconds, 0, POP_FADE_SECONDS));
}

/* `side` is -1 for the left tail and 1 for the right. */
static void draw_tail(Canvas *canvas, Rect band, float side)
{
    Vec2 tip = vec2(rect_centre(band).x + side * (band.w / 2 + TAIL_SHOWING), band.y + TAIL_DROP);
    Pose pose = pose_at(tip, 1);
    pose.pivot = vec2(0, 0);
    pose.scale.x = -side;
    draw_posed(canvas, ART_DIALOG_RIBBON_TAIL, pose);
}

void dialog_draw_ribbon(Canvas *canvas, Rect area, const char *heading)
{
    TextStyle style = look_gold(HEADING_SIZE);
    float width = text_width(canvas, &style, heading) + 2 * RIBBON_PADDING;
    Rect band =
        layout_centred(rect_inset(area, TAIL_SHOWING, 0), fmaxf(width, RIBBON_LEAST_WIDTH), area.h);
    canvas_cover(canvas, band);
    draw_tail(canvas, band, -1);
    draw_tail(canvas, band, 1);
    draw_panel(canvas, ART_DIALOG_RIBBON, band, RIBBON_CORNER);
    layout_cut_bottom(&band, RIBBON_SHADOW);
    ui_draw_label(canvas, &style, rect_inset(band, RIBBON_PADDING / 2, 0), heading);
}

void dialog_draw(Canvas *canvas, const Dialog *dialog, const char *heading)
{
    canvas_cover(canvas, dialog->frame);
    canvas_cover(canvas, dialog->left_corner);
    canvas_cover(canvas, dialog->right_corner);
    draw_panel(canvas, dialog->theme->panel, dialog->frame, dialog->theme->panel_corner);
    dialog_draw_ribbon(canvas, dialog->heading, heading);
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

void dialog_draw_well(Canvas *canvas, const Theme *theme, Rect area)
{
    look_draw_pill(canvas, area, color_faded(theme->accent, WELL_OPACITY));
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
