/* The worlds and their levels, and which of them a set of stars opens.
 *
 * Ordinary levels are numbered from 1 through all worlds, 15 to each. The bonus level of world W
 * is MASH_BONUS_BASE + W, so that adding a world renumbers nothing. Worlds count from 1. */
#pragma once

#include "games/mash_match/rules/level.h"

enum {
    MASH_MAX_WORLDS = 10,
    MASH_WORLD_LEVELS = 15,
    MASH_WORLD_STARS = MASH_WORLD_LEVELS * MASH_MAX_STARS,
    MASH_STARS_PER_GATE = 25,
    MASH_BONUS_BASE = 200,
    MASH_SLOTS = MASH_MAX_WORLDS * (MASH_WORLD_LEVELS + 1),
    MASH_NO_SLOT = -1,
    MASH_NO_LEVEL = 0,
};

typedef enum {
    MASH_SCENE_GARDEN,
    MASH_SCENE_ROCKS,
    MASH_SCENE_FROST,
    MASH_SCENE_WEEDS,
    MASH_SCENE_DEEP,
    MASH_SCENE_COUNT,
} MashScene;

typedef struct {
    char name[MASH_NAME_SIZE];
    uint8_t scene; /* MashScene: its backdrop */
} MashWorld;

/* The `levels` of the rules contract. A level whose file was missing or bad is all zeros. */
typedef struct {
    int world_count;
    MashWorld worlds[MASH_MAX_WORLDS]; /* world W is at W - 1 */
    MashLevel levels[MASH_SLOTS];
} MashCampaign;

/* The best stars won on each level. */
typedef struct {
    uint8_t by_slot[MASH_SLOTS];
} MashStars;

/* Where arrays keep this level, or MASH_NO_SLOT for a number that no level can have. */
int mash_slot(int number);

/* The number of a world's level; `place` runs from 1, and MASH_WORLD_LEVELS + 1 is the bonus. */
int mash_level_number(int world, int place);

int mash_world_of(int number);
bool mash_is_bonus(int number);

/* NULL if there is no such level. */
const MashLevel *mash_campaign_level(const MashCampaign *campaign, int number);

/* The ordinary level that follows, open or not, or MASH_NO_LEVEL. Level 0 gives the first. */
int mash_campaign_next(const MashCampaign *campaign, int number);

int mash_stars_total(const MashStars *stars);

/* Without the bonus level's, so at most MASH_WORLD_STARS. */
int mash_stars_in_world(const MashStars *stars, int world);

/* The stars, in all, that a world asks for. */
int mash_world_gate(int world);

bool mash_campaign_is_open(const MashCampaign *campaign, const MashStars *stars, int number);
