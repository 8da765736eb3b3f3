#include "games/mash_match/rules/campaign.h"

#include <stddef.h>

enum { BONUS_PLACE = MASH_WORLD_LEVELS + 1, LAST_NUMBER = MASH_MAX_WORLDS * MASH_WORLD_LEVELS };

bool mash_is_bonus(int number)
{
    return number > MASH_BONUS_BASE && number <= MASH_BONUS_BASE + MASH_MAX_WORLDS;
}

int mash_world_of(int number)
{
    return mash_is_bonus(number) ? number - MASH_BONUS_BASE : (number - 1) / MASH_WORLD_LEVELS + 1;
}

int mash_level_number(int world, int place)
{
    return place == BONUS_PLACE ? MASH_BONUS_BASE + world : (world - 1) * MASH_WORLD_LEVELS + place;
}

int mash_slot(int number)
{
    if (mash_is_bonus(number))
        return mash_world_of(number) * BONUS_PLACE - 1;
    if (number < 1 || number > LAST_NUMBER)
        return MASH_NO_SLOT;
    return (mash_world_of(number) - 1) * BONUS_PLACE + (number - 1) % MASH_WORLD_LEVELS;
}

const MashLevel *mash_campaign_level(const MashCampaign *campaign, int number)
{
    int slot = mash_slot(number);
    return slot != MASH_NO_SLOT && campaign->levels[slot].moves ? &campaign->levels[slot] : NULL;
}

int mash_campaign_next(const MashCampaign *campaign, int number)
{
    if (mash_is_bonus(number))
        number = mash_level_number(mash_world_of(number), MASH_WORLD_LEVELS);
    while (++number <= LAST_NUMBER) {
        if (mash_campaign_level(campaign, number))
            return number;
    }
    return MASH_NO_LEVEL;
}

int mash_stars_total(const MashStars *stars)
{
    int total = 0;
    for (int slot = 0; slot < MASH_SLOTS; slot++)
        total += stars->by_slot[slot];
    return total;
}

int mash_stars_in_world(const MashStars *stars, int world)
{
    int total = 0;
    for (int place = 1; place <= MASH_WORLD_LEVELS; place++)
        total += stars->by_slot[mash_slot(mash_level_number(world, place))];
    return total;
}

int mash_world_gate(int world)
{
    return MASH_STARS_PER_GATE * (world - 1);
}

bool mash_campaign_is_open(const MashCampaign *campaign, const MashStars *stars, int number)
{
    int slot = mash_slot(number);
    if (slot == MASH_NO_SLOT || !mash_campaign_level(campaign, number))
        return false;
    if (stars->by_slot[slot] > 0)
        return true;
    int world = mash_world_of(number);
    if (mash_is_bonus(number))
        return mash_stars_in_world(stars, world) == MASH_WORLD_STARS;
    /* A level whose file was refused does not bar the way. */
    int previous = number - 1;
    while (previous > 0 && !mash_campaign_level(campaign, previous))
        previous--;
    return (previous == 0 || stars->by_slot[mash_slot(previous)] > 0) &&
           mash_stars_total(stars) >= mash_world_gate(world);
}
