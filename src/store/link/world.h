/* What the two programs tell each other about a group of cabinets. */
#pragma once

#include "store/link/link_db.h"

/* The cabinet's faults are facts in its own database, "fault.0" onward, with "" for none. */
#define FACT_FAULT_FORMAT "fault.%d"

enum { PUBLISHED_FAULTS = 8, WORLD_ROWS = 10, WORLD_MOST_GAMES = 16, VENUE_SIZE = 64 };

typedef struct {
    char game[STORE_NAME_SIZE];
    char id[STORE_ID_SIZE];
    char initials[STORE_INITIALS_SIZE];
    char venue[VENUE_SIZE];
    int64_t score, reached, utc;
} WorldRow;

/* Other cabinets' best scores, each borne out by its replay. */
typedef struct {
    int count;
    WorldRow rows[WORLD_MOST_GAMES * WORLD_ROWS];
} WorldView;

/* A LinkViewReader for a WorldView. */
void world_view_read(LinkDb *db, void *view);
