#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/strings.h"
#include "store/image.h"
#include "store/owner.h"

static const char BACKUPS[] = "backups";

/* Left behind, a log or a journal would be played into the next database. */
static const char *const SIDE_FILES[] = {"-wal", "-journal"};

Folder folder_at(const char *path, Schema schema)
{
    Folder folder = {.database = path_join(path, "spudcade.db"), .schema = schema, .lock = -1};
    string_copy(folder.path.text, sizeof folder.path.text, path);
    struct stat file;
    char real[PATH_MAX];
    if (lstat(folder.database.text, &file) == 0 && S_ISLNK(file.st_mode) &&
        realpath(folder.database.text, real))
        string_copy(folder.database.text, sizeof folder.database.text, real);
    return folder;
}

static bool is_locked(const Folder *folder)
{
    struct stat held;
    struct stat named;
    return folder->lock >= 0 && fstat(folder->lock, &held) == 0 &&
           stat(folder->path.text, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

FolderLock folder_lock(Folder *folder, Error *error)
{
    if (is_locked(folder))
        return FOLDER_LOCKED;
    if (access(folder->path.text, F_OK) != 0 && !folder_make(folder->path.text, error))
        return FOLDER_ABSENT;
    int lock = open(folder->path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        error_at(error, folder->path.text, 0, "%s", strerror(errno));
        return FOLDER_ABSENT;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        error_at(error, folder->path.text, 0, "in use by a running cabinet");
        return FOLDER_IN_USE;
    }
    if (folder->lock >= 0 && dup3(lock, folder->lock, O_CLOEXEC) >= 0)
        close(lock);
    else
        folder->lock = lock;
    return FOLDER_LOCKED;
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

/* The highest number below `limit` that a backup has; 0 for none; -1 if they cannot be listed. */
static int backup_below(const Folder *folder, int limit)
{
    static const char prefix[] = "auto-";
    DIR *listing = opendir(path_join(folder->path.text, BACKUPS).text);
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR ? 0 : -1;
    int highest = 0;
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)); errno = 0) {
        if (!string_starts_with(entry->d_name, prefix))
            continue;
        char *rest = NULL;
        long number = strtol(entry->d_name + strlen(prefix), &rest, 10);
        if (string_equal(rest, ".db") && number > highest && number < limit)
            highest = (int)number;
    }
    bool listed = errno == 0;
    closedir(listing);
    return listed ? highest : -1;
}

static int newest_backup(const Folder *folder)
{
    return backup_below(folder, INT32_MAX);
}

static bool cannot_list(Database *copy)
{
    return database_fail(copy, DATABASE_UNAVAILABLE, "the backups cannot be listed");
}

static bool may_exist(const char *path, const char *suffix)
{
    struct stat file;
    return lstat(path_with_suffix(path, suffix).text, &file) == 0 || errno != ENOENT;
}

bool folder_has_data(const Folder *folder)
{
    return may_exist(folder->database.text, "") || may_exist(folder->database.text, "-wal") ||
           newest_backup(folder) != 0;
}

static bool save_backup(const Folder *folder, Database *copy, Path path)
{
    if (!owner_make_folder(path_join(folder->path.text, BACKUPS).text))
        return database_fail(copy, DATABASE_UNAVAILABLE, strerror(errno));
    return database_save(copy, path.text, OWNER_FILE_MODE);
}

bool folder_add_backup(const Folder *folder, Database *copy)
{
    int number = newest_backup(folder) + 1;
    if (number == 0)
        return cannot_list(copy);
    if (!save_backup(folder, copy, backup_path(folder, number)))
        return false;
    for (int kept = 1; (number = backup_below(folder, number)) > 0; kept++) {
        if (kept >= FOLDER_BACKUPS_KEPT)
            unlink(backup_path(folder, number).text);
    }
    return true;
}

Path folder_of_database(const Folder *folder)
{
    return path_parent(folder->database.text);
}

static bool is_taken(const Path *aside)
{
    bool taken = access(aside->text, F_OK) == 0;
    for (int i = 0; i < COUNT_OF(SIDE_FILES); i++)
        taken |= access(path_with_suffix(aside->text, SIDE_FILES[i]).text, F_OK) == 0;
    return taken;
}

static bool set_aside(const Folder *folder, const char *label)
{
    const char *database = folder->database.text;
    Path aside;
    int number = 1;
    do {
        aside = path_join(folder_of_database(folder).text,
                          label_format("%s-%d.db", label, number++).text);
    } while (is_taken(&aside));
    if (rename(database, aside.text) == 0)
        log_warning("the old database is kept as %s", aside.text);
    else if (errno != ENOENT)
        return false;
    unlink(path_with_suffix(database, "-shm").text);
    for (int i = 0; i < COUNT_OF(SIDE_FILES); i++) {
        if (rename(path_with_suffix(database, SIDE_FILES[i]).text,
                   path_with_suffix(aside.text, SIDE_FILES[i]).text) != 0 &&
            errno != ENOENT)
            return false;
    }
    return true;
}

/* Release 1.0 left its files readable by everyone. */
static void keep_private(const Folder *folder)
{
    static const char *const patterns[] = {"spudcade.db*", "damaged-*.db*", "replaced-*.db*"};
    for (int i = 0; i < COUNT_OF(patterns); i++)
        owner_shut_out_others(folder_of_database(folder).text, patterns[i]);
    owner_shut_out_others(path_join(folder->path.text, BACKUPS).text, "*.db");
}

