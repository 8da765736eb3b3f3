#include "gfx/text.h"

#include "gfx/canvas_parts.h"
#include "gfx/digest.h"

/* The height above the baseline that looks like a line's middle, in ems. */
#define MIDDLE_EMS 0.35f

/* Below this em, whole-pixel spacing looks uneven, so letters come in several shifts. */
enum { SMALL_TEXT_PIXELS = 28, SHIFTS = 3 };

/* No mark lies this many pixels left of its line's start. */
enum { LEFTMOST = 512 };

/* Laid-out text, and where it goes. Its own space has one unit to a pixel of its letters. */
typedef struct {
    const ShapedText *text;
    const TextLayout *layout;
    const TextStyle *style;
    Affine to_pixels;
    bool aligned; /* its space is the panel's, but for its origin */
    int em;
    float width; /* of its box */
} Setting;

/* Transformed text is drawn from one of a few sizes, so that animating it rasterises little. */
static float nearest_magnification(const Pen *pen)
{
    static const float steps[] = {0.5f, 1, 1.5f, 2.25f};
    /* Words that swell as they fade away are not worth a new set of letters. */
    float unnoticed_stretch = (pen->tint & UINT8_MAX) == UINT8_MAX ? 1.18f : 1.3f;
    float wanted = greater(vec2_length(pen->to_pixels.across), vec2_length(pen->to_pixels.down)) /
                   pen->text_scale;
    int step = 0;
    while (step + 1 < COUNT_OF(steps) && steps[step] * unnoticed_stretch < wanted)
        step++;
    return steps[step];
}

/* Its origin is the left of the box, on the first baseline. */
static Setting set_text(const Canvas *canvas, const ShapedText *text, const TextLayout *layout,
                        const TextStyle *style, Vec2 origin, float width)
{
    const float tolerance = 0.001f;
    const Affine *pen = &canvas->pen.to_pixels;
    float scale = canvas->pen.text_scale;
    bool unchanged = affine_is_upright(pen) && fabsf(pen->across.x - scale) < tolerance &&
                     fabsf(pen->down.y - scale) < tolerance;
    float magnification = unchanged ? 1 : nearest_magnification(&canvas->pen);
    int em = int_clamp(pixel_round((float)layout->pixels * magnification), 1, FONT_MAX_PIXELS);
    float unit = (float)layout->pixels / (float)em / scale;
    return (Setting){.text = text,
                     .layout = layout,
                     .style = style,
                     .to_pixels =
                         affine_compose(pen, affine_onto((Rect){origin.x, origin.y, unit, unit})),
                     .aligned = unchanged && em == layout->pixels,
                     .em = em,
                     .width = width / unit};
}

static float indent(TextAlign align, float spare)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? spare : spare / 2;
}

static void emit_glyph(Canvas *canvas, const Setting *setting, const Glyph *glyph, float x, float y,
                       Ink ink)
{
    int width = box_width(glyph->patch.source), height = box_height(glyph->patch.source);
    if (!glyph->patch.page)
        canvas->report.dropped++;
    if (width <= 0)
        return;
    if (setting->aligned) {
        emit_aligned(canvas, &glyph->patch,
                     box_at((int)x + glyph->left, (int)y + glyph->top, width, height), ink);
        return;
    }
    Rect area = {x + (float)glyph->left, y + (float)glyph->top, (float)width, (float)height};
    Affine place = affine_compose(&setting->to_pixels, affine_onto(area));
    emit_free(canvas, &glyph->patch, &place, ink);
}

/* One layer of the text: the outlines, or the letters. */
typedef struct {
    bool outline;
    Shading shading;
    Ink ink;
} Coat;

static void draw_line(Canvas *canvas, const Setting *setting, int index, const Coat *coat)
{
    const TextLayout *layout = setting->layout;
    const TextLine *line = &layout->lines[index];
    float em = (float)setting->em, unit = em / EM, margin = layout->margin * em;
    float pen = margin + indent(setting->style->align,
                                setting->width - 2 * margin - (float)line->width * unit);
    int x = 0, y = pixel_round((float)index * layout->pitch * em);
    if (setting->aligned) {
        x = pixel_round(setting->to_pixels.origin.x + pen);
        y += pixel_round(setting->to_pixels.origin.y);
        pen = 0;
    }
    bool small = setting->aligned && setting->em < SMALL_TEXT_PIXELS;
    GlyphShape shape = {.pixels = setting->em, .outline = coat->outline};
    Letter room[PASSAGE_MAX + 1];
    int count;
    const Letter *letter = text_line_letters(setting->text, line, room, &count);
    for (const Letter *end = letter + count; letter < end && canvas->letters_to_spare > 0;
         letter++) {
        Vec2 at = {pen + (float)letter->right * unit, (float)y};
        pen += (float)letter->advance * unit;
        if (letter->flags & LETTER_SPACE)
            continue;
        if (letter->up != 0)
            at.y -= (float)pixel_round((float)letter->up * unit);
        shape.face = letter->face;
        shape.glyph = letter->glyph;
        shape.shift = 0;
        /* Square letters, such as kanji, are evenly spaced anyway, and too many to keep thrice. */
        if (small && letter->advance != EM) {
            int place = (int)((at.x + LEFTMOST) * SHIFTS + 0.5f);
            int column = x + place / SHIFTS - LEFTMOST;
            at.x = (float)column;
            shape.shift = place % SHIFTS * SUBPIXELS / SHIFTS;
        } else if (setting->aligned) {
            at.x = (float)(x + pixel_round(at.x));
        }
        Glyph glyph = glyphs_letter(&canvas->glyphs, canvas->fonts, &shape, coat->shading);
        canvas->letters_to_spare -= glyph.is_new;
        emit_glyph(canvas, setting, &glyph, at.x, at.y, coat->ink);
    }
}

