/* The layouts are those of sqlite.org/fileformat2.html. */
#include "store/image.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "store/soundness.h"

enum { LARGEST_FILE = IMAGE_MOST_MIB << 20, SMALLEST_PAGE = 512, LARGEST_PAGE = 65536 };

/* The database's header. */
enum { WRITE_FORMAT_AT = 18, READ_FORMAT_AT = 19, SCHEMA_FORMAT_AT = 44, APPLICATION_AT = 68 };
enum { ROLLBACK_FORMAT = 1, LOG_FORMAT = 2, NEWEST_SCHEMA_FORMAT = 4 };

/* The log's header, and each frame's, which a page follows. */
enum { LOG_PAGE_SIZE_AT = 8, LOG_SALT_AT = 16, LOG_SUM_AT = 24, LOG_HEADER_SIZE = 32 };
enum { FRAME_PAGES_AT = 4, FRAME_SALT_AT = 8, FRAME_SUM_AT = 16, FRAME_HEADER_SIZE = 24 };
enum { SALT_SIZE = 8 };

typedef struct {
    uint32_t first, second;
} Checksum;

typedef struct {
    Image file;
    bool big_endian;
    size_t page_size, frames;
} Log;

static uint32_t word_at(const unsigned char *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static bool is_foreign(int file)
{
    unsigned char id[sizeof(uint32_t)];
    return pread(file, id, sizeof id, APPLICATION_AT) == sizeof id && word_at(id) != APPLICATION_ID;
}

static bool read_opened(Image *image, int file)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    if (status.st_size > LARGEST_FILE ||
        !(image->bytes = sqlite3_malloc64((size_t)status.st_size + 1))) {
        errno = status.st_size > LARGEST_FILE ? EFBIG : ENOMEM;
        return false;
    }
    while (image->size < (size_t)status.st_size) {
        ssize_t got =
            TEMP_FAILURE_RETRY(pread(file, image->bytes + image->size,
                                     (size_t)status.st_size - image->size, (off_t)image->size));
        if (got == 0)
            errno = EIO;
        if (got <= 0)
            return false;
        image->size += (size_t)got;
    }
    return true;
}

static bool read_whole(Image *image, const char *path, bool only_if_ours)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return false;
    bool good = (only_if_ours && is_foreign(file)) || read_opened(image, file);
    int cause = errno;
    close(file);
    errno = cause;
    return good;
}

static Checksum stored_sum(const unsigned char *at)
{
    return (Checksum){word_at(at), word_at(at + 4)};
}

static Checksum add_up(const Log *log, Checksum sum, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += 8) {
        uint32_t a = word_at(bytes + i);
        uint32_t b = word_at(bytes + i + 4);
        sum.first += (log->big_endian ? a : __builtin_bswap32(a)) + sum.second;
        sum.second += (log->big_endian ? b : __builtin_bswap32(b)) + sum.first;
    }
    return sum;
}

static bool sum_is_at(Checksum sum, const unsigned char *at)
{
    return sum.first == stored_sum(at).first && sum.second == stored_sum(at).second;
}

static bool read_log_header(Log *log)
{
    const unsigned char *header = log->file.bytes;
    log->big_endian = word_at(header) & 1;
    log->page_size = word_at(header + LOG_PAGE_SIZE_AT);
    if (!sum_is_at(add_up(log, (Checksum){0}, header, LOG_SUM_AT), header + LOG_SUM_AT) ||
        log->page_size < SMALLEST_PAGE || log->page_size > LARGEST_PAGE ||
        log->page_size % SMALLEST_PAGE != 0)
        return false;
    log->frames = (log->file.size - LOG_HEADER_SIZE) / (FRAME_HEADER_SIZE + log->page_size);
    return true;
}

static const unsigned char *frame_at(const Log *log, size_t index)
{
    return log->file.bytes + LOG_HEADER_SIZE + index * (FRAME_HEADER_SIZE + log->page_size);
}

/* The database's size after the transaction that this frame ends, or 0 if it ends none. */
static uint32_t pages_after(const Log *log, size_t index)
{
    return word_at(frame_at(log, index) + FRAME_PAGES_AT);
}

