/* Merge It's intro screen. */
#pragma once

#include "game/lobby.h"

extern const GameLobby MERGE_LOBBY;
