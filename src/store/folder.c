#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/log.h"
#include "base/strings.h"

static const char BACKUPS[] = "backups";

Folder folder_at(const char *path, Schema schema)
{
    Folder folder = {.database = path_join(path, "spudcade.db"), .schema = schema, .lock = -1};
    string_copy(folder.path.text, sizeof folder.path.text, path);
    return folder;
}

FolderLock folder_lock(Folder *folder, Error *error)
{
    if (folder->lock >= 0)
        return FOLDER_LOCKED;
    if (access(folder->path.text, F_OK) != 0 && !folder_make(folder->path.text, error))
        return FOLDER_ABSENT;
    folder->lock = open(folder->path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0) {
        error_at(error, folder->path.text, 0, "%s", strerror(errno));
        return FOLDER_ABSENT;
    }
    if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return FOLDER_LOCKED;
    folder_unlock(folder);
    error_at(error, folder->path.text, 0, "in use by a running cabinet");
    return FOLDER_IN_USE;
}

void folder_unlock(Folder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    folder->lock = -1;
}

/* Backups are numbered, not dated, because a Pi's clock cannot be trusted to put them in order. */
static Path backup_path(const Folder *folder, int number)
{
    return path_join(folder->path.text, label_format("%s/auto-%06d.db", BACKUPS, number).text);
}

/* The highest number below `limit` that a backup has, or 0. */
static int backup_below(const Folder *folder, int limit)
{
    static const char prefix[] = "auto-";
    DIR *listing = opendir(path_join(folder->path.text, BACKUPS).text);
    if (!listing)
        return 0;
    int highest = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
            continue;
        char *rest = NULL;
        long number = strtol(entry->d_name + strlen(prefix), &rest, 10);
        if (string_equal(rest, ".db") && number > highest && number < limit)
            highest = (int)number;
    }
    closedir(listing);
    return highest;
}

static int newest_backup(const Folder *folder)
{
    return backup_below(folder, INT32_MAX);
}

bool folder_has_data(const Folder *folder)
{
    return access(folder->database.text, F_OK) == 0 || errno != ENOENT || newest_backup(folder) > 0;
}

static bool save_backup(const Folder *folder, Database *copy, Path path)
{
    Error error;
    if (!folder_make(path_join(folder->path.text, BACKUPS).text, &error))
        return database_fail(copy, DATABASE_UNAVAILABLE, error.text);
    return database_save(copy, path.text);
}

bool folder_add_backup(const Folder *folder, Database *copy)
{
    int number = newest_backup(folder) + 1;
    if (!save_backup(folder, copy, backup_path(folder, number)))
        return false;
    for (int kept = 1; (number = backup_below(folder, number)) > 0; kept++) {
        if (kept >= FOLDER_BACKUPS_KEPT)
            unlink(backup_path(folder, number).text);
    }
    return true;
}

static Path with_suffix(Path path, const char *suffix)
{
    size_t used = strlen(path.text);
    string_copy(path.text + used, sizeof path.text - used, suffix);
    return path;
}

/* The log goes with its database: left behind, it would be played into the new one. */
static bool set_aside(const Folder *folder, const char *label)
{
    Path aside;
    int number = 1;
    do {
        aside = path_join(folder->path.text, label_format("%s-%d.db", label, number++).text);
    } while (access(aside.text, F_OK) == 0 || access(with_suffix(aside, "-wal").text, F_OK) == 0);
    if (rename(folder->database.text, aside.text) == 0)
        log_warning("the old database is kept as %s", aside.text);
    else if (errno != ENOENT)
        return false;
    unlink(with_suffix(folder->database, "-shm").text);
    return rename(with_suffix(folder->database, "-wal").text, with_suffix(aside, "-wal").text) ==
               0 ||
           errno == ENOENT;
}

bool folder_install(const Folder *folder, Database *copy, const char *label)
{
    Path fresh = with_suffix(folder->database, ".new");
    if (!database_save(copy, fresh.text))
        return false;
    if (!set_aside(folder, label) || rename(fresh.text, folder->database.text) != 0)
        return database_fail(copy, DATABASE_UNAVAILABLE, strerror(errno));
    fsync(folder->lock);
    return true;
}

/* The newest sound backup, or else an empty database, marked as standing in for a lost one. */
static bool open_stand_in(const Folder *folder, Database *copy)
{
    static const StoreRow mark = {STORE_FACTS, .fact = {FACT_RECOVERED, .number = 1}};
    for (int number = newest_backup(folder); number > 0; number = backup_below(folder, number)) {
        if (database_open_copy(copy, backup_path(folder, number).text, folder->schema))
            return database_put(copy, &mark);
        database_close(copy);
    }
    return database_open_copy(copy, NULL, folder->schema) && database_put(copy, &mark);
}

bool folder_recover(const Folder *folder, Database *database)
{
    bool good = open_stand_in(folder, database) && folder_install(folder, database, "damaged");
    database_close(database);
    return good;
}

static bool create(const Folder *folder, Database *database)
{
    bool good = database_open_copy(database, NULL, folder->schema) &&
                folder_install(folder, database, "damaged");
    database_close(database);
    return good;
}

static bool back_up_before_migration(const Folder *folder, Database *database)
{
    Label name = label_format("%s/version-%d.db", BACKUPS, database->version);
    bool good = database_open_old_copy(database, folder->database.text, folder->schema) &&
                save_backup(folder, database, path_join(folder->path.text, name.text));
    database_close(database);
    return good;
}

static bool is_lost(const Folder *folder, DatabaseStatus status)
{
    return status == DATABASE_DAMAGED || (status == DATABASE_MISSING && folder_has_data(folder));
}

bool folder_open(const Folder *folder, Database *database, bool *recovered)
{
    bool ready = database_inspect(database, folder->database.text, folder->schema);
    database_close(database);
    if (is_lost(folder, database->status)) {
        log_error("%s is damaged: %s", folder->database.text, database->error.text);
        ready = *recovered = folder_recover(folder, database);
    } else if (database->status == DATABASE_MISSING) {
        ready = create(folder, database);
    } else if (ready && database->version < folder->schema.version) {
        ready = back_up_before_migration(folder, database);
    }
    return ready && database_open(database, folder->database.text, folder->schema);
}

bool folder_preview(const Folder *folder, Database *database)
{
    bool sound = database_inspect(database, folder->database.text, folder->schema);
    if (sound && database->version == folder->schema.version)
        return true;
    database_close(database);
    if (sound)
        return database_open_copy(database, folder->database.text, folder->schema);
    return is_lost(folder, database->status) && open_stand_in(folder, database);
}
