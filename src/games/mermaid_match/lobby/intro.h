/* The opening card, which is all the lobby that Mermaid Match has. */
#pragma once

#include "game/lobby.h"

extern const GameLobby MERMAID_LOBBY;
