#include "measure.h"

#include "base/memory.h"
#include "gfx/atlas.h"

#include <string.h>

enum {
    LEAST_BOX_AREA = 150,
    LEAST_BOX_SHARE = 100, /* of the picture */
};

/* Which pixels of a box of an image are of some kind. */
typedef struct {
    Box box;
    bool *cells;
} Stencil;

Box measure_visible(const Image *image)
{
    Box visible = {0};
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = image_row(image, y);
        int left = 0, right = image->width;
        while (left < right && row[left] == 0)
            left++;
        while (left < right && row[right - 1] == 0)
            right--;
        if (left < right)
            visible = box_union(visible, box_at(left - 1, y - 1, right - left + 2, 3));
    }
    return box_is_empty(visible) ? box_at(0, 0, 1, 1) : box_intersect(visible, image_box(image));
}

/* The largest rectangle under a histogram whose bars stand on `bottom` and end with a zero. */
static Box largest_under(const int *heights, int count, int bottom)
{
    int rising[ATLAS_PAGE_SIZE + 1] = {0}, depth = 0;
    Box best = {0};
    for (int x = 0; x < count; x++) {
        while (depth > 0 && heights[rising[depth - 1]] >= heights[x]) {
            int height = heights[rising[--depth]];
            int left = depth > 0 ? rising[depth - 1] + 1 : 0;
            if ((x - left) * height > box_area(best))
                best = box_at(left, bottom - height, x - left, height);
        }
        rising[depth++] = x;
    }
    return best;
}

static bool *stencil_at(const Stencil *stencil, int x, int y)
{
    return stencil->cells + (y - stencil->box.top) * box_width(stencil->box) + x -
           stencil->box.left;
}

/* Those that have this alpha and, if they have none, add no light; as have all within `margin`. */
static Stencil stencil_of(const Image *image, Box box, unsigned alpha, int margin)
{
    Stencil stencil = {box, memory_zeroed((size_t)box_area(box))};
    uint32_t bits = alpha == 0 ? PIXEL_WHITE : PIXEL_BLACK, wanted = alpha << 24;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            uint32_t unlike = 0;
            for (int row = y - margin; row <= y + margin && !unlike; row++)
                for (int column = x - margin; column <= x + margin; column++)
                    unlike |= (image_row(image, row)[column] & bits) ^ wanted;
            *stencil_at(&stencil, x, y) = !unlike;
        }
    }
    return stencil;
}

static Box largest_in(const Stencil *stencil)
{
    int heights[ATLAS_PAGE_SIZE + 1] = {0}, width = box_width(stencil->box);
    Box best = {0};
    for (int y = stencil->box.top; y < stencil->box.bottom; y++) {
        const bool *row = stencil_at(stencil, stencil->box.left, y);
        for (int x = 0; x < width; x++)
            heights[x] = row[x] ? heights[x] + 1 : 0;
        Box box = largest_under(heights, width + 1, y + 1);
        if (box_area(box) > box_area(best))
            best = box_at(stencil->box.left + box.left, box.top, box_width(box), box_height(box));
    }
    return best;
}

Box measure_opaque(const Image *image)
{
    Stencil stencil = stencil_of(image, image_box(image), UINT8_MAX, 0);
    Box best = largest_in(&stencil);
    free(stencil.cells);
    return best;
}

static void find_boxes(Box *boxes, const Image *page, Box kept, unsigned alpha)
{
    Stencil stencil = stencil_of(page, kept, alpha, 1);
    int least = int_max(LEAST_BOX_AREA, box_area(kept) / LEAST_BOX_SHARE);
    for (int i = 0; i < SILHOUETTE_BOXES; i++) {
        Box box = largest_in(&stencil);
        if (box_area(box) < least)
            break;
        boxes[i] = box;
        for (int y = box.top; y < box.bottom; y++)
            memset(stencil_at(&stencil, box.left, y), 0, (size_t)box_width(box));
    }
    free(stencil.cells);
}

Silhouette measure_silhouette(const Image *page, Box kept)
{
    Silhouette silhouette = {0};
    find_boxes(silhouette.solid, page, kept, UINT8_MAX);
    find_boxes(silhouette.clear, page, kept, 0);
    return silhouette;
}
