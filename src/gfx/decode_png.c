#include <png.h>
#include <stdlib.h>

#include "gfx/decode.h"
#include "lang/mark.h"

enum { LONGEST_SIDE = 65500, DEEPEST_PIXEL = 8, ROW_SLACK = 64 * 1024 };

typedef struct {
    png_structp png;
    png_infop info;
    Image rows;
    FILE *file;
    size_t allowance; /* of bytes from it */
} Reading;

static void give_up(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), TR_MESSAGE("a damaged PNG: %s"), message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

/* After the last row, the library would unpack all that is left, however much that comes to. */
static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Reading *reading = png_get_io_ptr(png);
    if (size > reading->allowance)
        png_error(png, "Too much image data");
    if (fread(bytes, 1, size, reading->file) != size)
        png_error(png, "Read Error");
    reading->allowance -= size;
}

/* An interlaced picture must be held whole. If it is too large for that, its last pass will do,
 * which has every odd row. */
static bool read_rows(Reading *reading, int width, int height, Shrinker *shrinker, Error *cause)
{
    png_structp png = reading->png;
    png_uint_32 exif_size = 0;
    png_bytep exif = NULL;
    if (png_get_eXIf_1(png, reading->info, &exif_size, &exif))
        shrinker_heed_exif(shrinker, exif, exif_size);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reading->info);
    Image *rows = &reading->rows;
    *rows = (Image){.width = width, .height = height};
    bool odd_rows_only = passes > 1 && image_bytes(rows) > DECODE_BUDGET;
    if (passes == 1 || odd_rows_only)
        rows->height = 1;
    rows->pixels = calloc(1, image_bytes(rows));
    if (!rows->pixels)
        return error_set(cause, TR_MESSAGE("too large for the memory that is free"));
    if (!shrinker_begin(shrinker, width, height, cause))
        return false;
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < height; y++) {
            uint32_t *row = image_row(rows, y % rows->height);
            reading->allowance = (size_t)width * DEEPEST_PIXEL + ROW_SLACK;
            png_read_row(png, (png_bytep)row, NULL);
            while (pass == passes && shrinker->rows_taken <= y &&
                   (!odd_rows_only || y % 2 == 1 || y == height - 1))
                shrinker_take(shrinker, row);
        }
    }
    return true;
}

/* The caller owns `reading`, so that it is sound after a jump. */
static bool attempt(Reading *reading, int most_megapixels, Shrinker *shrinker, Error *cause)
{
    if (setjmp(png_jmpbuf(reading->png)))
        return false;
    png_set_read_fn(reading->png, reading, read_bytes);
    png_set_user_limits(reading->png, LONGEST_SIDE, LONGEST_SIDE);
    png_set_keep_unknown_chunks(reading->png, PNG_HANDLE_CHUNK_NEVER,
                                (png_const_bytep) "zTXt\0iTXt\0tEXt\0iCCP\0sPLT", 5);
    png_read_info(reading->png, reading->info);
    png_uint_32 width = png_get_image_width(reading->png, reading->info);
    png_uint_32 height = png_get_image_height(reading->png, reading->info);
    return decode_size_is_allowed(width, height, most_megapixels, cause) &&
           (!shrinker || read_rows(reading, (int)width, (int)height, shrinker, cause));
}

bool decode_png(FILE *file, int most_megapixels, Shrinker *shrinker, Error *cause)
{
    Reading reading = {
        .png = png_create_read_struct(PNG_LIBPNG_VER_STRING, cause, give_up, ignore_warning),
        .file = file,
        .allowance = SIZE_MAX};
    reading.info = png_create_info_struct(reading.png);
    REQUIRE(reading.info != NULL);
    bool read = attempt(&reading, most_megapixels, shrinker, cause);
    png_destroy_read_struct(&reading.png, &reading.info, NULL);
    image_destroy(&reading.rows);
    return read;
}
