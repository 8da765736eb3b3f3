/* Reading and writing rows. Opening is in database_open.c. */
#include "store/database.h"

#include <errno.h>
#include <string.h>

#include "base/files.h"

enum { SQL_SIZE = 512, PRIMARY_CODE = 0xFF };

bool database_fail(Database *database, DatabaseStatus status, const char *cause)
{
    database->status = status;
    return error_set(&database->error, "%s", cause);
}

bool database_check(Database *database, int code)
{
    int primary = code & PRIMARY_CODE;
    if (primary == SQLITE_OK || primary == SQLITE_ROW || primary == SQLITE_DONE)
        return true;
    /* The SQL is fixed, so a plain error means that a table or column has gone. */
    bool damaged = primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB ||
                   primary == SQLITE_ERROR || code == SQLITE_IOERR_SHORT_READ ||
                   code == SQLITE_IOERR_CORRUPTFS;
    int system = sqlite3_system_errno(database->handle);
    bool from_system = system != 0 && (primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN);
    return database_fail(database, damaged ? DATABASE_DAMAGED : DATABASE_UNAVAILABLE,
                         from_system ? strerror(system) : sqlite3_errmsg(database->handle));
}

bool database_execute(Database *database, const char *sql)
{
    return database_check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

void database_close(Database *database)
{
    for (int table = 0; table < STORE_TABLES; table++) {
        for (int action = 0; action < ACTIONS; action++) {
            sqlite3_finalize(database->statements[table][action]);
            database->statements[table][action] = NULL;
        }
    }
    sqlite3_close(database->handle);
    database->handle = NULL;
}

static sqlite3_stmt *statement_for(Database *database, StoreTable table, TableAction action)
{
    sqlite3_stmt **statement = &database->statements[table][action];
    if (!*statement) {
        char sql[SQL_SIZE];
        table_sql(table, action, sql, sizeof sql);
        database_check(database, sqlite3_prepare_v2(database->handle, sql, -1, statement, NULL));
    }
    return *statement;
}

bool database_read(Database *database, StoreTable table, StoreRowHandler handler, void *user)
{
    sqlite3_stmt *statement = statement_for(database, table, ACTION_READ);
    if (!statement)
        return false;
    while (handler && sqlite3_step(statement) == SQLITE_ROW) {
        StoreRow row = table_read(statement, table);
        handler(user, &row);
    }
    return database_check(database, sqlite3_reset(statement));
}

bool database_read_all(Database *database, StoreRowHandler handler, void *user)
{
    for (StoreTable table = 0; table < STORE_TABLES; table++) {
        if (!database_read(database, table, table == STORE_REPLAYS ? NULL : handler, user))
            return false;
    }
    return true;
}

static bool apply(Database *database, TableAction action, const StoreRow *row)
{
    sqlite3_stmt *statement = statement_for(database, row->table, action);
    if (!statement)
        return false;
    table_bind(statement, row);
    sqlite3_step(statement);
    return database_check(database, sqlite3_reset(statement));
}

bool database_put(Database *database, const StoreRow *row)
{
    return apply(database, ACTION_PUT, row);
}

bool database_write(Database *database, const Batch *batch)
{
    bool good = database_execute(database, "BEGIN IMMEDIATE");
    for (int i = 0; good && i < batch->count; i++)
        good = apply(database, batch->changes[i].action, &batch->changes[i].row);
    if (good && database_execute(database, "COMMIT"))
        return true;
    sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

bool database_save(Database *database, const char *path)
{
    /* Where the header says which journal the file uses. Without WAL it needs no side files. */
    enum { WRITE_FORMAT_AT = 18, READ_FORMAT_AT = 19, ROLLBACK_JOURNAL = 1 };
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(database->handle, "main", &size, 0);
    if (!bytes)
        return database_fail(database, DATABASE_UNAVAILABLE, strerror(ENOMEM));
    bytes[WRITE_FORMAT_AT] = bytes[READ_FORMAT_AT] = ROLLBACK_JOURNAL;
    bool saved = file_write(path, bytes, (size_t)size, &database->error);
    sqlite3_free(bytes);
    if (!saved)
        database->status = DATABASE_UNAVAILABLE;
    return saved;
}

bool database_has_moved(const Database *database)
{
    int moved = 0;
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}
