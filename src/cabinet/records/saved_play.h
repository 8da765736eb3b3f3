/* What is on the disk of the play in progress, so that it outlasts a power cut. It says nothing of
 * what the play is doing: that is the visit's to know. The snapshot is stored in pieces, and only
 * those that have changed are written, so a long game wears the card no faster than a short one. */
#pragma once

#include <stdbool.h>

#include "config/config.h"
#include "store/store.h"

typedef struct {
    Blob saved;    /* at most STORE_SNAPSHOT_LIMIT bytes; a larger one leaves the last in place */
    int64_t score; /* banked if the snapshot turns out to be useless */
    int reached;
    int32_t rules;
} PlaySnapshot;

enum { SAVED_SEATS = 2 };

/* What a match has besides its snapshot: the tally before it, and the pauses taken in it. */
typedef struct {
    int wins[SAVED_SEATS];
    int pauses;
} SavedMatch;

/* Zero-initialise it. */
typedef struct {
    bool exists;
    int game; /* negative for one that this cabinet does not have */
    PlayRow row;
    int64_t age_us; /* stored with the row */
    bool untouched; /* the player has had nothing for their credit yet */
    bool is_gift;   /* it began for nothing, or on a credit that staff gave */
    SavedMatch match;
    char language[LANGUAGE_CODE_SIZE]; /* the visit's, so it may be set before a play exists */

    bool pieces_match; /* the stored pieces are those into which `bytes` would be cut now */
    size_t size;
    unsigned char bytes[STORE_SNAPSHOT_LIMIT];
} SavedPlay;

void saved_play_load(SavedPlay *play, const ConfigSchema *schema, const StoreRow *row);
void saved_play_save_row(SavedPlay *play, Store *store);
void saved_play_save_all(SavedPlay *play, Store *store);

/* Copies the snapshot, and allocates nothing. */
void saved_play_update(SavedPlay *play, Store *store, const PlaySnapshot *snapshot);
void saved_play_set_untouched(SavedPlay *play, Store *store, bool untouched);
void saved_play_set_gift(SavedPlay *play, Store *store, bool is_gift);
void saved_play_set_match(SavedPlay *play, Store *store, SavedMatch match);
void saved_play_set_language(SavedPlay *play, Store *store, const char *code);

/* It no longer exists, but `game` and `row` still describe it. */
void saved_play_drop(SavedPlay *play, Store *store);
