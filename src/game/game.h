/* The contract between a game and the cabinet. A game is one constant GameDefinition: its core,
 * and how that is shown and remembered. games/catalog.h lists them; docs/adding-a-game.md walks
 * through it.
 *
 * Words in its constant tables are marked with TR(), and the cabinet translates them. Words that a
 * game writes into a Label or a Widget are translated already. */
#pragma once

#include "game/core.h"
#include "game/extras.h"
#include "game/lobby.h"
#include "game/match_view.h"
#include "game/theme.h"
#include "game/view.h"

/* What a profile has achieved in a game: a flat struct that starts zeroed. */
typedef struct {
    size_t size;
    FieldsFunction *fields;
    /* Takes in a run at each milestone, and exactly once more with `final` set, however it ends.
     * `news` is for the result screen, such as "New skin: Red Potato"; it arrives empty. */
    void (*fold)(void *progress, const GameOutcome *outcome, bool final, Label *news);
} GameProgress;

/* The one figure that best sums up a player's progress, such as "Stars", 37 of 240. */
typedef struct {
    const char *name; /* Static. */
    int32_t have, of; /* `of` is 0 if there is no end to it. */
} Feat;

struct GameDefinition {
    const GameCore *core;
    int idle_factor;    /* A game that needs thought may wait this many times longer; or 0. */
    bool again_at_once; /* "Play again" repeats the choices made in the lobby, and skips it. */

    const GameView *view;
    const MatchView *match_view; /* If its core has a match. */
    const GameLobby *lobby;
    const GameProgress *progress; /* Or NULL. */
    const GameExtras *extras;     /* Or NULL. */

    /* Optional, for a game with a level editor: reads a level file for the shelf. */
    bool (*import_level)(const char *path, ShelfLevel *level, Problems *problems);
    /* Optional: turns a plain setup into one that shows the game at its best for 20 seconds. */
    void (*demo_setup)(GameSetup *setup, const void *levels, Random *random);
    /* Optional, for a game with progress: what the profile page shows of it. */
    Feat (*feat)(const void *progress, const void *levels);
    /* Optional: why a run was lost, and what lies just ahead of it. Both arrive empty. */
    void (*explain_loss)(const void *state, const void *levels, Label *cause, Label *ahead);

    const Theme *theme;
    const GameCard *card;
    const HelpPanel *help; /* HELP_PANELS of them. */
    LostWords lost;
};

/* Like game_load_core, for a game that will be shown. */
bool game_load(Game *game, const GameDefinition *definition, Problems *problems);

/* The game with that id; else NULL, and an error that lists the ids. */
const GameDefinition *catalog_find(GameCatalog catalog, const char *id, Error *error);
