#include "cabinet/records/world.h"

#include <string.h>

#include "base/hash.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "cabinet/records/censor.h"

/* A fault that comes and goes must not wear out the card. */
enum { FAULTS_EVERY_US = 5 * 1000 * 1000 };

void world_open(World *world, const Scores *scores, const char *state_dir, bool scripted)
{
    *world = (World){.scores = scores,
                     .watch = link_watch_create(state_dir, sizeof(WorldView), world_view_read),
                     .scripted = scripted};
}

void world_close(World *world)
{
    link_watch_destroy(world->watch);
}

void world_set_levels(World *world, int game, uint64_t hash)
{
    world->levels[game] = hash;
}

static bool is_linked(const World *world)
{
    return config_settings(world->scores->config)->link.broker.host[0] != '\0';
}

static bool beats(const WorldRow *a, const WorldRow *b)
{
    return a->score != b->score ? a->score > b->score : a->utc < b->utc;
}

static void insert(WorldTable *table, const WorldEntry *entry)
{
    int at = 0;
    for (int i = 0; i < table->count; i++) {
        if (string_equal(table->entries[i].row.id, entry->row.id))
            return;
        at += !beats(&entry->row, &table->entries[i].row);
    }
    if (at == WORLD_ROWS)
        return;
    table->count = int_min(table->count + 1, WORLD_ROWS);
    memmove(&table->entries[at + 1], &table->entries[at],
            (size_t)(table->count - 1 - at) * sizeof *entry);
    table->entries[at] = *entry;
}

static void add_own(WorldTable *table, const Scores *scores, int game, uint64_t levels)
{
    ScoreRow top[SCORES_TOP];
    int count = scores_top(scores, game, SCORES_ALL_TIME, top);
    for (int i = 0; i < count; i++) {
        if ((uint64_t)top[i].levels != levels)
            continue;
        WorldEntry entry = {{.score = top[i].score, .reached = top[i].reached, .utc = top[i].utc},
                            top[i].serial};
        string_copy(entry.row.id, sizeof entry.row.id, top[i].id);
        string_copy(entry.row.initials, sizeof entry.row.initials, top[i].initials);
        utf8_abridge(entry.row.venue, sizeof entry.row.venue,
                     config_settings(scores->config)->cabinet.name);
        insert(table, &entry);
    }
}

static void make_table(World *world, int game, const WorldView *view)
{
    WorldTable *table = &world->tables[game];
    const Scores *scores = world->scores;
    bool has_company = false;
    table->count = 0;
    add_own(table, scores, game, world->levels[game]);
    for (int i = 0; i < view->count; i++) {
        if (!string_equal(view->rows[i].game, config_schema(scores->config)->game_ids[game]))
            continue;
        WorldEntry entry = {.row = view->rows[i]};
        censor_row(&entry.row, &config_settings(scores->config)->scores);
        insert(table, &entry);
        has_company = true;
    }
    table->count = has_company ? table->count : 0;
}

static uint64_t hash_sources(const Scores *scores)
{
    uint64_t hash = hash_int(HASH_START, config_settings(scores->config)->generation);
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        const GameScores *own = scores_kept(scores, game, scores_rules(scores, game));
        for (int i = 0; i < own->count && i < SCORES_TOP; i++)
            hash = hash_string(hash_int(hash, own->rows[i].serial), own->rows[i].initials);
    }
    return hash;
}

void world_tick(World *world, int64_t now_us)
{
    int games = config_schema(world->scores->config)->game_count;
    if (!is_linked(world)) {
        for (int game = 0; game < games; game++)
            world->tables[game].count = 0;
        return;
    }
    uint64_t sources = hash_sources(world->scores);
    if (!link_watch_tick(world->watch, now_us, world->scripted) && sources == world->sources)
        return;
    world->sources = sources;
    for (int game = 0; game < games; game++)
        make_table(world, game, link_watch_view(world->watch));
}

bool world_wants_faults(const World *world, int64_t now_us)
{
    return is_linked(world) && now_us >= world->next_faults_us;
}

void world_publish_faults(World *world, const Faults *faults, int64_t now_us)
{
    world->next_faults_us = now_us + FAULTS_EVERY_US;
    int count = faults->count;
    Label more = label_format("And %d more, in the service menu.", count - (PUBLISHED_FAULTS - 1));
    for (int i = 0; i < PUBLISHED_FAULTS; i++) {
        bool overflows = i == PUBLISHED_FAULTS - 1 && count > PUBLISHED_FAULTS;
        const char *text = overflows ? more.text : i < count ? faults->list[i].text : "";
        uint64_t hash = hash_string(HASH_START, text);
        if (hash != world->faults[i])
            store_put_text(world->scores->store, label_format(FACT_FAULT_FORMAT, i).text, text);
        world->faults[i] = hash;
    }
}

int world_rank(const WorldTable *table, ScoreId id)
{
    for (int i = 0; i < table->count && id != 0; i++) {
        if (table->entries[i].local == id)
            return i + 1;
    }
    return 0;
}
