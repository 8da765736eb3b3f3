/* Mash Match's screens before play: `intro`, `levels`, `map`, `wardrobe` and the level editor's. */
#pragma once

#include "game/lobby.h"

extern const GameLobby MASH_LOBBY;

/* Free room on the intro; see GameExtras. */
Rect mash_intro_doors(Rect screen);
