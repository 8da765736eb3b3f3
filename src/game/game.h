/* The contract between a game and the cabinet. A game is one constant GameDefinition, named in
 * games/catalog.c; docs/adding-a-game.md walks through it. */
#pragma once

#include "base/strings.h"
#include "config/problems.h"
#include "game/extras.h"
#include "game/lobby.h"
#include "game/theme.h"
#include "game/view.h"

/* A game's level files, parsed. */
typedef struct {
    void *data;    /* One block from malloc, which the rules know as `levels`. */
    int32_t count; /* Levels run from 1 to this. */
    uint64_t hash; /* Of what the levels mean, the same on every machine. Stamps replays. */
} LevelSet;

/* What a profile has achieved in a game: a flat struct that starts zeroed. */
typedef struct {
    size_t size;
    FieldsFunction *fields;
    /* Takes in a run at each milestone, and exactly once more with `final` set, however it ends.
     * `news` is for the result screen, such as "New skin: Red Potato"; it arrives empty. */
    void (*fold)(void *progress, const GameOutcome *outcome, bool final, Label *news);
} GameProgress;

typedef struct {
    const char *id; /* "mash-match"; also its folder in assets/. */
    const char *name;
    const char *stage_name; /* What `reached` counts: "Level", "Wave" or "Round". */
    int idle_factor;        /* A game that needs thought may wait this many times longer; or 0. */

    const GameRules *rules;
    const GameView *view;
    const GameLobby *lobby;
    const GameProgress *progress; /* Or NULL. */
    const GameExtras *extras;     /* Or NULL. */

    /* Optional: reads assets/<id>/levels/, given as `folder`. A bad file is reported and the other
     * levels still play. Returns false if nothing can be played. */
    bool (*load_levels)(const char *folder, LevelSet *levels, Problems *problems);
    /* Optional, for a game with a level editor: reads a level file for the shelf. */
    bool (*import_level)(const char *path, ShelfLevel *level, Problems *problems);
    /* Optional: turns a plain setup into one that shows the game at its best for 20 seconds. */
    void (*demo_setup)(GameSetup *setup, const void *levels, Random *random);

    const Theme *theme;
    const GameCard *card;
    const HelpPanel *help; /* HELP_PANELS of them. */
    LostWords lost;
} GameDefinition;
