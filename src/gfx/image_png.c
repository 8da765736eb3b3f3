#include "gfx/image.h"

#include <png.h>

#include "base/files.h"
#include "base/memory.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a pixel's bytes are B, G, R, A");

enum { LONGEST_SIDE = 16384, MOST_PIXELS = 32 << 20, LARGEST_FILE = 64 << 20, RGB_BYTES = 3 };

static void premultiply(Image *image)
{
    const uint32_t *end = image_row(image, image->height);
    for (uint32_t *pixel = image->pixels; pixel < end; pixel++)
        *pixel = pixel_scale(*pixel | PIXEL_BLACK, pixel_alpha(*pixel));
}

static bool decode(Image *image, const char *bytes, size_t size, const char *path, Error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes, size))
        return error_at(error, path, 0, "%s", png.message);
    if (png.width > LONGEST_SIDE || png.height > LONGEST_SIDE ||
        png.width * png.height > MOST_PIXELS) {
        png_image_free(&png);
        return error_at(error, path, 0, "too large: at most 32 megapixels, 16384 pixels a side");
    }
    png.format = PNG_FORMAT_BGRA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    *image = image_create((int)png.width, (int)png.height);
    if (!png_image_finish_read(&png, NULL, image->pixels, 0, NULL)) {
        image_destroy(image);
        return error_at(error, path, 0, "%s", png.message);
    }
    premultiply(image);
    return true;
}

bool image_read_png(Image *image, const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, LARGEST_FILE, &size, error);
    bool read = bytes && decode(image, bytes, size, path, error);
    free(bytes);
    return read;
}

bool image_write_png(const Image *image, const char *path, Error *error)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *bytes = memory_zeroed(count * RGB_BYTES);
    for (size_t i = 0; i < count; i++) {
        bytes[i * RGB_BYTES] = (uint8_t)(image->pixels[i] >> 16);
        bytes[i * RGB_BYTES + 1] = (uint8_t)(image->pixels[i] >> 8);
        bytes[i * RGB_BYTES + 2] = (uint8_t)image->pixels[i];
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    bool written = png_image_write_to_file(&png, path, 0, bytes, 0, NULL);
    free(bytes);
    return written || error_at(error, path, 0, "%s", png.message);
}
