/* Fry Dodger's intro, where the skin is picked. */
#pragma once

#include "game/lobby.h"

extern const GameLobby FRY_LOBBY;
