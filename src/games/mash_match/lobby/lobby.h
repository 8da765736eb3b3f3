/* Mash Match's screens before play: `intro`, `levels`, `map` and `wardrobe`. */
#pragma once

#include "game/lobby.h"

extern const GameLobby MASH_LOBBY;
