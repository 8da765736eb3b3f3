/* What levels, worlds and objectives are called on the screen, in the player's language. */
#pragma once

#include "base/strings.h"
#include "games/mash_match/rules/rules.h"

/* The editor picks a level's name from this many, so that none needs typing or censoring. */
enum { MASH_STOCK_NAMES = 143 };

/* In English, as it is stored: "Crispy Patch". */
Label mash_stock_name(int index);

/* For a level that is in no world: a stock name is translated, and any other is left alone. */
Label mash_custom_name(const char *stored);

/* "First Harvest", and its line of advice. */
Label mash_level_name(const MashState *state);
const char *mash_level_idea(const MashState *state);

/* "Level 12", "Stop 3 of 8", "Bonus level", or a custom level's name. */
Label mash_level_title(const MashState *state);
Label mash_level_won_text(const MashState *state);

/* `world` counts from 1. */
const char *mash_world_name(const MashCampaign *campaign, int world);

/* The objective as an order, such as "Collect 20 Ruby". */
Label mash_objective_text(const MashLevel *level);
