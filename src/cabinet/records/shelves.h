/* Each game's shelf of levels made on this cabinet. */
#pragma once

#include "config/config.h"
#include "game/shelf.h"
#include "store/store.h"

typedef struct {
    Shelf of[SETTINGS_MAX_GAMES];

    const ConfigSchema *schema;
    Store *store;
    int32_t last_id;
} Shelves;

/* Takes the title, author and text. Returns the new id, or 0 if the shelf is full. */
int32_t shelves_add(Shelves *shelves, int game, const ShelfLevel *level);

/* Whether a level with this very text is already there. */
bool shelves_hold(const Shelves *shelves, int game, const ShelfLevel *level);

/* Both are false if the game has no such level. */
bool shelves_count_play(Shelves *shelves, int game, int32_t id);
bool shelves_delete(Shelves *shelves, int game, int32_t id);

/* For the other records. */
void shelves_load(Shelves *shelves, const StoreRow *row);
void shelves_save_all(const Shelves *shelves);
