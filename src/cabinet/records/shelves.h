/* Each game's shelf of levels made on this cabinet, and the time that was paid for to make them. */
#pragma once

#include "cabinet/audit/audit.h"
#include "config/config.h"
#include "game/game.h"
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

typedef enum { SHELF_ADDED, SHELF_HAD_IT, SHELF_REFUSED } ShelfAnswer;

/* The same, unless a level with this very text is already there. */
ShelfAnswer shelves_offer(Shelves *shelves, int game, const ShelfLevel *level);

/* Both are false if the game has no such level. A deletion goes into the audit trail. */
bool shelves_count_play(Shelves *shelves, int game, int32_t id);
bool shelves_delete(Shelves *shelves, Audit *audit, int game, int32_t id);

void shelves_add_editor_time(Shelves *shelves, int32_t ticks);
void shelves_use_editor_tick(Shelves *shelves);

/* Writes each of a game's levels as `folder`/<game id>-<level id>.ini, making the folder.
 * It replaces no file: if that name holds something else, it adds -2, -3 and so on. */
bool shelf_export(const Shelf *shelf, const char *game_id, const char *folder, Error *error);

/* `game` is the definition's index, and it has an `import_level`. A refusal adds to `problems`. */
ShelfAnswer shelf_import(Shelves *shelves, int game, const GameDefinition *definition,
                         const char *path, Problems *problems);

/* For the other records. */
void shelves_load(Shelves *shelves, const StoreRow *row);
void shelves_save_all(const Shelves *shelves);
