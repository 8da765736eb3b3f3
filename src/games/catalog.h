/* The games that this cabinet holds. */
#pragma once

#include "game/library.h"

/* In menu order. */
GameCatalog catalog_games(void);
