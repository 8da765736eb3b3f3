/* Games together with their loaded levels. */
#pragma once

#include "base/cli.h"
#include "base/error.h"
#include "config/config.h"
#include "game/game.h"

enum { LIBRARY_MAX_GAMES = 16 };

typedef struct {
    const GameDefinition *const *games;
    int count;
} GameCatalog;

/* The game with that id; else NULL, and an error that lists the ids. */
const GameDefinition *catalog_find(GameCatalog catalog, const char *id, Error *error);

/* The settings for these games: --config or the usual files, then --set. `arguments` must outlive
 * them, and `check_binding` may be NULL. */
Config *catalog_load_settings(GameCatalog catalog, const Arguments *arguments,
                              BindingCheck *check_binding);

/* A game that is ready to be played. */
typedef struct {
    const GameDefinition *definition;
    LevelSet levels;
} Game;

/* Reads the game's levels from the data folder, adding bad files to `problems`. Returns false if
 * nothing can be played. Unload it either way. */
bool game_load(Game *game, const GameDefinition *definition, Problems *problems);
void game_unload(Game *game);
