/* How buttons and the focus ring look. */
#include <string.h>

#include "art/cabinet.h"
#include "base/strings.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/tween.h"
#include "ui/widgets_private.h"

#define SUNK_SCALE 0.94f
#define SUNK_DROP 2.0f
#define SUNK_TINT RGB(0xD8D8D8)
#define DISABLED_TINT RGB(0x8C8C8C)
#define REFUSAL_SHAKE 5.0f
#define REFUSAL_SWINGS 2.0f
#define LABEL_MARGIN 10.0f
/* Faces have a lip at the bottom, so their middle is a little high. */
#define LIP_SHARE 0.08f
#define ICON_SHARE 0.6f
#define ICON_GAP 6.0f
#define LEAST_ASPECT_FOR_LABEL 2.0f
#define LEAST_SHRINK 0.66f   /* Of a label on one line. */
#define LEAST_NARROWING 0.8f /* Of a word that would otherwise be split. */
#define BADGE_SCALE 0.5f
#define BADGE_SWELL 0.04f
#define RING_CORNER 22.0f
#define RING_GAP 7.0f
#define RING_SWELL 1.5f
#define RING_GLIDE 0.55f /* The share of the way that it goes in a tick. */
#define LABEL_MARGIN_SHARE 0.125f
#define BECKON_SWELL 2.5f
#define GLINT_SHARE 0.5f /* Of the time. */
#define GLINT_INSET 12.0f
#define SLIDE_DISTANCE 24.0f
#define SLIDE_FIRST_OPACITY 0.2f

enum { BREATH_TICKS = 64, BREATHS_PER_GLINT = 2 };

/* Swings between -1 and 1. */
static float breath(const Ui *ui)
{
    return wave((float)(ui->ticks % BREATH_TICKS), BREATH_TICKS);
}

static void push_look(const Ui *ui, Canvas *canvas, const Declared *declared)
{
    const WidgetReport *widget = &declared->report;
    Vec2 centre = rect_centre(widget->rect);
    bool pulsing = ui->pulse.ticks_left > 0 && string_equal(ui->pulse.id, widget->id);
    float pulse = 1 - (float)ui->pulse.ticks_left / WIDGET_PULSE_TICKS;
    canvas_push(canvas);
    if (declared->turned)
        canvas_turn(canvas, centre);
    if (!widget->enabled && !declared->self_dimming)
        canvas_tint(canvas, DISABLED_TINT);
    if (pulsing && ui->pulse.refused) {
        float swing = sinf(pulse * TURN * REFUSAL_SWINGS) * (1 - pulse);
        canvas_translate(canvas, vec2(swing * REFUSAL_SHAKE, 0));
    } else if (ui_touch(ui, widget->id).held && ui->grip.inside) {
        canvas_translate(canvas, vec2(0, SUNK_DROP));
        canvas_scale(canvas, centre, SUNK_SCALE, SUNK_SCALE);
        canvas_tint(canvas, SUNK_TINT);
    } else if (pulsing) {
        float scale = float_mix(SUNK_SCALE, 1, ease_out_back(pulse));
        canvas_scale(canvas, centre, scale, scale);
    } else if (declared->beckons) {
        float swell = BECKON_SWELL * (1 + breath(ui));
        canvas_scale(canvas, centre, 1 + swell / widget->rect.w, 1 + swell / widget->rect.h);
    }
}

void ui_push_look(const Ui *ui, Canvas *canvas, const char *id)
{
    const Declared *widget = ui_find(ui, id);
    if (widget)
        push_look(ui, canvas, widget);
    else
        canvas_push(canvas);
}

void ui_draw_label(Canvas *canvas, const TextStyle *style, Rect box, const char *label)
{
    TextStyle fitted = *style;
    float least = fmaxf(LEAST_SHRINK, TEXT_MIN_SIZE / style->size);
    float width = text_width(canvas, style, label), smallest = width * TEXT_MIN_SIZE / style->size;
    if (!strchr(label, ' ') && smallest > box.w && smallest * LEAST_NARROWING <= box.w) {
        hud_draw_condensed(canvas, style, box, label);
        return;
    }
    if (width * least > box.w) {
        fitted.wrap = true;
        fitted.size = fminf(roundf(style->size * least), style->size);
    }
    draw_text(canvas, &fitted, box, label);
}

