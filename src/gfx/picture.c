#include "gfx/picture.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gfx/decode.h"
#include "lang/mark.h"

#define CARD 0xFFFFFAF0U

enum { SIGNATURE_SIZE = 12, BOX_TYPE_AT = 4 };
enum { CARD_MARGINS_A_SIDE = 10, DARK = 110, CLEAR_ONE_IN = 20 };

static bool decode(FILE *file, Shrinker *shrinker, Error *cause)
{
    struct stat status;
    char start[SIGNATURE_SIZE + 1] = "";
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode))
        return error_set(cause, TR_MESSAGE("not a regular file"));
    if (status.st_size > (off_t)PICTURE_MOST_MEGABYTES * DECODE_MEGA)
        return error_set(cause, TR_MESSAGE("too large: over the limit of %d MB"),
                         PICTURE_MOST_MEGABYTES);
    if (pread(fileno(file), start, SIGNATURE_SIZE, 0) < 0)
        return error_set(cause, "%s", strerror(errno));
    if (memcmp(start, "\x89PNG", strlen("\x89PNG")) == 0)
        return decode_png(file, PICTURE_MOST_PNG_MEGAPIXELS, shrinker, cause);
    if (memcmp(start, "\xFF\xD8", strlen("\xFF\xD8")) == 0)
        return decode_jpeg(file, PICTURE_MOST_JPEG_MEGAPIXELS, shrinker, cause);
    if (strstr(start + BOX_TYPE_AT, "ftyphe") || strstr(start + BOX_TYPE_AT, "ftypmif"))
        return error_set(
            cause, TR_MESSAGE("a HEIC photo; open it and save it as a JPEG, or on an iPhone set "
                              "Camera, Formats to Most Compatible"));
    return error_set(cause, TR_MESSAGE("Not a PNG or JPEG picture; open it and save it as one"));
}

/* It is opened without waiting, since it could be a pipe. */
static bool decode_file(const char *path, Shrinker *shrinker, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return error_at(error, path, 0, "%s", strerror(errno));
    FILE *file = fdopen(descriptor, "rb");
    REQUIRE(file != NULL);
    Error cause;
    bool good = decode(file, shrinker, &cause);
    fclose(file);
    return good || error_at(error, path, 0, "%s", cause.text);
}

bool picture_check(const char *path, Error *error)
{
    return decode_file(path, NULL, error);
}

bool picture_read(Image *image, const char *path, int side, Error *error)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    Shrinker shrinker = {.side = int_min(side, PICTURE_LONGEST_SIDE)};
    pthread_mutex_lock(&turn);
    bool read = decode_file(path, &shrinker, error);
    pthread_mutex_unlock(&turn);
    *image = shrinker_end(&shrinker);
    if (!read)
        image_destroy(image);
    return read;
}

/* By each pixel's brightest channel, weighed so that a strong red shows and a strong blue does not.
 */
static bool is_dark_on_nothing(const Image *image)
{
    int64_t light = 0, cover = 0, whole = (int64_t)image->width * image->height * UINT8_MAX;
    const uint32_t *end = image_row(image, image->height);
    for (const uint32_t *pixel = image->pixels; pixel < end; pixel++) {
        int red = (int)(*pixel >> 16 & 0xFF), green = (int)(*pixel >> 8 & 0xFF);
        light += int_max(int_max(red * 2 / 3, green), (int)(*pixel & 0xFF) / 3);
        cover += pixel_alpha(*pixel);
    }
    return whole - cover > whole / CLEAR_ONE_IN && light * UINT8_MAX < cover * DARK;
}

void picture_mount(Image *image)
{
    if (!is_dark_on_nothing(image))
        return;
    int margin = int_min(int_min(image->width, image->height), PICTURE_LONGEST_SIDE / 4) /
                 CARD_MARGINS_A_SIDE;
    Image card = image_create(image->width + 2 * margin, image->height + 2 * margin);
    image_fill(&card, image_box(&card), CARD);
    for (int y = 0; y < image->height; y++) {
        const uint32_t *from = image_row(image, y);
        uint32_t *to = image_row(&card, y + margin) + margin;
        for (int x = 0; x < image->width; x++)
            to[x] = from[x] + pixel_scale(CARD, UINT8_MAX - pixel_alpha(from[x]));
    }
    image_destroy(image);
    *image = card;
}
