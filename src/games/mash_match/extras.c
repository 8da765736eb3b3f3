#include "games/mash_match/extras.h"

#include "games/mash_match/lobby/lobby.h"
#include "games/mash_match/progress.h"
#include "games/mash_match/view/potato.h"
#include "ui/layout.h"

#define HEADROOM 0.24f

static const int PRIZES[] = {30, 20, 12, 9, 7, 6, 5, 4, 4, 3};

static const Ware WARES[MASH_SHOP_OUTFITS] = {
    {"viking", "Viking", WARE_OUTFIT, SEASON_NONE},
    {"unicorn", "Unicorn", WARE_OUTFIT, SEASON_NONE},
    {"topper", "Top hat", WARE_OUTFIT, SEASON_NONE},
    {"jester", "Jester", WARE_OUTFIT, SEASON_NONE},
    {"bobble", "Bobble hat", WARE_OUTFIT, SEASON_FROST},
    {"garland", "Garland", WARE_OUTFIT, SEASON_BLOSSOM},
    {"sombrero", "Sombrero", WARE_OUTFIT, SEASON_SUN},
    {"pumpkin", "Pumpkin", WARE_OUTFIT, SEASON_HARVEST},
};

/* It is open to all, so it comes from the first world, past the levels that teach. */
static void pick_level(GameSetup *setup, const void *levels, Random *random)
{
    const int first_full_level = 6;
    int number = mash_level_number(1, random_between(random, first_full_level, MASH_WORLD_LEVELS));
    setup->level = mash_campaign_level(levels, number) ? number : mash_campaign_next(levels, 0);
    setup->one_level = true;
}

static WareSet *chosen(void *progress)
{
    return &((MashProgress *)progress)->wares;
}

static void draw_ware(Canvas *canvas, int ware, Rect area, float seconds)
{
    area = layout_fit(area, 1);
    layout_cut_top(&area, area.h * HEADROOM);
    MashLook look = {mash_blinking(MASH_FACE_IDLE, ware, seconds),
                     mash_outfit_shown(0, ware_bit(ware)), seconds};
    mash_draw_tile(canvas, (Match3Tile){(uint8_t)(MASH_GOLDIE + ware % MASH_VARIETIES), MASH_PLAIN},
                   layout_fit(area, 1), look);
}

static const GameTournament TOURNAMENT = {true, PRIZES, COUNT_OF(PRIZES), pick_level};
static const GameShop SHOP = {WARES, COUNT_OF(WARES), chosen, draw_ware};

const GameExtras MASH_EXTRAS = {&TOURNAMENT, &SHOP, "Buy the dev a baked potato", mash_intro_doors};