static void draw_coat(Canvas *canvas, const Setting *setting, Coat coat)
{
    for (int i = 0; i < setting->layout->line_count; i++)
        draw_line(canvas, setting, i, &coat);
}

static void draw_coats(Canvas *canvas, const Setting *setting)
{
    const TextStyle *style = setting->style;
    const Shading white = {COLOR_WHITE, COLOR_WHITE};
    /* An outline would show through fading letters and muddy them, so it fades twice over. */
    Color outline = color_multiply(style->outline, canvas->pen.tint | ~(Color)UINT8_MAX);
    if (style->outline)
        draw_coat(canvas, setting, (Coat){true, white, {outline, false}});
    if (!style->lower) {
        draw_coat(canvas, setting, (Coat){false, white, {style->color, false}});
        return;
    }
    /* Opacity goes in the tint, so that fading makes no new letters. */
    Shading shading = {style->color | UINT8_MAX, style->lower | UINT8_MAX};
    draw_coat(canvas, setting, (Coat){false, shading, {style->color | ~(Color)UINT8_MAX, false}});
}

/* Centred by eye, then nudged if an accent or a tail would leave the box. */
static Rect place_ink(const TextLayout *layout, TextAlign align, Rect box, float em)
{
    int widest = 0;
    for (int i = 0; i < layout->line_count; i++)
        widest = int_max(widest, layout->lines[i].width);
    float width = ((float)widest / EM + 2 * layout->margin) * em,
          height = text_layout_height(layout) * em;
    float above_middle =
        layout->ascent - MIDDLE_EMS + (float)(layout->line_count - 1) * layout->pitch / 2;
    float top = float_clamp(box.h / 2 - above_middle * em, 0, greater(0, box.h - height));
    return (Rect){box.x + indent(align, box.w - width), box.y + top, width, height};
}

/* Wrapping tries size after size, so its results are kept. */
static const TextLayout *fit(Canvas *canvas, const ShapedText *text, const TextStyle *style,
                             Vec2 box, TextLayout *room)
{
    float scale = canvas->pen.text_scale;
    if (!style->wrap) {
        text_layout_fit(room, text, style, box, scale);
        return room;
    }
    const float inputs[] = {
        box.x, box.y, scale, style->size, (float)style->align, (float)(style->outline != 0)};
    uint64_t key = digest_bytes(digest_add(DIGEST_START, text->serial), inputs, sizeof inputs);
    Wrapping *kept = &canvas->wrappings[key % CANVAS_WRAPPINGS];
    if (kept->key != key)
        text_layout_fit(&kept->layout, text, style, box, scale);
    kept->key = key;
    return &kept->layout;
}

void draw_text(Canvas *canvas, const TextStyle *style, Rect box, const char *text)
{
    if (text[0] == '\0' || !(box.w > 0 && box.h > 0 && style->size > 0) ||
        (canvas->pen.tint & UINT8_MAX) == 0)
        return;
    const ShapedText *shaped = shaper_shape(canvas->shaper, style->font, text);
    TextLayout room;
    const TextLayout *layout = fit(canvas, shaped, style, vec2(box.w, box.h), &room);
    float em = (float)layout->pixels / canvas->pen.text_scale;
    Rect ink = place_ink(layout, style->align, box, em);
    if (!record_text(canvas, style->secret ? "•" : text, ink, layout->was_cut))
        return;
    Setting setting =
        set_text(canvas, shaped, layout, style, vec2(box.x, ink.y + layout->ascent * em), box.w);
    draw_coats(canvas, &setting);
}

float text_width(Canvas *canvas, const TextStyle *style, const char *text)
{
    float ems = (float)shaper_shape(canvas->shaper, style->font, text)->width / EM;
    return (ems + (style->outline ? 2 * OUTLINE_EMS : 0)) * style->size;
}

bool text_runs_leftward(Canvas *canvas, const TextStyle *style, const char *text)
{
    return shaper_shape(canvas->shaper, style->font, text)->right_to_left;
}
