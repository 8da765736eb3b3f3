/* Spud Brawl's intro, which leads to play, to help or to the Spudbook. */
#pragma once

#include "game/lobby.h"

extern const GameLobby BRAWL_LOBBY;
