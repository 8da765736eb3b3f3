/* The files in a state directory: the database, its automatic backups, and what was set aside. For
 * use inside store/. Functions that take a Database leave their failure in it. */
#pragma once

#include "base/files.h"
#include "store/database.h"

enum { FOLDER_BACKUPS_KEPT = 7 };

typedef enum { FOLDER_LOCKED, FOLDER_IN_USE, FOLDER_ABSENT } FolderLock;

typedef struct {
    Path path;
    Path database; /* the file itself, if spudcade.db is a link */
    Schema schema;
    int lock; /* the directory's descriptor, or -1 */
} Folder;

Folder folder_at(const char *path, Schema schema);

/* Makes the directory if need be. The lock needs no writing, and ends with the process. If the
 * directory has been replaced, the lock moves to the new one and keeps its descriptor's number. */
FolderLock folder_lock(Folder *folder, Error *error);
void folder_unlock(Folder *folder);

/* Where the database itself is, and those that were set aside. */
Path folder_of_database(const Folder *folder);

/* Whether there is, or may be, a database or a backup. */
bool folder_has_data(const Folder *folder);

/* What the stored data is, and what has to be done before it can be written. */
typedef struct {
    Database copy; /* of the database or its stand-in, at the schema's version */
    int version;   /* of the file on the disk */
    enum {
        FOUND_SOUND,
        FOUND_NOTHING,
        FOUND_HALF_INSTALLED, /* the old one has been set aside, and its successor waits */
        FOUND_LOST,
    } state;
} Finding;

/* Reads it without writing anything. Nothing may have the database open. For one that is damaged or
 * missing it gives the best that is left, marked with FACT_RECOVERED. Close the copy afterwards. */
bool folder_find(const Folder *folder, Finding *finding);

/* Opens that for writing: a stand-in is first put in place, and an old file is backed up. */
bool folder_open(const Folder *folder, Finding *finding, Database *database);

/* Where that backup is. */
Path folder_backup_of_version(const Folder *folder, int version);

/* What would show that something else has deleted, replaced or cut the files. */
typedef struct {
    uint64_t identity; /* of the database and its side files */
    uint64_t written;  /* changes when the database itself is written to */
    int64_t log_size;
} Fingerprint;

Fingerprint folder_fingerprint(const Folder *folder);

/* Makes a copy in memory the database. The one before is kept as `<label>-<number>.db`. If it fails
 * or the power does, folder_find gives the one or the other, whole. */
bool folder_install(const Folder *folder, Database *copy, const char *label);

/* Saves a copy in memory as the newest automatic backup, and deletes the oldest. */
bool folder_add_backup(const Folder *folder, Database *copy);