/* Where the next database waits, whole, while the last is being set aside. */
static Path successor_of(const Folder *folder)
{
    return path_with_suffix(folder->database.text, ".new");
}

bool folder_install(const Folder *folder, Database *copy, const char *label)
{
    Path fresh = successor_of(folder);
    if (!database_save(copy, fresh.text, OWNER_FILE_MODE))
        return false;
    if (!set_aside(folder, label) || rename(fresh.text, folder->database.text) != 0 ||
        !durable_name(folder->database.text))
        return database_fail(copy, DATABASE_UNAVAILABLE, strerror(errno));
    keep_private(folder);
    return true;
}

/* The newest backup that is not damaged, or else nothing. One that cannot be read just now may be
 * sound, so it is waited for. */
static bool open_stand_in(const Folder *folder, Database *copy)
{
    int number = newest_backup(folder);
    for (; number > 0; number = backup_below(folder, number)) {
        Path path = backup_path(folder, number);
        if (database_load(copy, path.text, folder->schema))
            return true;
        database_close(copy);
        Error cause = copy->error;
        error_at(&copy->error, path.text, 0, "%s", cause.text);
        if (copy->status != DATABASE_DAMAGED)
            return false;
        log_warning("passing over %s", copy->error.text);
    }
    return number == 0 ? database_open_empty(copy) : cannot_list(copy);
}

static bool open_best(const Folder *folder, Finding *finding)
{
    Database *copy = &finding->copy;
    finding->state = FOUND_LOST;
    if (database_load(copy, folder->database.text, folder->schema)) {
        if (copy->log_is_broken)
            log_error("%s is damaged: the end of its log cannot be read", folder->database.text);
        else
            finding->state = FOUND_SOUND;
        return true;
    }
    database_close(copy);
    if (copy->status == DATABASE_MISSING && access(successor_of(folder).text, F_OK) == 0) {
        if (database_load(copy, successor_of(folder).text, folder->schema)) {
            finding->state = FOUND_HALF_INSTALLED;
            return true;
        }
        database_close(copy);
    }
    if (copy->status == DATABASE_MISSING && !folder_has_data(folder)) {
        finding->state = FOUND_NOTHING;
        return database_open_empty(copy);
    }
    if (copy->status != DATABASE_MISSING && copy->status != DATABASE_DAMAGED)
        return false;
    log_error("%s is damaged: %s", folder->database.text, copy->error.text);
    return open_stand_in(folder, copy);
}

bool folder_find(const Folder *folder, Finding *finding)
{
    static const StoreRow mark = {STORE_FACTS, .fact = {FACT_RECOVERED, .number = 1}};
    if (!open_best(folder, finding))
        return false;
    finding->version =
        finding->state == FOUND_SOUND ? finding->copy.version : folder->schema.version;
    return database_migrate(&finding->copy, folder->schema) &&
           (finding->state != FOUND_LOST || database_put(&finding->copy, &mark));
}

Path folder_backup_of_version(const Folder *folder, int version)
{
    return path_join(folder->path.text, label_format("%s/version-%d.db", BACKUPS, version).text);
}

static bool back_up_before_migration(const Folder *folder, Database *old)
{
    bool good = database_load(old, folder->database.text, folder->schema) &&
                save_backup(folder, old, folder_backup_of_version(folder, old->version));
    database_close(old);
    return good;
}

static bool make_lasting(const char *path, Database *database)
{
    return durable_name(path) || database_fail(database, DATABASE_UNAVAILABLE, strerror(errno));
}

/* The names are synced here because an earlier try may have failed to, and SQLite does not say
 * whether it could sync its log's. */
bool folder_open(const Folder *folder, Finding *finding, Database *database)
{
    if (finding->state == FOUND_SOUND)
        unlink(successor_of(folder).text);
    else if (!make_lasting(folder->path.text, database))
        return false;
    if (finding->state != FOUND_SOUND && !folder_install(folder, &finding->copy, "damaged"))
        return database_fail(database, finding->copy.status, finding->copy.error.text);
    keep_private(folder);
    if (!image_rewrite_log(folder->database.text))
        return database_fail(database, DATABASE_UNAVAILABLE, strerror(errno));
    return (finding->version == folder->schema.version ||
            back_up_before_migration(folder, database)) &&
           database_open(database, folder->database.text, finding->version, folder->schema) &&
           make_lasting(folder->database.text, database);
}

static struct stat status_of(const Folder *folder, const char *suffix)
{
    struct stat file = {0};
    stat(path_with_suffix(folder->database.text, suffix).text, &file);
    return file;
}

Fingerprint folder_fingerprint(const Folder *folder)
{
    struct stat file = status_of(folder, "");
    struct stat log = status_of(folder, "-wal");
    uint64_t identity = hash_int(hash_int(HASH_START, (int64_t)file.st_ino), (int64_t)log.st_ino);
    return (Fingerprint){hash_int(identity, (int64_t)status_of(folder, "-shm").st_ino),
                         hash_int(hash_int(HASH_START, file.st_mtim.tv_sec), file.st_mtim.tv_nsec),
                         log.st_size};
}
