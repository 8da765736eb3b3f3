/* A state directory as other programs see it. All but restoring work while the cabinet runs. */
#pragma once

#include "base/files.h"
#include "store/rows.h"

/* Hands over every row as it stood at one moment; the replays only if asked. A directory in which
 * no cabinet has run yet has no rows. */
bool archive_read(const char *folder, bool with_replays, StoreRowHandler handler, void *user,
                  Error *error);

enum {
    ARCHIVE_MOST_SETTINGS = 64,
    ARCHIVE_MOST_PICTURES = 2,
    ARCHIVE_MOST_LANGUAGES = 16,
    ARCHIVE_LARGEST_FILE = 16 * 1024 * 1024
};

typedef void ArchiveBlotter(unsigned char *bytes, size_t size);

/* The operator's own files, which go into a backup with what is stored. */
typedef struct {
    Path settings[ARCHIVE_MOST_SETTINGS]; /* in the order in which they are read */
    int settings_count;
    ArchiveBlotter *blot; /* takes out of each what no backup may hold */
    Path picture, logo;   /* or "" */
    Path languages[ARCHIVE_MOST_LANGUAGES];
    int language_count;
} Belongings;

/* Writes all that is stored to one file, which only its owner may read. Any of the belongings that
 * cannot be read is left out, with a warning. */
bool archive_back_up(const char *folder, const char *file, const Belongings *belongings,
                     Error *error);

/* Checks such a file, and writes it again at `copy`, with a new FACT_COPY. */
bool archive_copy(const char *file, const char *copy, Error *error);

/* Hands over its rows, as archive_read does. */
bool archive_read_file(const char *file, StoreRowHandler handler, void *user, Error *error);

/* Hands over the belongings in such a file, as rows of STORE_FILES. */
bool archive_read_belongings(const char *file, StoreRowHandler handler, void *user, Error *error);

/* Checks such a file, or a database that was set aside, and makes it the database. The one it
 * replaces is kept beside it. */
bool archive_restore(const char *folder, const char *file, Error *error);
