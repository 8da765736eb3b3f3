#include "store/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "base/strings.h"
#include "store/folder.h"
#include "store/owner.h"
#include "store/trail.h"

enum { BACKUP_MODE = 0600 };

bool archive_read(const char *folder, bool with_replays, StoreRowHandler handler, void *user,
                  Error *error)
{
    if (access(folder, F_OK) != 0)
        return error_at(error, folder, 0, "%s", strerror(errno));
    Folder state = folder_at(folder, schema_current());
    if (!folder_has_data(&state))
        return true;
    Database database;
    bool good = database_inspect(&database, state.database.text, state.schema) &&
                database_read_all(&database, handler, user) &&
                (!with_replays || database_read(&database, STORE_REPLAYS, handler, user));
    database_close(&database);
    return good || error_at(error, state.database.text, 0, "%s", database.error.text);
}

/* Saving replaces the file, which must not happen to the database, its side files or a device. */
static bool may_replace(const Folder *folder, const char *file, Error *error)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    struct stat target;
    struct stat own;
    if (stat(file, &target) != 0)
        return true;
    if (!S_ISREG(target.st_mode))
        return error_at(error, file, 0, "not a regular file");
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        if (stat(path_with_suffix(folder->database.text, suffixes[i]).text, &own) == 0 &&
            own.st_dev == target.st_dev && own.st_ino == target.st_ino)
            return error_at(error, file, 0, "this is the cabinet's own database");
    }
    return true;
}

static bool add_file(Database *copy, int serial, const char *path, FileKind kind,
                     ArchiveBlotter *blot)
{
    StoreRow row = {STORE_FILES, .file = {.serial = serial, .kind = kind}};
    Error error;
    struct stat status;
    char *bytes = NULL;
    if (!string_copy(row.file.path, sizeof row.file.path, path))
        error_at(&error, path, 0, "%s", strerror(ENAMETOOLONG));
    else
        bytes = file_read(path, ARCHIVE_LARGEST_FILE, &row.blob.size, &error);
    if (!bytes) {
        log_warning("left out of the backup: %s", error.text);
        return true;
    }
    if (blot)
        blot((unsigned char *)bytes, row.blob.size);
    row.blob.bytes = bytes;
    row.file.is_private = stat(path, &status) != 0 || !(status.st_mode & S_IROTH);
    bool added = database_put(copy, &row);
    free(bytes);
    return added;
}

static bool add_belongings(Database *copy, const Belongings *belongings)
{
    for (int i = 0; i < belongings->settings_count; i++) {
        if (!add_file(copy, i, belongings->settings[i].text, FILE_SETTINGS, belongings->blot))
            return false;
    }
    int serial = belongings->settings_count;
    for (int i = 0; i < belongings->language_count; i++) {
        if (!add_file(copy, serial++, belongings->languages[i].text, FILE_LANGUAGE, NULL))
            return false;
    }
    const char *picture = belongings->picture.text, *logo = belongings->logo.text;
    return (!picture[0] || add_file(copy, serial, picture, FILE_PICTURE, NULL)) &&
           (!logo[0] || add_file(copy, serial + 1, logo, FILE_LOGO, NULL));
}

static bool open_copy(Database *copy, const char *path, Error *error)
{
    return (database_copy(copy, path, schema_current()) &&
            database_migrate(copy, schema_current())) ||
           error_at(error, path, 0, "%s", copy->error.text);
}

bool archive_back_up(const char *folder, const char *file, const Belongings *belongings,
                     Error *error)
{
    Folder state = folder_at(folder, schema_current());
    if (!may_replace(&state, file, error))
        return false;
    Database copy;
    bool good = open_copy(&copy, state.database.text, error) &&
                ((add_belongings(&copy, belongings) && database_save(&copy, file, BACKUP_MODE)) ||
                 error_set(error, "%s", copy.error.text));
    database_close(&copy);
    return good;
}

bool archive_copy(const char *file, const char *copy, Error *error)
{
    StoreRow mark = {STORE_FACTS, .fact.name = FACT_COPY};
    store_new_id(mark.fact.text);
    Database database;
    bool good = open_copy(&database, file, error) &&
                ((database_put(&database, &mark) && database_save(&database, copy, BACKUP_MODE)) ||
                 error_set(error, "%s", database.error.text));
    database_close(&database);
    return good;
}

bool archive_read_file(const char *file, StoreRowHandler handler, void *user, Error *error)
{
    Database copy;
    bool good = open_copy(&copy, file, error) && (database_read_all(&copy, handler, user) ||
                                                  error_at(error, file, 0, "%s", copy.error.text));
    database_close(&copy);
    return good;
}

bool archive_read_belongings(const char *file, StoreRowHandler handler, void *user, Error *error)
{
    Database copy;
    bool good =
        open_copy(&copy, file, error) && (database_read(&copy, STORE_FILES, handler, user) ||
                                          error_at(error, file, 0, "%s", copy.error.text));
    database_close(&copy);
    return good;
}

static bool install(Folder *folder, Database *copy, Error *error)
{
    static const StoreRow mark = {STORE_FACTS, .fact = {FACT_RESTORED, .number = 1}};
    if (folder_lock(folder, error) != FOLDER_LOCKED)
        return false;
    if (copy->log_is_broken)
        log_warning("the end of that file's log cannot be read, so its last changes are missing");
    owner_become(folder->path.text);
    bool good = database_put(copy, &mark) && database_execute(copy, "DELETE FROM files") &&
                trail_carry_over(folder, copy) && folder_install(folder, copy, "replaced");
    /* Without a fresh backup, later damage would bring back what was just replaced. */
    if (good && !folder_add_backup(folder, copy))
        log_warning("no automatic backup was made: %s", copy->error.text);
    owner_leave();
    folder_unlock(folder);
    return good || error_set(error, "%s", copy->error.text);
}

bool archive_restore(const char *folder, const char *file, Error *error)
{
    Folder state = folder_at(folder, schema_current());
    Database copy;
    bool good = open_copy(&copy, file, error) && install(&state, &copy, error);
    database_close(&copy);
    return good;
}
