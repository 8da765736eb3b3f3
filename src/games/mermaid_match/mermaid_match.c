#include "games/mermaid_match/mermaid_match.h"

#include "games/mermaid_match/lobby/intro.h"
#include "games/mermaid_match/rules/rules.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/pictures.h"
#include "games/mermaid_match/view/view.h"

const GameDefinition mermaid_match_game = {
    .id = "mermaid-match",
    .name = MERMAID_NAME,
    .stage_name = "Level",
    .rules = &MERMAID_RULES,
    .view = &MERMAID_VIEW,
    .lobby = &MERMAID_LOBBY,
    .theme = &MERMAID_THEME,
    .card = &MERMAID_CARD,
    .help = MERMAID_HELP,
    .lost = {.heading = MERMAID_NAME,
             .body = "Out of moves! Try the level again.",
             .retry = "Try Again"},
};
