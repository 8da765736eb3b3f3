#include "measure.h"

#include "gfx/atlas.h"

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

Box measure_opaque(const Image *image)
{
    int heights[ATLAS_PAGE_SIZE + 1] = {0};
    Box best = {0};
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            heights[x] = pixel_alpha(row[x]) == UINT8_MAX ? heights[x] + 1 : 0;
        Box box = largest_under(heights, image->width + 1, y + 1);
        if (box_area(box) > box_area(best))
            best = box;
    }
    return best;
}
