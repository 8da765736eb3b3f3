/* How to Play, in three moving pictures. */
#pragma once

#include "game/theme.h"

extern const HelpPanel MASH_HELP[HELP_PANELS];
