#include <string.h>

#include "fuzz/mock.h"
#include "game/replay.h"
#include "games/catalog.h"
#include "store/archive.h"
#include "store/database.h"

enum { SQL_SIZE = 512, REPLAYS = 4, REPLAY_ROOM = 512 };

static Database database;
static bool filled[STORE_TABLES];

/* Of a game that has just begun. The odd ones are matches. */
static ByteWriter replay(int index)
{
    static uint8_t bytes[REPLAYS][REPLAY_ROOM];
    static ByteWriter made[REPLAYS];
    if (!made[index].bytes) {
        Run *run = run_create(fuzz_game(index / 2));
        GameSetup setup = {.level = 1, .opponent = index % 2 ? OPPONENT_PERSON : OPPONENT_NONE};
        made[index] = (ByteWriter){bytes[index], .capacity = REPLAY_ROOM};
        if (run_start(run, &setup, &(Error){""}))
            replay_write(run, &made[index]);
        run_destroy(run);
    }
    return made[index];
}

/* The column makes a number of digits, as it would of any that a person gave it. */
static void bind_cell(sqlite3_stmt *statement, int column, const char *cell)
{
    int64_t n;
    if (!*cell)
        sqlite3_bind_null(statement, column);
    else if (*cell == '#')
        sqlite3_bind_blob(statement, column, cell + 1, (int)strlen(cell + 1), SQLITE_STATIC);
    else if (*cell == '@' && string_to_int(cell + 1, 0, REPLAYS - 1, &n))
        sqlite3_bind_blob64(statement, column, replay((int)n).bytes, replay((int)n).size,
                            SQLITE_STATIC);
    else if (strchr("^~", *cell) && string_to_int(cell + 1, 0, 63, &n))
        sqlite3_bind_int64(statement, column, (INT64_MAX >> (63 - n)) ^ -(*cell == '~'));
    else
        sqlite3_bind_text(statement, column, cell, -1, SQLITE_STATIC);
}

bool mock_put_cells(sqlite3_stmt *statement, Input line)
{
    for (int column = 1; column <= sqlite3_bind_parameter_count(statement); column++)
        bind_cell(statement, column, fuzz_take(&line, "|"));
    bool done = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_reset(statement);
    return done;
}

void mock_fill(Input lines)
{
    static sqlite3_stmt *puts[STORE_TABLES];
    if (!database.handle)
        REQUIRE(database_open_empty(&database) && database_migrate(&database, schema_current()) &&
                database_execute(&database, "SAVEPOINT empty"));
    while (*lines.text) {
        Input line = {.text = fuzz_take(&lines, "\n")};
        StoreTable table = int_wrap(*fuzz_take(&line, "|") - 'a', STORE_TABLES);
        if (!puts[table]) {
            char sql[SQL_SIZE];
            table_sql(table, ACTION_PUT, sql, sizeof sql);
            puts[table] = database_prepare(&database, sql);
        }
        filled[table] |= mock_put_cells(puts[table], line);
    }
}

void mock_read(StoreTable first, StoreTable last, StoreRowHandler handler, void *user)
{
    for (StoreTable table = first; table <= last; table++)
        REQUIRE(!filled[table] || database_read(&database, table, handler, user));
}

void mock_empty(void)
{
    static sqlite3_stmt *undo;
    undo = undo ? undo : database_prepare(&database, "ROLLBACK TO empty");
    REQUIRE(mock_put_cells(undo, (Input){0}));
    memset(filled, 0, sizeof filled);
}

MOCK(archive_read);
bool mock_archive_read(const char *folder, bool with_replays, StoreRowHandler handler, void *user,
                       Error *error)
{
    if (!mock_is_on())
        return real_archive_read(folder, with_replays, handler, user, error);
    mock_read(STORE_FACTS, STORE_REPLAYS - 1, handler, user);
    mock_read(STORE_REPLAYS + 1, STORE_FILES - 1, handler, user);
    if (with_replays)
        mock_read(STORE_REPLAYS, STORE_REPLAYS, handler, user);
    return true;
}

MOCK(archive_read_file);
bool mock_archive_read_file(const char *file, StoreRowHandler handler, void *user, Error *error)
{
    REQUIRE(mock_is_on());
    return mock_archive_read(file, false, handler, user, error);
}

MOCK(archive_read_belongings);
bool mock_archive_read_belongings(const char *file, StoreRowHandler handler, void *user,
                                  Error *error)
{
    REQUIRE(mock_is_on() && file && error);
    mock_read(STORE_FILES, STORE_FILES, handler, user);
    return true;
}
