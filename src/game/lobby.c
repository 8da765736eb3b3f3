#include "game/lobby.h"

#include "art/cabinet.h"

LobbyChoice lobby_intro_buttons(const LobbyScene *scene, Widget start, Rect help, Rect back,
                                const ButtonSkin *skin)
{
    LobbyChoice choice = LOBBY_STAY;
    start.id = "start";
    start.preferred = true;
    if (ui_button(scene->ui, start))
        choice = LOBBY_PLAY;
    if (ui_button(scene->ui, (Widget){"help", "Help", help, skin, .icon = ART_COMMON_HELP}))
        choice = LOBBY_HELP;
    if (ui_button(scene->ui, (Widget){"back", "Back", back, skin, ART_COMMON_BACK, .cue = "back"}))
        choice = LOBBY_LEAVE;
    return choice;
}

AtlasList lobby_atlases(const GameLobby *kind, const void *lobby)
{
    return kind->scenery ? atlas_list_with(kind->atlases, kind->scenery(lobby)) : kind->atlases;
}
