#include "art/spud-tap.h"
#include "game/game.h"
#include "games/spud_tap/core.h"
#include "games/spud_tap/lobby/lobby.h"
#include "games/spud_tap/view/view.h"
#include "lang/mark.h"
#include "ui/tween.h"

static void picture(Canvas *canvas, Rect area, float seconds)
{
    tap_draw_garden(canvas, area);
    Vec2 hop = vec2(0, 6 * wave(seconds, 1));
    draw_sprite_fit(canvas, ART_CAST_SPUD, rect_moved(rect_inset(area, 12, 12), hop));
}

static const GameCard CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_SPUD,
    .scene = picture,
    .color = RGB(0x3C8A30),
    .tagline = TR("Tap it before it ducks"),
    .how_by_touch = TR("Tap the potato"),
    .how_by_stick = TR("Move to the potato and press A"),
};

static const HelpPanel HELP[HELP_PANELS] = {
    {TR("Tap"), TR("A potato peeps out. Tap it!"), picture},
    {TR("Keep it up"), TR("Each hit in a row pays ten more."), picture},
    {TR("Be quick"), TR("If three get away, the game is over."), picture},
};

const GameDefinition spud_tap_game = {
    .core = &spud_tap_core,
    .view = &TAP_VIEW,
    .lobby = &TAP_LOBBY,
    .theme = &TAP_THEME,
    .card = &CARD,
    .help = HELP,
};