/* Whether a frame follows from the one before. Those left from an earlier log have another salt. */
static bool frame_is_sound(const Log *log, size_t index)
{
    const unsigned char *frame = frame_at(log, index);
    Checksum sum = stored_sum(index == 0 ? log->file.bytes + LOG_SUM_AT
                                         : frame_at(log, index - 1) + FRAME_SUM_AT);
    sum = add_up(log, add_up(log, sum, frame, FRAME_SALT_AT), frame + FRAME_HEADER_SIZE,
                 log->page_size);
    return word_at(frame) != 0 && sum_is_at(sum, frame + FRAME_SUM_AT) &&
           memcmp(frame + FRAME_SALT_AT, log->file.bytes + LOG_SALT_AT, SALT_SIZE) == 0;
}

/* A log is written over the one before, whose frames show through where a write was torn. Both
 * halves of their salt differ, whereas a bad bit changes one. */
static bool ends_a_transaction(const Log *log, size_t index)
{
    Checksum salt = stored_sum(frame_at(log, index) + FRAME_SALT_AT);
    Checksum own = stored_sum(log->file.bytes + LOG_SALT_AT);
    return pages_after(log, index) != 0 && (salt.first == own.first || salt.second == own.second);
}

/* A power cut can tear only the last transaction, since each is synced before the next begins. */
static bool goes_on_after(const Log *log, size_t bad_frame)
{
    bool ended = false;
    for (size_t i = bad_frame; i < log->frames; i++) {
        if (ended && frame_is_sound(log, i))
            return true;
        ended |= ends_a_transaction(log, i);
    }
    return false;
}

static bool play_frames(Image *image, const Log *log, size_t count)
{
    uint64_t size = (uint64_t)pages_after(log, count - 1) * log->page_size;
    unsigned char *bytes = size <= LARGEST_FILE ? sqlite3_realloc64(image->bytes, size) : NULL;
    if (!bytes) {
        errno = ENOMEM;
        return false;
    }
    if (size > image->size)
        memset(bytes + image->size, 0, (size_t)size - image->size);
    image->bytes = bytes;
    image->size = (size_t)size;
    for (size_t i = 0; i < count; i++) {
        uint64_t offset = (uint64_t)(word_at(frame_at(log, i)) - 1) * log->page_size;
        if (offset < size)
            memcpy(bytes + offset, frame_at(log, i) + FRAME_HEADER_SIZE, log->page_size);
    }
    return true;
}

static bool play_log(Image *image, Log *log)
{
    if (log->file.size <= LOG_HEADER_SIZE)
        return true;
    if (!read_log_header(log)) {
        /* Zeros are a header that never reached the disk, and so neither did a transaction. */
        image->log_is_broken = word_at(log->file.bytes) != 0;
        return true;
    }
    size_t sound = 0;
    size_t finished = 0;
    for (; sound < log->frames && frame_is_sound(log, sound); sound++) {
        if (pages_after(log, sound) != 0)
            finished = sound + 1;
    }
    image->log_is_broken = goes_on_after(log, sound);
    return finished == 0 || play_frames(image, log, finished);
}

bool image_read(Image *image, const char *path)
{
    *image = (Image){0};
    Log log = {0};
    bool good =
        (read_whole(&log.file, path_with_suffix(path, "-wal").text, false) || errno == ENOENT) &&
        read_whole(image, path, log.file.size == 0) && play_log(image, &log);
    int cause = errno;
    sqlite3_free(log.file.bytes);
    if (!good)
        sqlite3_free(image->bytes);
    errno = cause;
    return good;
}

bool image_rewrite_log(const char *path)
{
    int file = open(path_with_suffix(path, "-wal").text, O_RDWR | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT;
    Image log = {0};
    bool good = read_opened(&log, file);
    for (size_t done = 0; good && done < log.size;) {
        ssize_t written =
            TEMP_FAILURE_RETRY(pwrite(file, log.bytes + done, log.size - done, (off_t)done));
        good = written > 0;
        done += (size_t)written;
    }
    good = good && (log.size == 0 || fsync(file) == 0);
    int cause = errno;
    sqlite3_free(log.bytes);
    close(file);
    errno = cause;
    return good;
}

bool image_has_header(const Image *image)
{
    return image->size >= IMAGE_HEADER_SIZE && image->bytes[WRITE_FORMAT_AT] <= LOG_FORMAT &&
           image->bytes[READ_FORMAT_AT] <= LOG_FORMAT &&
           word_at(image->bytes + SCHEMA_FORMAT_AT) <= NEWEST_SCHEMA_FORMAT;
}

void image_leave_log_mode(Image *image)
{
    image->bytes[WRITE_FORMAT_AT] = image->bytes[READ_FORMAT_AT] = ROLLBACK_FORMAT;
}
