/* How Spud Brawl is seen, heard and controlled. */
#pragma once

#include "game/view.h"

extern const GameView BRAWL_VIEW;
