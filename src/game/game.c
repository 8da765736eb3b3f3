/* The little code that comes with the contract in game.h, view.h and lobby.h. */
#include "game/game.h"

#include <string.h>

#include "art/cabinet.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define MATCH_BUTTON_HEIGHT 54.0f
#define MATCH_BUTTON_GAP 6.0f
#define VERSUS_WIDTH 126.0f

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
        size_t used = strlen(ids);
        string_format(ids + used, sizeof ids - used, "%s%s", i ? ", " : "",
                      catalog.games[i]->core->id);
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

static Rect cut_beside(Rect *start, float width)
{
    Rect button = layout_centred(layout_cut_right(start, width), width, MATCH_BUTTON_HEIGHT);
    layout_cut_right(start, MATCH_BUTTON_GAP);
    return button;
}

LobbyChoice lobby_start_buttons(const LobbyScene *scene, Widget start, const ButtonSkin *skin)
{
    /* Translators: buttons for a match against the computer, and against a friend. */
    Widget bots = {"bots", tr("Bot"), .skin = skin, .icon = ART_COMMON_BOT};
    Widget versus = {"versus", tr("Versus"), .skin = skin, .icon = ART_COMMON_VERSUS};
    LobbyChoice choice = LOBBY_STAY;
    if (scene->offers_bots)
        bots.rect =
            cut_beside(&start.rect, scene->offers_versus ? MATCH_BUTTON_HEIGHT : VERSUS_WIDTH);
    if (scene->offers_versus)
        versus.rect = cut_beside(&start.rect, VERSUS_WIDTH);
    start.id = "start";
    start.preferred = start.beckons = true;
    start.icon = start.icon ? start.icon : ART_COMMON_PLAY;
    if (ui_button(scene->ui, start))
        choice = LOBBY_PLAY;
    if (scene->offers_versus && ui_button(scene->ui, versus))
        choice = LOBBY_VERSUS;
    if (scene->offers_bots && ui_button(scene->ui, bots))
        choice = LOBBY_BOTS;
    return choice;
}

LobbyChoice lobby_intro_buttons(const LobbyScene *scene, Widget start, Rect help, Rect back,
                                const ButtonSkin *skin)
{
    LobbyChoice choice = lobby_start_buttons(scene, start, skin);
    if (ui_button(scene->ui, (Widget){"help", tr("Help"), help, skin, .icon = ART_COMMON_HELP}))
        choice = LOBBY_HELP;
    if (ui_button(scene->ui,
                  (Widget){"back", tr("Back"), back, skin, ART_COMMON_BACK, .cue = "back"}))
        choice = LOBBY_LEAVE;
    return choice;
}

AtlasList lobby_atlases(const GameLobby *kind, const void *lobby)
{
    return kind->scenery ? atlas_list_with(kind->atlases, kind->scenery(lobby)) : kind->atlases;
}
