#include "cabinet/stage/screen.h"

GameList games_on_offer(const Stage *stage)
{
    return lineup_on_offer(stage->lineup, stage->settings);
}

const GameCard *game_card(const Stage *stage, int game)
{
    return stage->lineup->games[game].definition->card;
}

void stage_refuse(const Stage *stage, SpriteId icon, const char *why)
{
    sound_play(stage->sound, "refuse");
    toast_show(stage->toast, icon, why);
}

void art_list_add(ArtList *list, const char *owner, const char *atlas)
{
    REQUIRE(list->count < ART_LIST_SIZE);
    char *name = list->names[list->count];
    string_format(name, ART_NAME_SIZE, "%s/%s", owner, atlas);
    for (int i = 0; i < list->count; i++) {
        if (string_equal(list->names[i], name))
            return;
    }
    list->count++;
}

void art_list_add_game(ArtList *list, const Game *game, AtlasList atlases)
{
    art_list_add(list, game->core->id, "cast");
    for (int i = 0; i < GAME_MAX_ATLASES && atlases.names[i]; i++)
        art_list_add(list, game->core->id, atlases.names[i]);
}

void art_list_add_card(ArtList *list, const Game *game)
{
    art_list_add_game(list, game, (AtlasList){{"card"}});
}
