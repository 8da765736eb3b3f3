/* The moving pictures that the cabinet shows: the menu card and the three panels of help. */
#pragma once

#include "game/theme.h"

extern const GameCard BRAWL_MENU_CARD;
extern const HelpPanel BRAWL_HELP[HELP_PANELS];
