/* The ways to open a database, and migration. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/strings.h"
#include "store/image.h"
#include "store/seal.h"
#include "store/soundness.h"

enum { URI_SIZE = 3 * PATH_SIZE + 64, EMPTY_LOG_SIZE = 32, READING_TRIES = 20 };

static bool open_handle(Database *database, const char *name, int flags)
{
    *database = (Database){0};
    int code = sqlite3_open_v2(name, &database->handle, flags | SQLITE_OPEN_EXRESCODE, NULL);
    if (!database_check(database, code))
        return false;
    sqlite3_busy_timeout(database->handle, DATABASE_BUSY_WAIT_MS);
    /* A file to restore may come from anywhere, so its schema gets no say. */
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    return true;
}

bool database_open_empty(Database *copy)
{
    return open_handle(copy, ":memory:", SQLITE_OPEN_READWRITE);
}

/* SQLite keeps the side files beside the file itself, not beside a link to it. */
static bool resolve(Database *database, const char *path, Path *real)
{
    *database = (Database){0};
    char resolved[PATH_MAX];
    struct stat file;
    if (!realpath(path, resolved) || stat(resolved, &file) != 0) {
        int cause = errno;
        if (cause == ENOENT && lstat(path, &file) == 0)
            return database_fail(database, DATABASE_UNAVAILABLE, "it is a link to nothing");
        return database_fail(database, cause == ENOENT ? DATABASE_MISSING : DATABASE_UNAVAILABLE,
                             strerror(cause));
    }
    if (!S_ISREG(file.st_mode) || file.st_size == 0)
        return database_fail(database, DATABASE_DAMAGED, "it is empty, or not a file");
    return string_copy(real->text, sizeof real->text, resolved) ||
           database_fail(database, DATABASE_UNAVAILABLE, strerror(ENAMETOOLONG));
}

bool database_load(Database *copy, const char *path, Schema schema)
{
    Path real = {""};
    Image image;
    if (!resolve(copy, path, &real) || !database_open_empty(copy))
        return false;
    if (!image_read(&image, real.text))
        return database_fail(copy, DATABASE_UNAVAILABLE,
                             errno == EFBIG
                                 ? label_format("over the limit of %d MiB", IMAGE_MOST_MIB).text
                                 : strerror(errno));
    if (!image_has_header(&image)) {
        sqlite3_free(image.bytes);
        return database_fail(copy, DATABASE_DAMAGED, "it is not a Spudcade database");
    }
    image_leave_log_mode(&image);
    copy->log_is_broken = image.log_is_broken;
    sqlite3_int64 size = (sqlite3_int64)image.size;
    return database_check(copy, sqlite3_deserialize(copy->handle, "main", image.bytes, size, size,
                                                    SQLITE_DESERIALIZE_FREEONCLOSE |
                                                        SQLITE_DESERIALIZE_RESIZEABLE)) &&
           soundness_check(copy, schema);
}

/* What a reader can see of a writer without getting in its way. */
typedef struct {
    int64_t changed_s, changed_ns, log_size, has_index;
} Activity;

static Activity activity_at(const Path *real)
{
    struct stat file = {0};
    struct stat log = {.st_size = -1};
    stat(real->text, &file);
    stat(path_with_suffix(real->text, "-wal").text, &log);
    return (Activity){file.st_mtim.tv_sec, file.st_mtim.tv_nsec, log.st_size,
                      access(path_with_suffix(real->text, "-shm").text, F_OK) == 0};
}

/* A writer has a log and an index. A log that is only a header is one whose writer stopped there,
 * or is about to go on; SQLite would wait for that for ever. */
static bool may_be_open(Activity activity)
{
    return activity.has_index && activity.log_size >= 0 && activity.log_size != EMPTY_LOG_SIZE;
}

/* With the index read-only too, a reader can neither make, change nor delete any file. */
static bool open_beside_writer(Database *database, const Path *real)
{
    char uri[URI_SIZE] = "file:";
    size_t used = strlen(uri);
    for (const char *at = real->text; *at; at++, used += strlen("%00"))
        string_format(uri + used, sizeof uri - used, "%%%02X", (unsigned char)*at);
    string_copy(uri + used, sizeof uri - used, "?readonly_shm=1");
    return open_handle(database, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI) &&
           database_execute(database, "BEGIN");
}

