/* The menu card and the help panels. */
#pragma once

#include "game/theme.h"

extern const GameCard FRY_CARD;
extern const HelpPanel FRY_HELP[HELP_PANELS];
