#include "games/spud_tap/lobby/lobby.h"

#include "art/spud-tap.h"
#include "games/spud_tap/view/view.h"
#include "lang/tr.h"
#include "ui/layout.h"

static LobbyChoice update(void *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)lobby;
    (void)setup;
    Rect row = rect_around(rect_point(scene->screen, 0.5f, 0.8f), 440, 64);
    Widget start = {
        .label = tr("Start"), .rect = layout_column(row, 1, 3, 8), .skin = &TAP_THEME.primary};
    return lobby_intro_buttons(scene, start, layout_column(row, 2, 3, 8),
                               layout_column(row, 0, 3, 8), &TAP_THEME.secondary);
}

static void draw(const void *lobby, const LobbyScene *scene, Canvas *canvas)
{
    (void)lobby;
    tap_draw_garden(canvas, scene->screen);
    draw_sprite_fit(canvas, ART_CARD_LOGO,
                    rect_around(rect_point(scene->screen, 0.5f, 0.2f), 420, 120));
    draw_sprite_fit(canvas, ART_CAST_SPUD, rect_around(rect_centre(scene->screen), 160, 160));
}

const GameLobby TAP_LOBBY = {.update = update, .draw = draw};
