#include "games/catalog.h"

extern const GameDefinition mash_match_game;
extern const GameDefinition mermaid_match_game __attribute__((weak));
extern const GameDefinition fry_dodger_game;
extern const GameDefinition merge_it_game __attribute__((weak));
extern const GameDefinition spud_brawl_game;

GameCatalog catalog_games(void)
{
    static const GameDefinition *games[LIBRARY_MAX_GAMES];
    const GameDefinition *linked[] = {&mash_match_game, &mermaid_match_game, &fry_dodger_game,
                                      &merge_it_game, &spud_brawl_game};
    int count = 0;
    for (int i = 0; i < COUNT_OF(linked); i++) {
        if (linked[i])
            games[count++] = linked[i];
    }
    return (GameCatalog){games, count};
}
