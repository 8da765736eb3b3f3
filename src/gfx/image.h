/* Pixels in memory, and PNG files. */
#pragma once

#include "base/error.h"
#include "gfx/box.h"

/* Premultiplied 0xAARRGGBB words, in rows from the top with no padding. */
typedef struct {
    int width, height;
    uint32_t *pixels;
} Image;

#define PIXEL_WHITE 0xFFFFFFFFU
#define PIXEL_BLACK 0xFF000000U

static inline uint32_t *image_row(const Image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

static inline size_t image_bytes(const Image *image)
{
    return (size_t)image->width * (size_t)image->height * sizeof *image->pixels;
}

static inline Box image_box(const Image *image)
{
    return box_at(0, 0, image->width, image->height);
}

static inline unsigned pixel_alpha(uint32_t pixel)
{
    return pixel >> 24;
}

/* Multiplies all four channels by factor / 255, rounding as pixman does. */
static inline uint32_t pixel_scale(uint32_t pixel, unsigned factor)
{
    const uint32_t lanes = 0x00FF00FFU, half = 0x00800080U;
    uint32_t even = (pixel & lanes) * factor + half;
    uint32_t odd = (pixel >> 8 & lanes) * factor + half;
    return ((even + (even >> 8 & lanes)) >> 8 & lanes) | ((odd + (odd >> 8 & lanes)) & ~lanes);
}

/* A transparent image. Its memory costs nothing until it is written. */
Image image_create(int width, int height);
void image_destroy(Image *image);

bool image_is_opaque(const Image *image);

void image_fill(Image *image, Box box, uint32_t pixel);

/* Starts to bring a box of pixels into the cache. Little survives there from frame to frame, and
 * rows lie too far apart for the processor to foresee, so it would wait for each in turn. */
void image_prefetch(const Image *image, Box box);

/* Copies `box` of `from` so that its corner lands on x, y. */
void image_copy(Image *to, int x, int y, const Image *from, Box box);

/* Repeats the outermost pixels of `box` one pixel outwards, so that filtering at its edge never
 * reads a neighbour. */
void image_extend_edges(Image *image, Box box);

/* A new image of another size, properly filtered. */
Image image_resize(const Image *image, int width, int height);

/* For tools: reads any kind of PNG of up to 32 megapixels. The operator's go through picture.h. */
bool image_read_png(Image *image, const char *path, Error *error);

/* Writes the colour channels, as a screen would show them. */
bool image_write_png(const Image *image, const char *path, Error *error);
