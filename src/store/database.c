/* Reading and writing rows. Opening is in database_open.c. */
#include "store/database.h"

#include <errno.h>
#include <string.h>

#include "base/files.h"
#include "store/image.h"
#include "store/seal.h"

enum { SQL_SIZE = 512, PRIMARY_CODE = 0xFF, READER_WAIT_MS = 250 };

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
    bool damaged = primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB;
    int system = sqlite3_system_errno(database->handle);
    bool from_system = system != 0 && (primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN);
    const char *cause = sqlite3_errcode(database->handle) == SQLITE_OK
                            ? sqlite3_errstr(code)
                            : sqlite3_errmsg(database->handle);
    return database_fail(database, damaged ? DATABASE_DAMAGED : DATABASE_UNAVAILABLE,
                         from_system ? strerror(system) : cause);
}

bool database_execute(Database *database, const char *sql)
{
    return database_check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    database_check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL));
    return statement;
}

bool database_finish(Database *database, sqlite3_stmt *statement)
{
    return statement && database_check(database, sqlite3_finalize(statement));
}

bool database_ask(Database *database, const char *sql, int *answer)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    if (statement && sqlite3_step(statement) == SQLITE_ROW)
        *answer = sqlite3_column_int(statement, 0);
    return database_finish(database, statement);
}

void database_close(Database *database)
{
    for (int table = 0; table < STORE_TABLES; table++) {
        for (int action = 0; action < ACTIONS; action++) {
            sqlite3_finalize(database->statements[table][action]);
            sqlite3_finalize(database->scopes[table][action]);
            database->statements[table][action] = database->scopes[table][action] = NULL;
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
        *statement = database_prepare(database, sql);
    }
    return *statement;
}

bool database_read(Database *database, StoreTable table, StoreRowHandler handler, void *user)
{
    sqlite3_stmt *statement = statement_for(database, table, ACTION_READ);
    if (!statement)
        return false;
    while (sqlite3_step(statement) == SQLITE_ROW) {
        StoreRow row;
        if (table_read(statement, table, &row))
            handler(user, &row);
    }
    return database_check(database, sqlite3_reset(statement));
}

bool database_read_all(Database *database, StoreRowHandler handler, void *user)
{
    for (StoreTable table = 0; table < STORE_TABLES; table++) {
        if (table != STORE_REPLAYS && table != STORE_FILES &&
            !database_read(database, table, handler, user))
            return false;
    }
    return true;
}

static bool add_up_scope(Database *database, const Change *change, uint64_t *sum)
{
    sqlite3_stmt **statement = &database->scopes[change->row.table][change->action];
    if (!*statement) {
        char sql[SQL_SIZE];
        table_scope_sql(change->row.table, change->action, sql, sizeof sql);
        if (!(*statement = database_prepare(database, sql)))
            return false;
    }
    table_bind(*statement, &change->row);
    return seal_add_rows(database, *statement, sum);
}

static bool apply(Database *database, const Change *change)
{
    sqlite3_stmt *statement = statement_for(database, change->row.table, change->action);
    if (!statement)
        return false;
    table_bind(statement, &change->row);
    sqlite3_step(statement);
    return database_check(database, sqlite3_reset(statement));
}

bool database_write(Database *database, const Batch *batch)
{
    uint64_t before = 0;
    uint64_t after = 0;
    bool good = database_execute(database, "BEGIN IMMEDIATE");
    for (int i = 0; good && i < batch->count; i++) {
        const Change *change = &batch->changes[i];
        good = add_up_scope(database, change, &before) && apply(database, change) &&
               add_up_scope(database, change, &after);
    }
    if (good && seal_adjust(database, after - before) && database_execute(database, "COMMIT"))
        return true;
    sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

bool database_put(Database *database, const StoreRow *row)
{
    return database_write(database, &(Batch){.changes = &(Change){ACTION_PUT, *row}, .count = 1});
}

bool database_empty_log(Database *database)
{
    sqlite3_busy_timeout(database->handle, READER_WAIT_MS);
    int code =
        sqlite3_wal_checkpoint_v2(database->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(database->handle, DATABASE_BUSY_WAIT_MS);
    return database_check(database, code);
}

bool database_save(Database *copy, const char *path, int mode)
{
    if (!database_execute(copy, "DELETE FROM facts WHERE name = '" FACT_RUNNING "'") ||
        !seal_renew(copy))
        return false;
    sqlite3_int64 size = 0;
    Image image = {.bytes = sqlite3_serialize(copy->handle, "main", &size, 0)};
    if (!image.bytes)
        return database_check(copy, SQLITE_NOMEM);
    image_leave_log_mode(&image);
    bool saved = file_write_as(path, image.bytes, (size_t)size, mode, &copy->error);
    sqlite3_free(image.bytes);
    if (!saved)
        copy->status = DATABASE_UNAVAILABLE;
    return saved;
}
