#include "store/link/link_db.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/strings.h"
#include "store/owner.h"
#include "store/schema.h"

enum { LINK_DB_STATEMENTS = 128, FIRST_VERSION = 2 };

struct LinkDb {
    sqlite3 *handle;
    Path path;
    int lock;              /* the writer's hold on the folder, or -1 */
    uint64_t log_identity; /* a writer's, or 0 */
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[LINK_DB_STATEMENTS];
    int prepared_count;
    int64_t seen_version;
    bool failed;
    Error error;
};

/* The cabinet may read a file that is a step ahead of it, so a step only ever adds. */
static const char *const STEPS[] = {
    "CREATE TABLE facts (name TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;"
    "CREATE TABLE peers (login TEXT PRIMARY KEY, venue TEXT, digest INTEGER,"
    " strikes INTEGER DEFAULT 0, rests_until INTEGER DEFAULT 0) WITHOUT ROWID;"
    "CREATE TABLE claims (login TEXT, game TEXT, id TEXT, score INTEGER, reached INTEGER,"
    " initials TEXT, utc INTEGER, place INTEGER, verdict INTEGER DEFAULT 0, seed INTEGER,"
    " UNIQUE (login, game, id, score, reached));"
    "CREATE INDEX claims_by_rank ON claims (game, verdict, score);"
    "CREATE TABLE world (game TEXT, id TEXT, initials TEXT, venue TEXT, score INTEGER,"
    " reached INTEGER, utc INTEGER);"
    "CREATE TABLE xrp_payments (hash TEXT UNIQUE, network INTEGER, tag INTEGER, drops INTEGER,"
    " utc INTEGER, sender TEXT, sender_tag INTEGER, imported INTEGER DEFAULT 0);"
    "CREATE TABLE xrp_spent (network INTEGER, account TEXT, sequence INTEGER, hash TEXT UNIQUE,"
    " invoice TEXT, destination TEXT, drops INTEGER);"
    "CREATE INDEX xrp_spent_by_sequence ON xrp_spent (sequence);"
    "CREATE INDEX xrp_spent_by_invoice ON xrp_spent (invoice);"
    "CREATE TABLE xrp_pins (network INTEGER, account TEXT, sequence INTEGER, invoice TEXT,"
    " destination TEXT, tag INTEGER, drops INTEGER, PRIMARY KEY (network, account, sequence));"
    "CREATE TABLE xrp_status (slot INTEGER PRIMARY KEY, fault TEXT);",

    "ALTER TABLE xrp_spent ADD COLUMN ledger INTEGER;"
    "UPDATE xrp_spent SET ledger = coalesce("
    "(SELECT number FROM facts WHERE name = 'xrp.cursor.' || network || '.' || account), 1);"
    "CREATE INDEX xrp_spent_by_ledger ON xrp_spent (network, account, ledger);"
    "DELETE FROM xrp_pins"
    " WHERE (network, account, sequence) IN (SELECT network, account, sequence FROM xrp_spent);"
    "CREATE INDEX xrp_pins_by_invoice ON xrp_pins (invoice);"
    "ALTER TABLE xrp_pins ADD COLUMN checksum INTEGER;"
    "CREATE TABLE xrp_receipts (name TEXT, network INTEGER, paid INTEGER, through INTEGER);"
    "CREATE TABLE xrp_cursor_offer (account TEXT, was INTEGER, cursor INTEGER);",
};

/* Records an SQLite result code, and returns whether all is still well. */
static bool link_db_check(LinkDb *db, int code)
{
    if (!db->failed && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        db->failed = true;
        error_at(&db->error, db->path.text, 0, "%s", sqlite3_errmsg(db->handle));
    }
    return !db->failed;
}

