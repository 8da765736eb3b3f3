/* A database that no program has open, as plain bytes. For use inside store/.
 *
 * SQLite cannot read a write-ahead log without writing beside it, reports some failed reads as
 * corruption, and drops in silence whatever follows a bad frame of the log. So a file at rest is
 * read here, and SQLite sees only the result. */
#pragma once

#include "base/error.h"

enum { IMAGE_HEADER_SIZE = 100, IMAGE_MOST_MIB = 512 };

typedef struct {
    unsigned char *bytes; /* from sqlite3_malloc64 */
    size_t size;
    bool log_is_broken; /* it held finished transactions that cannot be read */
} Image;

/* The file with its log played in. Fails, with errno set, only if the system cannot read them, or
 * with EFBIG. Some other program's file, however large, is left unread and gives no bytes.
 * Closing a file drops a process's locks on it, so this process must not have it open either. */
bool image_read(Image *image, const char *path);

/* Writes the log over itself, and syncs it. After a failed sync Linux goes on showing bytes that it
 * will never store, and a log with such a hole would later be played in only half. Sets errno. */
bool image_rewrite_log(const char *path);

/* Whether it has a header that SQLite can both read and write by. */
bool image_has_header(const Image *image);

/* Makes it a file that needs no side files. */
void image_leave_log_mode(Image *image);
