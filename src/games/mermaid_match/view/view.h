/* Mermaid Match's play screen. */
#pragma once

#include "game/view.h"

extern const GameView MERMAID_VIEW;
