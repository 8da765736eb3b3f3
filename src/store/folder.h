/* The files in a state directory: the database, its automatic backups, and what was set aside. For
 * use inside store/. Functions that take a Database leave their failure in it. */
#pragma once

#include "base/files.h"
#include "store/database.h"

enum { FOLDER_BACKUPS_KEPT = 7 };

typedef enum { FOLDER_LOCKED, FOLDER_IN_USE, FOLDER_ABSENT } FolderLock;

typedef struct {
    Path path;
    Path database;
    Schema schema;
    int lock; /* the directory's descriptor, or -1 */
} Folder;

Folder folder_at(const char *path, Schema schema);

/* Makes the directory if need be. The lock needs no writing, and ends with the process. */
FolderLock folder_lock(Folder *folder, Error *error);
void folder_unlock(Folder *folder);

/* Whether there is a database or a backup. */
bool folder_has_data(const Folder *folder);

/* Opens the database for writing. A missing or damaged one is first replaced, which sets
 * `*recovered` unless the folder is new; an old one is backed up and migrated. */
bool folder_open(const Folder *folder, Database *database, bool *recovered);

/* Replaces the database, as if it had been found damaged. */
bool folder_recover(const Folder *folder, Database *database);

/* Opens for reading what folder_open would have given, without writing anything. */
bool folder_preview(const Folder *folder, Database *database);

/* Makes a copy in memory the database. The one before is kept as `<label>-<number>.db`. */
bool folder_install(const Folder *folder, Database *copy, const char *label);

/* Saves a copy in memory as the newest automatic backup, and deletes the oldest. */
bool folder_add_backup(const Folder *folder, Database *copy);
