#include "pack.h"

#include "base/memory.h"
#include "measure.h"

#include <limits.h>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

enum {
    GUTTER = 1,
    BREADTH_STEP = 8,
    SMALLEST_LEVEL = 4, /* pixels */
};

/* One level of one sprite, waiting for its place. */
typedef struct {
    Image image;
    Box visible;
    SpriteCut *cut;
} Piece;

static int cut_levels(Piece *pieces, Sprite *sprite, const Drawing *drawing, float scale)
{
    *sprite = (Sprite){.id = drawing->id, .width = drawing->width, .height = drawing->height};
    const Image *larger = &drawing->image;
    for (int level = 0; level < SPRITE_MAX_LEVELS && drawing->sizes[level] > 0; level++) {
        float level_scale = scale * drawing->sizes[level];
        int width = svg_pixels(drawing->width, level_scale);
        int height = svg_pixels(drawing->height, level_scale);
        if (level > 0 && (width < SMALLEST_LEVEL || height < SMALLEST_LEVEL))
            break;
        Image image = image_resize(larger, width, height);
        pieces[level] = (Piece){image, measure_visible(&image), &sprite->levels[level]};
        larger = &pieces[level].image;
        sprite->level_count++;
    }
    return sprite->level_count;
}

static void transpose(stbrp_rect *rects, int count)
{
    for (stbrp_rect *rect = rects; rect < rects + count; rect++) {
        stbrp_rect old = *rect;
        rect->x = old.y;
        rect->y = old.x;
        rect->w = old.h;
        rect->h = old.w;
    }
}

/* A page is filled downwards within a width, or sideways within a height. */
typedef struct {
    int breadth;
    bool sideways;
} Filling;

/* Places what fits. Returns the extent used, and the area placed. */
static Box try_filling(stbrp_rect *rects, int count, Filling filling, int *placed)
{
    const int tallest = ATLAS_PAGE_SIZE - ATLAS_WHITE_SIZE;
    stbrp_context context;
    stbrp_node nodes[ATLAS_PAGE_SIZE];
    stbrp_init_target(&context,
                      filling.sideways ? int_min(filling.breadth, tallest) : filling.breadth,
                      filling.sideways ? ATLAS_PAGE_SIZE : tallest, nodes, filling.breadth);
    if (filling.sideways)
        transpose(rects, count);
    stbrp_pack_rects(&context, rects, count);
    if (filling.sideways)
        transpose(rects, count);
    Box extent = box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE);
    *placed = 0;
    for (stbrp_rect *rect = rects; rect < rects + count; rect++) {
        if (!rect->was_packed)
            continue;
        rect->y += ATLAS_WHITE_SIZE;
        extent = box_union(extent, box_at(rect->x, rect->y, rect->w, rect->h));
        *placed += rect->w * rect->h;
    }
    return extent;
}

/* Places as much as a page takes, on the smallest page that takes it. */
static Box lay_out_page(stbrp_rect *rects, int count)
{
    Filling best = {ATLAS_PAGE_SIZE, false};
    int best_area = INT_MAX, most_placed = 0, placed = 0;
    for (int breadth = ATLAS_PAGE_SIZE; breadth > 0; breadth -= BREADTH_STEP) {
        for (int sideways = 0; sideways < 2; sideways++) {
            Filling filling = {breadth, sideways};
            int area = box_area(try_filling(rects, count, filling, &placed));
            if (placed > most_placed || (placed == most_placed && area < best_area)) {
                best = filling;
                best_area = area;
                most_placed = placed;
            }
        }
    }
    return try_filling(rects, count, best, &placed);
}

static void paste(Atlas *atlas, const Piece *piece, int x, int y)
{
    Image *page = &atlas->pages[atlas->page_count];
    int left = x - piece->visible.left, top = y - piece->visible.top;
    Box opaque = measure_opaque(&piece->image);
    *piece->cut = (SpriteCut){
        .page = atlas->page_count,
        .whole = box_at(left, top, piece->image.width, piece->image.height),
        .kept = box_at(x, y, box_width(piece->visible), box_height(piece->visible)),
        .opaque =
            box_at(left + opaque.left, top + opaque.top, box_width(opaque), box_height(opaque)),
    };
    image_copy(page, x, y, &piece->image, piece->visible);
    image_extend_edges(page, piece->cut->kept);
    Silhouette silhouette = measure_silhouette(page, piece->cut->kept);
    if (box_is_empty(silhouette.solid[0]) && box_is_empty(silhouette.clear[0]))
        return;
    piece->cut->silhouette = atlas->silhouette_count;
    atlas->silhouettes[atlas->silhouette_count++] = silhouette;
}

/* Adds a page. Returns how many rectangles are left, moved to the front. */
static int fill_page(Atlas *atlas, const Piece *pieces, stbrp_rect *rects, int count)
{
    Box extent = lay_out_page(rects, count);
    Image *page = &atlas->pages[atlas->page_count];
    *page = image_create(extent.right, extent.bottom);
    image_fill(page, box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE), PIXEL_WHITE);
    int left_over = 0;
    for (int i = 0; i < count; i++) {
        if (rects[i].was_packed)
            paste(atlas, &pieces[rects[i].id], rects[i].x + GUTTER, rects[i].y + GUTTER);
        else
            rects[left_over++] = rects[i];
    }
    atlas->page_count++;
    return left_over;
}

bool pack_atlas(Atlas *atlas, const Drawing *drawings, int count, float scale)
{
    *atlas = (Atlas){.sprite_count = count,
                     .sprites = memory_zeroed(count * sizeof(Sprite)),
                     .silhouette_count = 1,
                     .silhouettes = memory_zeroed(ATLAS_MAX_SILHOUETTES * sizeof(Silhouette))};
    Piece *pieces = memory_zeroed(count * SPRITE_MAX_LEVELS * sizeof *pieces);
    stbrp_rect *rects = memory_zeroed(count * SPRITE_MAX_LEVELS * sizeof *rects);
    int piece_count = 0;
    for (int i = 0; i < count; i++)
        piece_count += cut_levels(pieces + piece_count, &atlas->sprites[i], &drawings[i], scale);
    for (int i = 0; i < piece_count; i++)
        rects[i] = (stbrp_rect){.id = i,
                                .w = box_width(pieces[i].visible) + 2 * GUTTER,
                                .h = box_height(pieces[i].visible) + 2 * GUTTER};
    int waiting = piece_count;
    while (waiting > 0 && atlas->page_count < ATLAS_MAX_PAGES)
        waiting = fill_page(atlas, pieces, rects, waiting);
    for (int i = 0; i < piece_count; i++)
        image_destroy(&pieces[i].image);
    free(pieces);
    free(rects);
    return waiting == 0;
}
