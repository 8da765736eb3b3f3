/* The link's copy of the cabinet's database, which it only ever reads. */
#pragma once

#include "base/files.h"
#include "store/rows.h"

typedef struct {
    Path state_dir;
    /* Every row, in StoreTable's order and without its blob; but no replays. For blobs, use
     * store/archive.h on `state_dir`. */
    StoreRow *rows;
    int count, capacity;
    unsigned generation; /* rises at each good read; 0 before the first */
    bool running;        /* whether the cabinet's program is */
    Error fault;         /* why the last read failed, or "" */

    int64_t next_look_ms;
    uint64_t files_seen;
    int reads_due;
} CabinetFeed;

void cabinet_feed_open(CabinetFeed *feed, const char *state_dir);
void cabinet_feed_close(CabinetFeed *feed);

/* Reads again if it is time to look and the files have changed. Returns the wait in milliseconds
 * until the next look. */
int cabinet_feed_tick(CabinetFeed *feed, int64_t now_ms);

/* The rows of one table, in the order of its first column. Valid until the next tick. */
typedef struct {
    const StoreRow *rows;
    int count;
} FeedRows;

FeedRows cabinet_feed_table(const CabinetFeed *feed, StoreTable table);

/* NULL if there is none of that name. */
const FactRow *cabinet_feed_fact(const CabinetFeed *feed, const char *name);
