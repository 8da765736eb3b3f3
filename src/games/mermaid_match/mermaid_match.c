#include "game/game.h"
#include "games/mermaid_match/core.h"
#include "games/mermaid_match/lobby/intro.h"
#include "games/mermaid_match/rules/rules.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/view.h"
#include "games/mermaid_match/view/words.h"
#include "lang/mark.h"

/* The goals come round every three levels. The second and third are the longest, so from the second
 * a demo has the most play between its breaks. */
enum { DEMO_LEVEL = 2 };

static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    (void)levels;
    (void)random;
    setup->level = DEMO_LEVEL;
}

static void explain_loss(const void *state, const void *levels, Label *cause, Label *ahead)
{
    (void)levels;
    const MermaidState *game = state;
    if (game->phase != MERMAID_LOST)
        return;
    *cause = mermaid_shortfall_text(game);
    if (!game->one_level)
        *ahead = mermaid_prospect_text(game);
}

const GameDefinition mermaid_match_game = {
    .core = &mermaid_match_core,
    .view = &MERMAID_VIEW,
    .lobby = &MERMAID_LOBBY,
    .demo_setup = demo_setup,
    .explain_loss = explain_loss,
    .theme = &MERMAID_THEME,
    .card = &MERMAID_CARD,
    .help = MERMAID_HELP,
    .lost = {.heading = MERMAID_NAME,
             .body = TR("Out of moves! Try the level again."),
             .retry = TR("Try Again"),
             .card = &MERMAID_LOST_CARD},
};
