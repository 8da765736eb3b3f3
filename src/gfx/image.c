#include "gfx/image.h"

#include <pixman.h>
#include <string.h>

#include "base/memory.h"

enum { FILTER_PHASE_BITS = 9, CACHE_LINE_PIXELS = 16, ROWS_AHEAD = 6 };

Image image_create(int width, int height)
{
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height * sizeof(uint32_t))};
}

void image_destroy(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

bool image_is_opaque(const Image *image)
{
    uint32_t all = PIXEL_WHITE;
    for (size_t i = 0; i < image_bytes(image) / sizeof all; i++)
        all &= image->pixels[i];
    return pixel_alpha(all) == UINT8_MAX;
}

void image_fill(Image *image, Box box, uint32_t pixel)
{
    pixman_fill(image->pixels, image->width, 32, box.left, box.top, box_width(box), box_height(box),
                pixel);
}

void image_prefetch(const Image *image, Box box)
{
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = box.left; x < box.right; x += CACHE_LINE_PIXELS)
            __builtin_prefetch(row + x);
        __builtin_prefetch(row + box.right - 1);
        __asm__ volatile(""); /* or GCC drops the loops, as having no effect */
    }
}

void image_copy(Image *to, int x, int y, const Image *from, Box box)
{
    int width = box_width(box), height = box_height(box);
    image_prefetch(from, box_at(box.left, box.top, width, int_min(height, ROWS_AHEAD)));
    for (int row = 0; row < height; row++) {
        if (row + ROWS_AHEAD < height)
            image_prefetch(from, box_at(box.left, box.top + row + ROWS_AHEAD, width, 1));
        memcpy(image_row(to, y + row) + x, image_row(from, box.top + row) + box.left,
               (size_t)width * sizeof *to->pixels);
    }
}

void image_extend_edges(Image *image, Box box)
{
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = image_row(image, y);
        row[box.left - 1] = row[box.left];
        row[box.right] = row[box.right - 1];
    }
    int left = box.left - 1, width = box_width(box) + 2;
    image_copy(image, left, box.top - 1, image, box_at(left, box.top, width, 1));
    image_copy(image, left, box.bottom, image, box_at(left, box.bottom - 1, width, 1));
}

/* Shrinking averages the area that each new pixel covers, as drawing at that size would. */
static void set_resizing_filter(pixman_image_t *source, pixman_fixed_t x, pixman_fixed_t y)
{
    if (x <= pixman_fixed_1 && y <= pixman_fixed_1) {
        pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
        return;
    }
    int count = 0;
    pixman_fixed_t *kernel = pixman_filter_create_separable_convolution(
        &count, x, y, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX,
        FILTER_PHASE_BITS, FILTER_PHASE_BITS);
    pixman_image_set_filter(source, PIXMAN_FILTER_SEPARABLE_CONVOLUTION, kernel, count);
    free(kernel);
}

static pixman_image_t *wrap(const Image *image)
{
    pixman_image_t *wrapped =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, image->width, image->height, image->pixels,
                                 image->width * (int)sizeof *image->pixels);
    REQUIRE(wrapped != NULL);
    return wrapped;
}

Image image_resize(const Image *image, int width, int height)
{
    Image resized = image_create(width, height);
    pixman_image_t *source = wrap(image), *target = wrap(&resized);
    pixman_fixed_t step_x = pixman_double_to_fixed((double)image->width / width);
    pixman_fixed_t step_y = pixman_double_to_fixed((double)image->height / height);
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, step_x, step_y);
    pixman_image_set_transform(source, &transform);
    pixman_image_set_repeat(source, PIXMAN_REPEAT_PAD);
    set_resizing_filter(source, step_x, step_y);
    pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, target, 0, 0, 0, 0, 0, 0, width, height);
    pixman_image_unref(source);
    pixman_image_unref(target);
    return resized;
}
