/* An image that pixman can also draw on or from. Wrapping one allocates, so it is done once. */
#pragma once

#include <pixman.h>

#include "gfx/image.h"

typedef struct {
    Image image;
    pixman_image_t *pixman;
} Surface;

/* The caller releases the result with pixman_image_unref(). */
static inline pixman_image_t *surface_wrap(const Image *image)
{
    pixman_image_t *wrapped =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, image->width, image->height, image->pixels,
                                 image->width * (int)sizeof *image->pixels);
    REQUIRE(wrapped != NULL);
    return wrapped;
}

static inline Surface surface_create(int width, int height)
{
    Image image = image_create(width, height);
    return (Surface){image, surface_wrap(&image)};
}

static inline void surface_destroy(Surface *surface)
{
    if (surface->pixman)
        pixman_image_unref(surface->pixman);
    surface->pixman = NULL;
    image_destroy(&surface->image);
}
