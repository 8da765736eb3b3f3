#include "link/common/cabinet_feed.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "games/catalog.h"
#include "store/archive.h"

Config *cabinet_settings_load(const Arguments *arguments)
{
    Config *config = catalog_load_settings(catalog_cores(), arguments, NULL);
    problems_log(config_problems(config));
    return config;
}

void cabinet_settings_reload(Config *config)
{
    config_reload(config);
    problems_log(config_problems(config));
}

/* A commit changes its file a moment before readers can see it, so a change is read twice. */
enum { LOOK_EVERY_MS = 1000, READS_PER_CHANGE = 2, FIRST_CAPACITY = 256 };

static const char DATABASE[] = "spudcade.db";
static const char LOG[] = "spudcade.db-wal";

void cabinet_feed_open(CabinetFeed *feed, const Arguments *arguments)
{
    *feed = (CabinetFeed){.config = cabinet_settings_load(arguments),
                          .state_dir = path_of(cli_state_dir(arguments))};
}

void cabinet_feed_close(CabinetFeed *feed)
{
    config_free(feed->config);
    free(feed->rows);
}

static uint64_t hash_file(uint64_t hash, Path path)
{
    struct stat file = {0};
    stat(path.text, &file);
    hash = hash_int(hash, (int64_t)file.st_ino);
    hash = hash_int(hash, file.st_size);
    return hash_int(hash_int(hash, file.st_mtim.tv_sec), file.st_mtim.tv_nsec);
}

/* SQLite holds a lock for as long as the cabinet has the file open. Asking about it takes none, so
 * it cannot get in the way of a cabinet that is starting. */
static bool is_in_use(Path database)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int file = open(database.text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool held = fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(file);
    return held;
}

static void keep_row(void *user, const StoreRow *row)
{
    CabinetFeed *feed = user;
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_TODAY))
        feed->today = row->fact.number;
    if (row->table == STORE_DAYS && row->day.day != feed->today)
        return;
    if (feed->count == feed->capacity) {
        feed->capacity = int_max(2 * feed->capacity, FIRST_CAPACITY);
        feed->rows = memory_resize(feed->rows, (size_t)feed->capacity * sizeof *row);
    }
    feed->rows[feed->count] = *row;
    feed->rows[feed->count++].blob = (Blob){0};
}

static void follow_service_menu(const CabinetFeed *cabinet)
{
    ConfigChange changes[CONFIG_MAX_CHANGES] = {0};
    int count = 0;
    for (int i = 0; i < cabinet->count && count < CONFIG_MAX_CHANGES; i++) {
        const SettingRow *row = &cabinet->rows[i].setting;
        if (cabinet->rows[i].table != STORE_SETTINGS)
            continue;
        ConfigChange *change = &changes[count++];
        string_copy(change->name, sizeof change->name, row->name);
        string_copy(change->value, sizeof change->value, row->value);
        change->beneath = row->beneath;
    }
    config_recall(cabinet->config, changes, count, NULL);
}

static void read_rows(CabinetFeed *feed)
{
    CabinetFeed fresh = {0};
    Error error = {""};
    if (archive_read(feed->state_dir.text, false, keep_row, &fresh, &error)) {
        free(feed->rows);
        feed->rows = fresh.rows;
        feed->count = fresh.count;
        feed->capacity = fresh.capacity;
        feed->generation++;
        feed->reads_due--;
        follow_service_menu(feed);
    } else {
        free(fresh.rows);
        if (!string_equal(error.text, feed->fault.text))
            log_warning("%s", error.text);
    }
    feed->fault = error;
}

int cabinet_feed_tick(CabinetFeed *feed, int64_t now_ms)
{
    if (now_ms < feed->next_look_ms)
        return (int)(feed->next_look_ms - now_ms);
    feed->next_look_ms = now_ms + LOOK_EVERY_MS;
    Path database = path_join(feed->state_dir.text, DATABASE);
    uint64_t files =
        hash_file(hash_file(HASH_START, database), path_join(feed->state_dir.text, LOG));
    if (files != feed->files_seen)
        feed->reads_due = READS_PER_CHANGE;
    feed->files_seen = files;
    if (feed->reads_due > 0)
        read_rows(feed);
    const FactRow *running = cabinet_feed_fact(feed, FACT_RUNNING);
    feed->running = running && running->number != 0 && is_in_use(database);
    return LOOK_EVERY_MS;
}

FeedRows cabinet_feed_table(const CabinetFeed *feed, StoreTable table)
{
    FeedRows found = {0};
    for (int i = 0; i < feed->count && feed->rows[i].table <= table; i++) {
        if (feed->rows[i].table == table && found.count++ == 0)
            found.rows = &feed->rows[i];
    }
    return found;
}

const FactRow *cabinet_feed_fact(const CabinetFeed *feed, const char *name)
{
    for (int i = 0; i < feed->count && feed->rows[i].table == STORE_FACTS; i++) {
        if (string_equal(feed->rows[i].fact.name, name))
            return &feed->rows[i].fact;
    }
    return NULL;
}
