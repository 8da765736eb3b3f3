/* What Mash Match keeps in a setup's content: the stars that the player brings along, which decide
 * how far the run may go, or else one whole level that is in no world. */
#pragma once

#include "game/rules/rules.h"
#include "games/mash_match/rules/campaign.h"

typedef enum { MASH_SETUP_CAMPAIGN, MASH_SETUP_CUSTOM } MashSetupKind;

void mash_setup_put_stars(GameSetup *setup, const MashStars *stars);
void mash_setup_put_level(GameSetup *setup, const MashLevel *level);

/* Each is false if the content is of the other kind, or damaged. */
bool mash_setup_get_stars(const GameSetup *setup, MashStars *stars);
bool mash_setup_get_level(const GameSetup *setup, MashLevel *level);
