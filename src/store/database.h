/* One SQLite connection. Every function that returns false has set `status` and `error`. Close it
 * whether or not it opened. For use inside store/. */
#pragma once

#include "base/error.h"
#include "store/batch.h"
#include "store/schema.h"

typedef enum {
    DATABASE_GOOD,
    DATABASE_MISSING,
    DATABASE_UNAVAILABLE, /* the disk is full, read-only or busy, or permission is lacking */
    DATABASE_DAMAGED,
    DATABASE_NEWER,
} DatabaseStatus;

typedef struct {
    sqlite3 *handle;
    sqlite3_stmt *statements[STORE_TABLES][ACTIONS];
    int version;
    DatabaseStatus status;
    Error error; /* a cause, without the file's name */
} Database;

/* Checks a file through and through, and changes nothing in it. All reads see one moment. */
bool database_inspect(Database *database, const char *path, Schema schema);

/* A private copy in memory, brought up to the schema: of that file, or empty if `path` is NULL. It
 * counts as cleanly stopped. */
bool database_open_copy(Database *database, const char *path, Schema schema);

/* The same, but left at the file's own version, so it is fit only for saving. */
bool database_open_old_copy(Database *database, const char *path, Schema schema);

/* Opens a file that has passed inspection for writing, and migrates it. */
bool database_open(Database *database, const char *path, Schema schema);
void database_close(Database *database);

/* With no handler, it only checks that the table is there. */
bool database_read(Database *database, StoreTable table, StoreRowHandler handler, void *user);

/* Every table but the replays, which are large and seldom wanted. */
bool database_read_all(Database *database, StoreRowHandler handler, void *user);

bool database_put(Database *database, const StoreRow *row);
bool database_write(Database *database, const Batch *batch);

/* Writes a copy in memory out as one self-contained file, whole or not at all. */
bool database_save(Database *database, const char *path);

/* Whether its file has been deleted or renamed since it was opened. */
bool database_has_moved(const Database *database);

bool database_fail(Database *database, DatabaseStatus status, const char *cause);

/* Runs fixed SQL. */
bool database_execute(Database *database, const char *sql);

/* Records an SQLite result code, and returns whether it was a success. */
bool database_check(Database *database, int code);
