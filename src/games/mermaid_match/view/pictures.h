/* The little animations that the cabinet shows: the menu card and the help panels. */
#pragma once

#include "game/theme.h"

extern const GameCard MERMAID_CARD;
extern const HelpPanel MERMAID_HELP[HELP_PANELS];