static void draw_content(Canvas *canvas, const Declared *widget)
{
    const TextStyle *style = &widget->skin->label;
    const char *label = widget->report.label;
    Rect face = widget->report.rect;
    face.h -= face.h * LIP_SHARE;
    Rect line = rect_inset(face, fminf(LABEL_MARGIN, face.w * LABEL_MARGIN_SHARE), 0);
    if (!widget->report.icon) {
        ui_draw_label(canvas, style, line, label);
        return;
    }
    float icon = fminf(face.w, face.h) * ICON_SHARE;
    if (face.w < face.h * LEAST_ASPECT_FOR_LABEL || label[0] == '\0') {
        draw_sprite_fit(canvas, widget->report.icon, rect_around(rect_centre(face), icon, icon));
        return;
    }
    float together = icon + 2 * ICON_GAP + text_width(canvas, style, label);
    if (style->align == ALIGN_CENTRE)
        line = rect_around(rect_centre(line), fminf(line.w, together), line.h);
    draw_sprite_fit(canvas, widget->report.icon, layout_cut_left(&line, icon));
    layout_cut_left(&line, ICON_GAP);
    ui_draw_label(canvas, style, line, label);
}

/* A spark that runs along the top of the face now and then. */
static void draw_glint(const Ui *ui, Canvas *canvas, Rect face)
{
    const uint32_t period = BREATHS_PER_GLINT * BREATH_TICKS;
    float run = tween_progress((float)(ui->ticks % period), 0, (float)period * GLINT_SHARE);
    Vec2 at = rect_point(rect_inset(face, GLINT_INSET, GLINT_INSET / 2), ease_in_out(run), 0);
    if (run < 1)
        draw_posed(canvas, ART_COMMON_SPARKLE, pose_at(at, ease_hump(run)));
}

static void draw_button(const Ui *ui, Canvas *canvas, const Declared *widget)
{
    const ButtonSkin *skin = widget->skin;
    push_look(ui, canvas, widget);
    if (skin->corner > 0)
        draw_panel(canvas, skin->face, widget->report.rect, skin->corner);
    else
        draw_sprite(canvas, skin->face, widget->report.rect);
    draw_content(canvas, widget);
    if (widget->beckons)
        draw_glint(ui, canvas, widget->report.rect);
    canvas_pop(canvas);
}

void ui_glide_ring(Ui *ui)
{
    const Declared *focused = ui_find(ui, ui->focus);
    if (!focused || focused->is_area || ui->input.method != INPUT_STICK) {
        ui->ring = (Rect){0};
        return;
    }
    Rect to = focused->report.rect, from = ui->ring.w > 0 ? ui->ring : to;
    ui->ring = (Rect){float_mix(from.x, to.x, RING_GLIDE), float_mix(from.y, to.y, RING_GLIDE),
                      float_mix(from.w, to.w, RING_GLIDE), float_mix(from.h, to.h, RING_GLIDE)};
}

static void draw_focus_ring(const Ui *ui, Canvas *canvas)
{
    if (ui->ring.w == 0)
        return;
    float gap = RING_GAP + RING_SWELL * breath(ui);
    draw_panel(canvas, ART_COMMON_FOCUS, rect_inset(ui->ring, -gap, -gap), RING_CORNER);
    /* Which button presses it is shown where a newcomer must find that out. */
    const Declared *focused = ui_find(ui, ui->focus);
    if (focused && focused->beckons) {
        Pose badge = pose_at(rect_point(ui->ring, !focused->turned, focused->turned),
                             BADGE_SCALE + BADGE_SWELL * breath(ui));
        badge.angle = focused->turned ? TURN / 2 : 0;
        draw_posed(canvas, ART_COMMON_BUTTON_A, badge);
    }
}

void ui_slide_in(Ui *ui, Rect area, Vec2 way)
{
    ui->slide = (Slide){area, way, SLIDE_TICKS};
}

void ui_push_slide(const Ui *ui, Canvas *canvas)
{
    canvas_push(canvas);
    if (ui->slide.ticks_left == 0)
        return;
    float arrived = ease_out(1 - (float)ui->slide.ticks_left / SLIDE_TICKS);
    canvas_translate(canvas, vec2_scale(ui->slide.way, SLIDE_DISTANCE * (1 - arrived)));
    canvas_fade(canvas, float_mix(SLIDE_FIRST_OPACITY, 1, arrived));
}

void ui_draw(const Ui *ui, Canvas *canvas)
{
    for (int i = 0; i < ui->count; i++) {
        const Declared *widget = &ui->widgets[i];
        if (!widget->skin)
            continue;
        if (rect_contains(ui->slide.area, rect_centre(widget->report.rect)))
            ui_push_slide(ui, canvas);
        else
            canvas_push(canvas);
        draw_button(ui, canvas, widget);
        canvas_pop(canvas);
    }
    draw_focus_ring(ui, canvas);
}
