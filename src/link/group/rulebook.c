#include "link/group/rulebook.h"

#include <inttypes.h>

#include "games/catalog.h"

void rulebook_load(Rulebook *rulebook)
{
    CoreCatalog catalog = catalog_cores();
    Problems problems = {0};
    rulebook->count = 0;
    for (int i = 0; i < catalog.count; i++) {
        Game *game = &rulebook->games[rulebook->count];
        if (game_load_core(game, catalog.games[i], &problems))
            rulebook->count++;
        else
            game_unload(game);
    }
    problems_log(&problems);
}

void rulebook_unload(Rulebook *rulebook)
{
    while (rulebook->count > 0)
        game_unload(&rulebook->games[--rulebook->count]);
}

Label rulebook_stamp(int64_t rules_version, uint64_t levels_hash)
{
    return label_format("%" PRId64 "-%016" PRIx64, rules_version, levels_hash);
}

Label rulebook_stamp_of(const Game *game)
{
    return rulebook_stamp(game->core->rules->version, game->levels.hash);
}