/* It looks again if a cabinet started, stopped or began a log meanwhile. */
static bool open_for_reading(Database *database, const char *path, Schema schema)
{
    Path real = {""};
    for (int tries = 0; tries < READING_TRIES; tries++) {
        if (!resolve(database, path, &real))
            return false;
        Activity before = activity_at(&real);
        bool good = may_be_open(before)
                        ? open_beside_writer(database, &real) && soundness_check(database, schema)
                        : database_load(database, real.text, schema);
        Activity after = activity_at(&real);
        if ((good && may_be_open(before)) || memcmp(&before, &after, sizeof before) == 0)
            return good;
        database_close(database);
    }
    return database_fail(database, DATABASE_UNAVAILABLE, "it keeps changing; try again");
}

/* Replaces a connection to a file with a copy. */
static bool take_into_memory(Database *database)
{
    if (!sqlite3_db_readonly(database->handle, "main"))
        return true;
    Database copy;
    bool good = database_open_empty(&copy);
    if (good) {
        sqlite3_backup *backup = sqlite3_backup_init(copy.handle, "main", database->handle, "main");
        int code = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
        good = database_check(&copy, sqlite3_backup_finish(backup)) && database_check(&copy, code);
    }
    copy.version = database->version;
    database_close(database);
    *database = copy;
    return good;
}

bool database_copy(Database *copy, const char *path, Schema schema)
{
    return open_for_reading(copy, path, schema) && take_into_memory(copy);
}

bool database_inspect(Database *database, const char *path, Schema schema)
{
    return open_for_reading(database, path, schema) &&
           (database->version == schema.version ||
            (take_into_memory(database) && database_migrate(database, schema)));
}

/* All the steps share one transaction, which closing the database rolls back if one fails. */
bool database_migrate(Database *database, Schema schema)
{
    int stamp = 0;
    if (!database_ask(database, "PRAGMA user_version", &stamp))
        return false;
    if (database->version == schema.version && stamp == schema.version)
        return true;
    bool good = database_execute(database, "BEGIN IMMEDIATE");
    while (good && database->version < schema.version) {
        database->version = int_max(database->version + 1, schema.first);
        good = database_execute(database, schema.steps[database->version - schema.first]);
    }
    Label ending = label_format("PRAGMA user_version = %d; PRAGMA application_id = %d; COMMIT",
                                schema.version, APPLICATION_ID);
    if (good && seal_renew(database) && database_execute(database, ending.text))
        return true;
    database->status = DATABASE_UNAVAILABLE; /* the file is not to blame */
    return false;
}

bool database_open(Database *database, const char *path, int version, Schema schema)
{
    static const char tuning[] = "PRAGMA journal_mode = WAL;"
                                 "PRAGMA synchronous = FULL;"
                                 "PRAGMA temp_store = MEMORY;"
                                 "PRAGMA cache_size = -512;"
                                 "PRAGMA wal_autocheckpoint = 256;"
                                 "PRAGMA journal_size_limit = 1100000;";
    /* Recovery from damage can leave replays behind whose scores are gone. A match's has none. */
    static const char tidying[] =
        "BEGIN IMMEDIATE; DELETE FROM replays WHERE score NOT IN (SELECT id FROM scores)"
        " AND score NOT LIKE 'match-%'";
    if (!open_handle(database, path, SQLITE_OPEN_READWRITE))
        return false;
    if (sqlite3_db_readonly(database->handle, "main"))
        return database_fail(database, DATABASE_UNAVAILABLE, "it is read-only");
    database->version = version;
    return database_execute(database, tuning) && database_migrate(database, schema) &&
           database_execute(database, tidying) &&
           (sqlite3_changes(database->handle) > 0 ? seal_renew(database)
                                                  : seal_adjust(database, 0)) &&
           database_execute(database, "COMMIT");
}
