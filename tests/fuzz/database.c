/* SQLite's write-ahead log, which the store reads for itself. */
#include <endian.h>
#include <sqlite3.h>
#include <string.h>

#include "base/common.h"
#include "fuzz/fuzz.h"
#include "store/image.h"
#include "store/soundness.h"

enum { PAGE = 512, LOG_HEADER = 32, LOG_SUM_AT = 24, FRAME_HEADER = 24, FRAME_SUM_AT = 16 };
enum { PAGES_AT = 4, SUMMED_OF_FRAME = 8, APPLICATION_WORD = 17 };

static void add_up(uint32_t sum[2], const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += 2 * sizeof *sum) {
        uint32_t words[2];
        memcpy(words, bytes + at, sizeof words);
        sum[0] += words[0] + sum[1];
        sum[1] += words[1] + sum[0];
    }
}

/* Only where it is zero, so that a wrong one can be tried too. */
static void fill_in(char *at, const uint32_t sum[2])
{
    if (!*at)
        memcpy(at, (uint32_t[]){htobe32(sum[0]), htobe32(sum[1])}, 2 * sizeof *sum);
}

READER(log)
{
    static bool has_database;
    uint32_t first_page[PAGE / sizeof(uint32_t)] = {[APPLICATION_WORD] = htobe32(APPLICATION_ID)};
    has_database = has_database || file_write("db", first_page, PAGE, &(Error){""});
    uint32_t sum[2] = {0};
    if (input.size >= LOG_HEADER) {
        add_up(sum, input.text, LOG_SUM_AT);
        fill_in(input.text + LOG_SUM_AT, sum);
    }
    for (size_t at = LOG_HEADER; at + FRAME_HEADER + PAGE <= input.size;
         at += FRAME_HEADER + PAGE) {
        char *frame = input.text + at;
        frame[PAGES_AT + 1] = frame[PAGES_AT + 2] = 0; /* a size is small, or past the limit */
        add_up(sum, frame, SUMMED_OF_FRAME);
        add_up(sum, frame + FRAME_HEADER, PAGE);
        fill_in(frame + FRAME_SUM_AT, sum);
    }
    fuzz_file("db-wal", input.text, input.size);
    Image image;
    if (!image_read(&image, "db"))
        return;
    REQUIRE(image.size > 0 && image.size % PAGE == 0);
    if (image_has_header(&image))
        image_leave_log_mode(&image);
    sqlite3_free(image.bytes);
}
