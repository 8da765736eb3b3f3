/* Each game's shelf of levels made on this cabinet, and the time that was paid for to make them. */
#pragma once

#include "config/config.h"
#include "game/shelf.h"
#include "store/store.h"

typedef struct {
    Shelf of[SETTINGS_MAX_GAMES];
    int32_t editor_ticks; /* Like a credit, it stays for whoever comes next. */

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

void shelves_add_editor_time(Shelves *shelves, int32_t ticks);
void shelves_use_editor_tick(Shelves *shelves);

/* For the other records. */
void shelves_load(Shelves *shelves, const StoreRow *row);
void shelves_save_all(const Shelves *shelves);
