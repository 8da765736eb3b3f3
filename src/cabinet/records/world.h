/* The cabinet's side of a group of linked cabinets. It never touches the network: it leaves its
 * faults in its own database for spudcade-link, and reads the link's for other venues' scores. */
#pragma once

#include "cabinet/records/faults.h"
#include "cabinet/records/scores.h"
#include "store/link/link_watch.h"
#include "store/link/world.h"

typedef struct {
    WorldRow row;  /* printable, and with blocked words gone */
    ScoreId local; /* 0 for another cabinet's */
} WorldEntry;

/* A game's top ten of all the cabinets, this one included. It is empty until another has a score:
 * before that it would only repeat this cabinet's own. */
typedef struct {
    int count;
    WorldEntry entries[WORLD_ROWS]; /* best first */
} WorldTable;

typedef struct {
    WorldTable tables[SETTINGS_MAX_GAMES];

    const Scores *scores;
    uint64_t levels[SETTINGS_MAX_GAMES];
    LinkWatch *watch;
    bool scripted;
    uint64_t sources; /* a hash of what the tables were made from, besides the link's rows */
    uint64_t faults[PUBLISHED_FAULTS]; /* hashes of those stored */
    int64_t next_faults_us;
} World;

void world_open(World *world, const Scores *scores, const char *state_dir, bool scripted);
void world_close(World *world);

/* The hash of a game's present levels. A score that was made on others stays out of its table. */
void world_set_levels(World *world, int game, uint64_t hash);

/* Without a broker in the settings, the tables are empty and nothing is read or written. */
void world_tick(World *world, int64_t now_us);

/* Whether it is time for world_publish_faults, which stores the first few if they have changed. */
bool world_wants_faults(const World *world, int64_t now_us);
void world_publish_faults(World *world, const Faults *faults, int64_t now_us);

/* From 1; 0 if it is not in the table. */
int world_rank(const WorldTable *table, ScoreId id);
