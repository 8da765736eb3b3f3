/* Levels that players have made on this cabinet, and what a lobby's level editor may ask of the
 * host. A level is kept as the text of an ordinary level file, which only its game understands. */
#pragma once

#include "base/common.h"

enum {
    SHELF_CAPACITY = 48,
    SHELF_TITLE_SIZE = 64,
    SHELF_AUTHOR_SIZE = 16,
    SHELF_TEXT_SIZE = 1024,
    WORKSHOP_MINUTES_PER_CREDIT = 10,
};

typedef struct {
    int32_t id; /* From 1, among all games. */
    int32_t plays;
    char title[SHELF_TITLE_SIZE];
    char author[SHELF_AUTHOR_SIZE]; /* Initials; empty for a level that the operator imported. */
    char text[SHELF_TEXT_SIZE];
} ShelfLevel;

typedef struct {
    int count;
    ShelfLevel levels[SHELF_CAPACITY]; /* Oldest first. */
} Shelf;

typedef enum {
    WORKSHOP_IDLE,
    WORKSHOP_WORK,     /* The editor is in use, so its time runs. */
    WORKSHOP_BUY_TIME, /* Spend the price of a play, or say what it costs. */
    WORKSHOP_SAVE,     /* Put `level`'s title and text on the shelf, under the player's initials. */
    WORKSHOP_PLAY,     /* With LOBBY_PLAY: count a play of `level`'s id if it begins. */
    WORKSHOP_TIP,      /* Show how to tip the author of `level`. */
} WorkshopRequest;

typedef struct {
    /* The host's to set. */
    const Shelf *shelf;
    bool allowed;                  /* By the operator. Making levels also takes signing in. */
    bool metered;                  /* Time in the editor costs credits. */
    int32_t ticks_left;            /* Of the time that was paid for. */
    bool tippable[SHELF_CAPACITY]; /* For each level on the shelf. */

    /* The lobby's, at each tick. */
    WorkshopRequest request;
    ShelfLevel level;
} Workshop;

static inline bool workshop_has_time(const Workshop *workshop)
{
    return !workshop->metered || workshop->ticks_left > 0;
}
