#include "games/catalog.h"

#include "games/fry_dodger/fry_dodger.h"
#include "games/mash_match/mash_match.h"
#include "games/merge_it/merge_it.h"
#include "games/mermaid_match/mermaid_match.h"
#include "games/spud_brawl/spud_brawl.h"

static const GameDefinition *const GAMES[] = {
    &mash_match_game, &mermaid_match_game, &fry_dodger_game, &merge_it_game, &spud_brawl_game,
};

GameCatalog catalog_games(void)
{
    return (GameCatalog){GAMES, COUNT_OF(GAMES)};
}
