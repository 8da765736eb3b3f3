/* A game without its looks: all that it takes to play one, or to check a replay of it.
 *
 * Nothing reached from here draws or sounds, so spudcade-link is built on this alone. game.h adds
 * what the cabinet needs. */
#pragma once

#include "base/cli.h"
#include "base/error.h"
#include "base/strings.h"
#include "config/config.h"
#include "game/rules/match.h"

/* A game's level files, parsed. */
typedef struct {
    void *data;    /* One block from malloc, which the rules know as `levels`. */
    int32_t count; /* Levels run from 1 to this. */
    uint64_t hash; /* Of what the levels mean, the same on every machine. Stamps replays. */
} LevelSet;

typedef enum { STAGE_LEVEL, STAGE_WAVE, STAGE_ROUND } StageKind;

typedef struct {
    const char *id; /* "mash-match"; also its folder in assets/. */
    const char *name;
    StageKind stage; /* What `reached` counts. */
    const GameRules *rules;
    const MatchRules *match; /* NULL if it is only for one. */
    /* Optional: reads assets/<id>/levels/, given as `folder`. A bad file is reported and the other
     * levels still play. Returns false if nothing can be played. */
    bool (*load_levels)(const char *folder, LevelSet *levels, Problems *problems);
    int token_skins; /* How many of its shop's wares come with a token. */
} GameCore;

/* Only game.h says what is in it. */
typedef struct GameDefinition GameDefinition;

/* A game that is ready to be played. */
typedef struct {
    const GameCore *core;
    LevelSet levels;
    const GameDefinition *definition; /* NULL if only its core was loaded. */
} Game;

/* Reads the game's levels from the data folder, adding bad files to `problems`. Returns false if
 * nothing can be played. Unload it either way. */
bool game_load_core(Game *game, const GameCore *core, Problems *problems);
void game_unload(Game *game);

enum { CATALOG_MAX_GAMES = 16 };

typedef struct {
    const GameCore *const *games;
    int count;
} CoreCatalog;

typedef struct {
    const GameDefinition *const *games;
    int count;
} GameCatalog;

/* The settings for these games: --config or the usual files, then --set. `arguments` must outlive
 * them, and `check_binding` may be NULL. */
Config *catalog_load_settings(CoreCatalog catalog, const Arguments *arguments,
                              BindingCheck *check_binding);
