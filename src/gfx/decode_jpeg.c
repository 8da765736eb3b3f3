#include <setjmp.h>
#include <string.h>

#include "gfx/decode.h"
#include "gfx/jpeg_blocks.h"

#include <jerror.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, MOST_SCANS = 64 };

typedef struct {
    jmp_buf escape;
    Shrinker *wants_exif; /* NULL once it has had some */
} Client;

static void give_up(j_common_ptr jpeg)
{
    longjmp(((Client *)jpeg->client_data)->escape, 1);
}

/* The library would fill the rest of a file that was cut short with grey. */
static void heed_warning(j_common_ptr jpeg, int level)
{
    if (level < 0 && jpeg->err->msg_code == JWRN_JPEG_EOF)
        give_up(jpeg);
}

/* A scan may be a few bytes long, and still cost a pass over the whole picture. */
static void count_scans(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, MOST_SCANS);
}

static uint8_t next_byte(j_decompress_ptr jpeg)
{
    if (jpeg->src->bytes_in_buffer == 0)
        jpeg->src->fill_input_buffer(jpeg);
    jpeg->src->bytes_in_buffer--;
    return *jpeg->src->next_input_byte++;
}

/* The library would keep every such marker, in a list that it walks for each new one. */
static boolean read_exif(j_decompress_ptr jpeg)
{
    static const char heading[] = "Exif\0";
    Client *client = jpeg->client_data;
    uint8_t block[UINT16_MAX];
    int size = next_byte(jpeg) << 8;
    size += next_byte(jpeg) - (int)sizeof(uint16_t);
    for (int i = 0; i < size; i++)
        block[i] = next_byte(jpeg);
    if (client->wants_exif && size > (int)sizeof heading &&
        memcmp(block, heading, sizeof heading) == 0) {
        shrinker_heed_exif(client->wants_exif, block + sizeof heading,
                           (size_t)size - sizeof heading);
        client->wants_exif = NULL;
    }
    return TRUE;
}

/* A poster made for print has four inks. In Adobe's files, a byte is the light that one lets by. */
static void mix_inks(uint32_t *row, JDIMENSION width, bool is_adobes)
{
    for (JDIMENSION x = 0; x < width; x++) {
        uint32_t light = is_adobes ? row[x] : ~row[x];
        row[x] = pixel_scale(__builtin_bswap32(light) >> 8, pixel_alpha(light)) | PIXEL_BLACK;
    }
}

static bool read_rows(struct jpeg_decompress_struct *jpeg, Shrinker *shrinker, Error *cause)
{
    int longest = int_max((int)jpeg->image_width, (int)jpeg->image_height);
    bool inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->scale_num = (unsigned)int_min((shrinker->side * DCTSIZE - 1) / longest + 1, DCTSIZE);
    jpeg->scale_denom = DCTSIZE;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_EXT_BGRA;
    if (jpeg_has_multiple_scans(jpeg))
        jpeg_blocks_keep_within(jpeg, DECODE_BUDGET);
    jpeg_start_decompress(jpeg);
    if (!shrinker_begin(shrinker, (int)jpeg->output_width, (int)jpeg->output_height, cause))
        return false;
    uint32_t *row =
        jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * sizeof *row);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        if (inks)
            mix_inks(row, jpeg->output_width, jpeg->saw_Adobe_marker);
        shrinker_take(shrinker, row);
    }
    return true;
}

/* The caller owns `jpeg`, so that it is sound after a jump. */
static bool attempt(struct jpeg_decompress_struct *jpeg, FILE *file, int most_megapixels,
                    Shrinker *shrinker, Error *cause)
{
    static const struct jpeg_progress_mgr progress = {.progress_monitor = count_scans};
    if (setjmp(((Client *)jpeg->client_data)->escape)) {
        char message[JMSG_LENGTH_MAX];
        jpeg->err->format_message((j_common_ptr)jpeg, message);
        return error_set(cause, "%s", message);
    }
    jpeg_create_decompress(jpeg);
    jpeg_stdio_src(jpeg, file);
    jpeg_set_marker_processor(jpeg, EXIF_MARKER, read_exif);
    jpeg_read_header(jpeg, TRUE);
    ((Client *)jpeg->client_data)->wants_exif = NULL; /* too late to turn the picture */
    jpeg->progress =
        memcpy(jpeg->mem->alloc_small((j_common_ptr)jpeg, JPOOL_IMAGE, sizeof progress), &progress,
               sizeof progress);
    return decode_size_is_allowed(jpeg->image_width, jpeg->image_height, most_megapixels, cause) &&
           (!shrinker || read_rows(jpeg, shrinker, cause));
}

bool decode_jpeg(FILE *file, int most_megapixels, Shrinker *shrinker, Error *cause)
{
    struct jpeg_error_mgr errors;
    Client client = {.wants_exif = shrinker};
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &client};
    errors.error_exit = give_up;
    errors.emit_message = heed_warning;
    bool read = attempt(&jpeg, file, most_megapixels, shrinker, cause);
    jpeg_destroy_decompress(&jpeg);
    return read;
}