/* Runs any number of statements that take no values. */
static void link_db_execute(LinkDb *db, const char *sql)
{
    if (!db->failed)
        link_db_check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

void link_db_begin(LinkDb *db)
{
    link_db_execute(db, "BEGIN");
}

bool link_db_end(LinkDb *db, Error *error)
{
    for (int i = 0; i < db->prepared_count; i++)
        sqlite3_reset(db->prepared[i].statement);
    link_db_execute(db, "COMMIT");
    if (!db->failed && db->log_identity && link_db_has_moved(db))
        db->failed = !error_at(&db->error, db->path.text, 0, "it has been deleted or replaced");
    if (!db->failed && db->log_identity && db->lock < 0)
        sqlite3_wal_checkpoint_v2(db->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    if (!db->failed)
        return true;
    sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    *error = db->error;
    db->failed = false;
    return false;
}

bool link_db_has_changed(LinkDb *db)
{
    int64_t before = db->seen_version;
    db->seen_version = link_db_number(db, "PRAGMA data_version", NULL);
    return db->seen_version != before;
}

/* The inode of the log that is now beside the file, or 0. */
static uint64_t link_db_log_identity(const LinkDb *db)
{
    struct stat log;
    const char *path = sqlite3_filename_wal(sqlite3_db_filename(db->handle, "main"));
    return stat(path, &log) == 0 ? log.st_ino : 0;
}

bool link_db_has_moved(const LinkDb *db)
{
    int moved = 0;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0 || (db->log_identity && db->log_identity != link_db_log_identity(db));
}

SqlValue sql_number(int64_t number)
{
    return (SqlValue){SQL_NUMBER, .number = number};
}

SqlValue sql_text(const char *text)
{
    return (SqlValue){SQL_TEXT, .text = text};
}

static sqlite3_stmt *prepare(LinkDb *db, const char *sql)
{
    for (int i = 0; i < db->prepared_count; i++) {
        if (db->prepared[i].sql == sql)
            return db->prepared[i].statement;
    }
    sqlite3_stmt *statement = NULL;
    if (!link_db_check(db, sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL)))
        return NULL;
    REQUIRE(db->prepared_count < LINK_DB_STATEMENTS);
    db->prepared[db->prepared_count].sql = sql;
    db->prepared[db->prepared_count++].statement = statement;
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int index, const SqlValue *value)
{
    if (value->kind == SQL_NUMBER)
        return sqlite3_bind_int64(statement, index, value->number);
    return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
}

SqlRows link_db_query(LinkDb *db, const char *sql, const SqlValue *values)
{
    SqlRows rows = {db, db->failed ? NULL : prepare(db, sql)};
    sqlite3_reset(rows.statement);
    for (int i = 0; !db->failed && values && values[i].kind != SQL_END; i++)
        link_db_check(db, bind_value(rows.statement, i + 1, &values[i]));
    return rows;
}

bool link_db_next(SqlRows rows)
{
    if (!rows.db->failed && sqlite3_step(rows.statement) == SQLITE_ROW)
        return true;
    link_db_check(rows.db, sqlite3_reset(rows.statement));
    return false;
}

int64_t sql_column_number(SqlRows rows, int column)
{
    return sqlite3_column_int64(rows.statement, column);
}

void sql_column_text(SqlRows rows, int column, char *out, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(rows.statement, column);
    string_copy(out, size, text ? text : "");
}

int link_db_run(LinkDb *db, const char *sql, const SqlValue *values)
{
    SqlRows rows = link_db_query(db, sql, values);
    while (link_db_next(rows))
        continue;
    return db->failed ? 0 : sqlite3_changes(db->handle);
}

int64_t link_db_number(LinkDb *db, const char *sql, const SqlValue *values)
{
    SqlRows rows = link_db_query(db, sql, values);
    if (!link_db_next(rows))
        return 0;
    int64_t number = sql_column_number(rows, 0);
    link_db_check(db, sqlite3_reset(rows.statement));
    return number;
}

int64_t link_db_fact(LinkDb *db, const char *name)
{
    return link_db_number(db, "SELECT number FROM facts WHERE name = ?",
                          SQL_VALUES(sql_text(name)));
}

void link_db_set_fact(LinkDb *db, const char *name, int64_t number)
{
    link_db_run(db, "REPLACE INTO facts VALUES (?, ?)",
                SQL_VALUES(sql_text(name), sql_number(number)));
}

enum { BUSY_WAIT_MS = 1000 };

static const char FOLDER[] = "link";

Path link_db_path(const char *state_dir)
{
    return path_join(path_join(state_dir, FOLDER).text, "link.db");
}

void link_db_close(LinkDb *db)
{
    if (!db)
        return;
    for (int i = 0; i < db->prepared_count; i++)
        sqlite3_finalize(db->prepared[i].statement);
    sqlite3_close(db->handle);
    if (db->lock >= 0)
        close(db->lock);
    free(db);
}

static LinkDb *open_handle(const char *state_dir, int flags, int lock)
{
    LinkDb *db = memory_zeroed(sizeof *db);
    db->path = link_db_path(state_dir);
    db->lock = lock;
    if (!link_db_check(db, sqlite3_open_v2(db->path.text, &db->handle, flags, NULL)))
        return db;
    sqlite3_busy_timeout(db->handle, BUSY_WAIT_MS);
    /* The cabinet does not trust the link, so the file's schema gets no say. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* A reader that may not write can use a write-ahead log only if its side files are there, so
     * they stay when the last connection closes. */
    int persist = 1;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_PERSIST_WAL, &persist);
    return db;
}

