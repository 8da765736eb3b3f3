/* The little code that comes with the contract in game.h and view.h. */
#include "game/game.h"

#include "art/cabinet.h"
#include "config/value.h"
#include "lang/tr.h"

bool game_load(Game *game, const GameDefinition *definition, Problems *problems)
{
    bool playable = game_load_core(game, definition->core, problems);
    game->definition = definition;
    return playable;
}

const GameDefinition *catalog_find(GameCatalog catalog, const char *id, Error *error)
{
    char ids[ERROR_TEXT_SIZE] = "";
    for (int i = 0; i < catalog.count; i++) {
        if (string_equal(catalog.games[i]->core->id, id))
            return catalog.games[i];
        value_append(ids, sizeof ids, ", ", catalog.games[i]->core->id);
    }
    error_set(error, "no game is called \"%.40s\"; there are %s", id, ids);
    return NULL;
}

int32_t scene_score_to_beat(const Scene *scene, int32_t score)
{
    for (int row = scene->top->count - 1; scene->ranked && row >= 0; row--) {
        if (scene->top->rows[row].score > score)
            return scene->top->rows[row].score;
    }
    return 0;
}

HostRequest view_pause_button(const Scene *scene, Rect rect, const ButtonSkin *skin)
{
    /* The cabinet has its own sound for pausing. */
    Widget pause = {"pause", tr("Pause"), rect, skin, ART_COMMON_PAUSE, .cue = ""};
    return !scene->demo && ui_button(scene->ui, pause) ? REQUEST_PAUSE : REQUEST_NONE;
}

AtlasList atlas_list_with(AtlasList list, const char *name)
{
    int count = 0;
    while (count < GAME_MAX_ATLASES - 1 && list.names[count])
        count++;
    REQUIRE(!list.names[count]);
    list.names[count] = name;
    return list;
}
