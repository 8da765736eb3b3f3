/* A state directory as other programs see it. All but restoring work while the cabinet runs. */
#pragma once

#include "base/error.h"
#include "store/rows.h"

/* Hands over every row as it stood at one moment; the replays only if asked. A directory in which
 * no cabinet has run yet has no rows. */
bool archive_read(const char *folder, bool with_replays, StoreRowHandler handler, void *user,
                  Error *error);

/* Writes all that is stored to one file. */
bool archive_back_up(const char *folder, const char *file, Error *error);

/* Checks such a file and makes it the database. The one it replaces is kept beside it. */
bool archive_restore(const char *folder, const char *file, Error *error);
