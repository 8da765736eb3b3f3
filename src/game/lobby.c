#include "game/lobby.h"

#include "art/cabinet.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define MATCH_BUTTON_HEIGHT 54.0f
#define MATCH_BUTTON_GAP 6.0f
#define VERSUS_WIDTH 126.0f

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
