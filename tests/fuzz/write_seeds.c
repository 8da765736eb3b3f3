/* Writes the seeds that are not text, into the present folder, each named after its reader. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include "base/memory.h"
#include "config/wifi.h"
#include "fuzz/fuzz.h"
#include "game/record.h"
#include "game/replay.h"
#include "games/catalog.h"
#include "gfx/atlas.h"

enum { RUNS = 8, REPLAY_TICKS = 8, TICKS_APART = 170, LEVELS_APART = 9, SIDE = 18 };

static const uint8_t EXIF[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";

static FILE *begin_seed(const char *reader)
{
    static int count;
    FILE *file = fopen(label_format("%s-%d", reader, ++count).text, "wbe");
    REQUIRE(file);
    return file;
}

static void write_seed(const char *reader, const void *bytes, size_t size)
{
    FILE *file = begin_seed(reader);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static ByteWriter writer(void)
{
    static uint8_t bytes[SNAPSHOT_CAPACITY];
    return (ByteWriter){bytes, .capacity = sizeof bytes};
}

static void play(Run *run, Bot *const bots[MATCH_SEATS], int ticks, const char *reader,
                 void (*encode)(const Run *, ByteWriter *))
{
    while (run->tick < ticks && !run_has_ended(run))
        run_step_bots(run, bots);
    ByteWriter out = writer();
    encode(run, &out);
    write_seed(reader, out.bytes, out.size);
}

/* Games for one and matches, as bots leave them. */
static void write_game(uint8_t index)
{
    const Game *game = fuzz_game(index);
    Run *run = run_create(game);
    for (int32_t i = 0; i < RUNS; i++) {
        bool match = i % 3 == 2;
        int32_t levels = match ? 1 : game->levels.count > 0 ? game->levels.count : RUNS;
        GameSetup setup = {.seed = (uint32_t)i,
                           .level = 1 + i * LEVELS_APART % levels,
                           .opponent = match ? OPPONENT_PERSON : OPPONENT_NONE};
        if (!run_start(run, &setup, &(Error){""}))
            continue;
        Bot *bots[] = {bot_create_seated(run, 0, BOT_RANDOM, 1),
                       match ? bot_create_seated(run, 1, BOT_RANDOM, 2) : NULL};
        play(run, bots, (i + 1) * REPLAY_TICKS, "replay", replay_write);
        if (i > 1)
            run_discard_tape(run);
        play(run, bots, (i + 1) * TICKS_APART, "save", snapshot_write);
        bot_destroy(bots[0]);
        bot_destroy(bots[1]);
    }
    run_destroy(run);

    const GameProgress *kind = game->definition->progress;
    if (!kind)
        return;
    void *progress = memory_zeroed(kind->size);
    ByteWriter out = writer();
    bytes_put(&out, &index, 1);
    record_save(kind->fields, progress, &out);
    write_seed("progress", out.bytes, out.size);
    free(progress);
}

static void write_jpeg(J_COLOR_SPACE colours, bool progressive)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    FILE *file = begin_seed("picture");
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = SIDE;
    jpeg.input_components = 4;
    jpeg.in_color_space = colours == JCS_CMYK ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, colours);
    jpeg.optimize_coding = TRUE;
    if (progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    if (colours == JCS_GRAYSCALE)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, EXIF, sizeof EXIF);
    for (int y = 0; y < SIDE; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPLE[4 * SIDE]){(JSAMPLE)(y * y)}}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
}

static void write_png(int colours, int interlace)
{
    FILE *file = begin_seed("picture");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, 8, colours, interlace, 0, 0);
    if (interlace)
        png_set_eXIf_1(png, info, sizeof EXIF - sizeof "Exif\0", (png_bytep)EXIF + sizeof "Exif\0");
    png_write_info(png, info);
    for (int rows = png_set_interlace_handling(png) * SIDE; rows > 0; rows--)
        png_write_row(png, (png_byte[4 * SIDE]){0, 0, 0, UINT8_MAX});
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void write_atlas(int scales)
{
    Box box = box_at(2, 2, 3, 3);
    Sprite sprite = {.width = 3, .height = 3, .level_count = 1, .levels = {{0, box, box, box, 0}}};
    static Silhouette blank;
    Atlas atlas = {1, 1, 1, {image_create(SIDE, SIDE)}, &sprite, .silhouettes = &blank};
    FILE *file = begin_seed("atlas");
    while (scales-- > 0)
        atlas_write(&atlas, file);
    fclose(file);
    image_destroy(&atlas.pages[0]);
}

/* Three transactions of a page each. The harness fills in the checksums. */
static void write_log(void)
{
    enum { HEADER = 32, FRAME = 24 + 512, FRAMES = 3, PAGE_AT = 3, PAGES_AT = 7 };
    uint8_t log[HEADER + FRAMES * FRAME] = {0x37, 0x7F, 0x06, 0x82, 0, 0x2D, 0xE2, 0x18, 0, 0, 2};
    for (int i = 0; i < FRAMES; i++)
        log[HEADER + i * FRAME + PAGE_AT] = log[HEADER + i * FRAME + PAGES_AT] = (uint8_t)(i + 1);
    write_seed("log", log, sizeof log);
}

int main(void)
{
    static const WifiNetwork networks[] = {
        {"Bar", WIFI_KEPT, "gb"}, {"Café", "potatoes", "FR"}, {"Café", "", "FR"}};
    write_seed("request", networks, sizeof networks);
    for (uint8_t game = 0; game < catalog_games().count; game++)
        write_game(game);
    for (int variant = 0; variant < 2; variant++) {
        write_jpeg(JCS_YCbCr, variant);
        write_jpeg(variant ? JCS_CMYK : JCS_GRAYSCALE, !variant);
        write_png(variant ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGBA, variant);
        write_atlas(1 + variant);
    }
    write_log();
    return EXIT_SUCCESS;
}
