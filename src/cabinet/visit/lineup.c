#include "cabinet/visit/lineup.h"

#include "lang/mark.h"

_Static_assert((int)CATALOG_MAX_GAMES <= (int)SETTINGS_MAX_GAMES, "every game needs its settings");

bool lineup_load(Lineup *lineup, GameCatalog catalog)
{
    bool any = false;
    REQUIRE(catalog.count <= CATALOG_MAX_GAMES);
    lineup->count = catalog.count;
    for (int i = 0; i < catalog.count; i++) {
        lineup->playable[i] = game_load(&lineup->games[i], catalog.games[i], &lineup->problems);
        any |= lineup->playable[i];
    }
    problems_log(&lineup->problems);
    return any;
}

void lineup_unload(Lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        game_unload(&lineup->games[i]);
}

GameList lineup_on_offer(const Lineup *lineup, const Settings *settings)
{
    const GameList *enabled = &settings->cabinet.games;
    GameList offer = {0};
    for (int i = 0; i < enabled->count; i++) {
        if (lineup->playable[enabled->index[i]])
            offer.index[offer.count++] = enabled->index[i];
    }
    if (offer.count > 0)
        return offer;
    for (int game = 0; game < lineup->count; game++) {
        if (lineup->playable[game])
            offer.index[offer.count++] = game;
    }
    return offer;
}

bool lineup_offers(const Lineup *lineup, const Settings *settings, int game)
{
    GameList offer = lineup_on_offer(lineup, settings);
    return game_list_has(&offer, game);
}

int lineup_find(const Lineup *lineup, const char *id, Error *error)
{
    const GameDefinition *definitions[CATALOG_MAX_GAMES];
    for (int game = 0; game < lineup->count; game++)
        definitions[game] = lineup->games[game].definition;
    const GameDefinition *found =
        catalog_find((GameCatalog){definitions, lineup->count}, id, error);
    for (int game = 0; found && game < lineup->count; game++) {
        if (definitions[game] == found && lineup->playable[game])
            return game;
    }
    if (found)
        error_set(error, TR_MESSAGE("%s has no level that can be played"), found->core->name);
    return NO_GAME;
}
