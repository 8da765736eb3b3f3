/* Fry Dodger in play. */
#pragma once

#include "game/view.h"

extern const GameView FRY_VIEW;
