/* A canvas's life, its pen, and the shapes that need no art. */
#include "gfx/canvas_parts.h"

#include "base/memory.h"
#include "gfx/digest.h"

Canvas *canvas_create(ArtCache *art, const char *data_dir, Error *error)
{
    Fonts *fonts = fonts_open(data_dir, art_cache_mode(art) == LOAD_AT_ONCE, error);
    if (!fonts)
        return NULL;
    Canvas *canvas = memory_zeroed(sizeof *canvas);
    canvas->art = art;
    canvas->fonts = fonts;
    canvas->shaper = shaper_create(fonts);
    canvas->pen.tint = COLOR_WHITE;
    canvas->frame = &canvas->frames[0];
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    glyphs_destroy(&canvas->glyphs);
    shaper_destroy(canvas->shaper);
    fonts_close(canvas->fonts);
    free(canvas);
}

static void start_list(Canvas *canvas)
{
    canvas->frame = &canvas->frames[canvas->frame == &canvas->frames[0]];
    canvas->frame->run_count = 0;
    DrawList *list = &canvas->frame->list;
    list->width = canvas->viewport.panel_width;
    list->height = canvas->viewport.panel_height;
    list->count = 0;
    list->pages[0] = &canvas->glyphs;
    list->page_count = 1 + art_cache_pages(canvas->art, list->pages + 1, DRAW_LIST_MAX_PAGES - 1);
    canvas->surroundings = digest_bytes(DIGEST_START, &canvas->viewport, sizeof canvas->viewport);
    for (int i = 0; i < list->page_count; i++)
        canvas->surroundings = digest_add(canvas->surroundings, list->pages[i]->id);
}

void canvas_begin(Canvas *canvas, const Viewport *viewport)
{
    REQUIRE(canvas->depth == 0);
    art_cache_set_scale(canvas->art, viewport->scale);
    if (glyphs_fit_scale(&canvas->glyphs, viewport->scale))
        canvas->glyphs.id = art_cache_new_page_id(canvas->art);
    sheet_next_frame(canvas->glyphs.sheet);
    if (fonts_take_in_search(canvas->fonts))
        shaper_forget(canvas->shaper);

    canvas->viewport = *viewport;
    Box picture = viewport->picture;
    Rect unit = {picture.left, picture.top, viewport->scale, viewport->scale};
    canvas->pen = (Pen){affine_onto(unit), viewport->scale, COLOR_WHITE, picture, .turned = false};
    canvas->report = (FrameReport){.texts = canvas->record.texts};
    canvas->record.bytes_used = 0;
    canvas->letters_to_spare = CANVAS_ALL_LETTERS;
    start_list(canvas);
}

void canvas_ration_letters(Canvas *canvas, int count)
{
    canvas->letters_to_spare = count;
}

const DrawList *canvas_list(const Canvas *canvas)
{
    return &canvas->frame->list;
}

FrameReport canvas_report(const Canvas *canvas)
{
    return canvas->report;
}

const MissingLetters *canvas_missing_letters(const Canvas *canvas)
{
    return shaper_missing(canvas->shaper);
}

void canvas_forget_missing_letters(Canvas *canvas)
{
    shaper_forget(canvas->shaper);
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->viewport.size.x, canvas->viewport.size.y};
}

void canvas_push(Canvas *canvas)
{
    REQUIRE(canvas->depth < CANVAS_MAX_DEPTH);
    canvas->saved[canvas->depth++] = canvas->pen;
}

void canvas_pop(Canvas *canvas)
{
    REQUIRE(canvas->depth > 0);
    canvas->pen = canvas->saved[--canvas->depth];
}

void canvas_translate(Canvas *canvas, Vec2 by)
{
    canvas->pen.to_pixels.origin = affine_point(&canvas->pen.to_pixels, by);
}

static void transform_about(Canvas *canvas, Vec2 pivot, Vec2 across, Vec2 down)
{
    Affine change = {across, down, {0, 0}};
    change.origin = vec2_subtract(pivot, affine_vector(&change, pivot));
    canvas->pen.to_pixels = affine_compose(&canvas->pen.to_pixels, change);
}

void canvas_scale(Canvas *canvas, Vec2 pivot, float across, float down)
{
    transform_about(canvas, pivot, vec2(across, 0), vec2(0, down));
}

void canvas_zoom(Canvas *canvas, Vec2 pivot, float factor)
{
    REQUIRE(factor > 0);
    canvas_scale(canvas, pivot, factor, factor);
    canvas->pen.text_scale *= factor;
}

void canvas_rotate(Canvas *canvas, Vec2 pivot, float radians)
{
    Vec2 across = vec2_polar(radians, 1);
    transform_about(canvas, pivot, across, vec2(-across.y, across.x));
}

void canvas_turn(Canvas *canvas, Vec2 pivot)
{
    Pen *pen = &canvas->pen;
    pen->to_pixels.origin =
        point_turned(canvas, affine_point(&pen->to_pixels, vec2_scale(pivot, 2)));
    pen->clip = box_turned(canvas, pen->clip);
    pen->turned = !pen->turned;
}

void canvas_fade(Canvas *canvas, float opacity)
{
    canvas->pen.tint = color_faded(canvas->pen.tint, opacity);
}

void canvas_tint(Canvas *canvas, Color tint)
{
    canvas->pen.tint = color_multiply(canvas->pen.tint, tint);
}

Box canvas_pixels_of(const Canvas *canvas, Rect area)
{
    const Affine *to_pixels = &canvas->pen.to_pixels;
    Vec2 first = affine_point(to_pixels, vec2(area.x, area.y));
    Vec2 last = affine_point(to_pixels, rect_point(area, 1, 1));
    if (!affine_is_upright(to_pixels) || first.x > last.x || first.y > last.y) {
        Affine place = affine_compose(to_pixels, affine_onto(area));
        Rect extent = affine_extent(&place);
        first = vec2(extent.x, extent.y);
        last = rect_point(extent, 1, 1);
    }
    return (Box){pixel_round(first.x), pixel_round(first.y), pixel_round(last.x),
                 pixel_round(last.y)};
}

void canvas_clip(Canvas *canvas, Rect area)
{
    Box clip = area.w > 0 && area.h > 0 ? canvas_pixels_of(canvas, area) : (Box){0};
    canvas->pen.clip = box_intersect(canvas->pen.clip, clip);
}

void draw_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color)
{
    const Affine *to_pixels = &canvas->pen.to_pixels;
    Vec2 corners[] = {affine_point(to_pixels, a), affine_point(to_pixels, b),
                      affine_point(to_pixels, c)};
    emit_triangle(canvas, corners, color);
}

void draw_rect(Canvas *canvas, Rect area, Color color)
{
    if (!(area.w > 0 && area.h > 0))
        return;
    if (affine_is_upright(&canvas->pen.to_pixels)) {
        emit_fill(canvas, canvas_pixels_of(canvas, area), color);
        return;
    }
    Vec2 top_right = rect_point(area, 1, 0), bottom_left = rect_point(area, 0, 1);
    draw_triangle(canvas, rect_point(area, 0, 0), top_right, bottom_left, color);
    draw_triangle(canvas, top_right, rect_point(area, 1, 1), bottom_left, color);
}

void draw_gradient(Canvas *canvas, Rect area, Color top, Color bottom)
{
    Patch strip = glyphs_gradient(&canvas->glyphs, (Shading){top, bottom});
    if (!strip.page)
        canvas->report.dropped++;
    else if (area.w > 0 && area.h > 0)
        emit_stretched(canvas, &strip, area);
}