static LinkDb *keep_if_good(LinkDb *db, Error *error)
{
    if (!db->failed)
        return db;
    *error = db->error;
    link_db_close(db);
    return NULL;
}

LinkDb *link_db_open_read_only(const char *state_dir, Error *error)
{
    return keep_if_good(open_handle(state_dir, SQLITE_OPEN_READONLY, -1), error);
}

static bool make_folder(const char *state_dir, Error *error)
{
    Path folder = path_join(state_dir, FOLDER);
    if (access(state_dir, F_OK) != 0 && !folder_make(state_dir, error))
        return false;
    owner_become(state_dir);
    bool made =
        owner_make_folder(folder.text) || error_at(error, folder.text, 0, "%s", strerror(errno));
    owner_leave();
    return made;
}

/* Returns the folder's descriptor, or -1. */
static int lock_folder(const char *state_dir, Error *error)
{
    Path folder = path_join(state_dir, FOLDER);
    if (!make_folder(state_dir, error))
        return -1;
    int lock = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    error_at(error, folder.text, 0, "%s",
             errno == EWOULDBLOCK ? "in use by another spudcade-link" : strerror(errno));
    if (lock >= 0)
        close(lock);
    return -1;
}

static int add_to_hash(void *hash, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(uint64_t *)hash = hash_string(*(uint64_t *)hash, values[0] ? values[0] : "");
    return 0;
}

static uint64_t layout_of(sqlite3 *handle)
{
    uint64_t hash = HASH_START;
    int code = sqlite3_exec(handle, "SELECT sql FROM sqlite_schema ORDER BY name", add_to_hash,
                            &hash, NULL);
    return code == SQLITE_OK ? hash : 0;
}

/* Nothing guards the stamp, so the layout overrules it where the two are one bit apart. */
static int64_t true_version(LinkDb *db, Schema schema, int64_t stamp)
{
    int64_t found = stamp;
    uint64_t layout = layout_of(db->handle);
    sqlite3 *model = NULL;
    bool good = layout && sqlite3_open(":memory:", &model) == SQLITE_OK;
    for (int version = schema.first; good && version <= schema.version; version++) {
        good = sqlite3_exec(model, schema.steps[version - schema.first], NULL, NULL, NULL) ==
               SQLITE_OK;
        if (good && __builtin_popcount((unsigned)(version ^ stamp)) <= 1 &&
            layout_of(model) == layout) {
            found = version;
            good = version != stamp;
        }
    }
    sqlite3_close(model);
    return found;
}

/* All the steps share one transaction, which closing the database rolls back if one fails. */
static void migrate(LinkDb *db, Schema schema)
{
    int64_t stamp = link_db_number(db, "PRAGMA user_version", NULL);
    if (db->failed || stamp == schema.version)
        return;
    int64_t version = true_version(db, schema, stamp);
    if (version < 0 || version > schema.version) {
        db->failed = true;
        error_at(&db->error, db->path.text, 0, "it was written by a newer release");
        return;
    }
    link_db_execute(db, "BEGIN IMMEDIATE");
    for (int next = int_max((int)version + 1, schema.first); next <= schema.version; next++)
        link_db_execute(db, schema.steps[next - schema.first]);
    link_db_execute(db, label_format("PRAGMA user_version = %d; COMMIT", schema.version).text);
}

/* The side files take the database's mode. */
static LinkDb *open_for_writing(const char *state_dir, int lock, Error *error)
{
    Path folder = path_join(state_dir, FOLDER);
    owner_become(folder.text);
    LinkDb *db = open_handle(state_dir, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, lock);
    chmod(db->path.text, OWNER_FILE_MODE);
    owner_shut_out_others(folder.text, "link.db*");
    link_db_execute(db, "PRAGMA journal_mode = WAL;"
                        "PRAGMA synchronous = FULL;"
                        "PRAGMA temp_store = MEMORY;"
                        "PRAGMA journal_size_limit = 1100000;");
    migrate(db, (Schema){STEPS, FIRST_VERSION, FIRST_VERSION + COUNT_OF(STEPS) - 1});
    owner_leave();
    if (!db->failed)
        db->log_identity = link_db_log_identity(db);
    return keep_if_good(db, error);
}

LinkDb *link_db_open(const char *state_dir, Error *error)
{
    int lock = lock_folder(state_dir, error);
    return lock < 0 ? NULL : open_for_writing(state_dir, lock, error);
}

LinkDb *link_db_open_alongside(const char *state_dir, Error *error)
{
    return make_folder(state_dir, error) ? open_for_writing(state_dir, -1, error) : NULL;
}
