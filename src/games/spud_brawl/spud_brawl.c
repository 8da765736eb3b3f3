#include "game/extras.h"
#include "game/game.h"
#include "games/spud_brawl/core.h"
#include "games/spud_brawl/lobby/lobby.h"
#include "games/spud_brawl/lobby/progress.h"
#include "games/spud_brawl/versus/view/view.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/look.h"
#include "games/spud_brawl/view/view.h"
#include "games/spud_brawl/view/words.h"
#include "lang/mark.h"
#include "ui/layout.h"

static const int PRIZES[] = {100};

static const Ware WARES[BRAWL_WARES] = {
    /* Translators: "back" is the back of a playing card, here and in the next five. */
    {"gold_back", TR("Gold back"), WARE_CARD_BACK, SEASON_NONE},
    {"royal_back", TR("Royal gold back"), WARE_CARD_BACK, SEASON_NONE},
    {"frost_back", TR("Frost back"), WARE_CARD_BACK, SEASON_FROST},
    {"blossom_back", TR("Blossom back"), WARE_CARD_BACK, SEASON_BLOSSOM},
    {"sun_back", TR("Sun back"), WARE_CARD_BACK, SEASON_SUN},
    {"harvest_back", TR("Harvest back"), WARE_CARD_BACK, SEASON_HARVEST},
    /* Translators: a border round a playing card, here and in the next five. */
    {"flame_border", TR("Flame border"), WARE_BORDER, SEASON_NONE},
    {"storm_border", TR("Storm border"), WARE_BORDER, SEASON_NONE},
    {"frost_border", TR("Frost border"), WARE_BORDER, SEASON_FROST},
    {"blossom_border", TR("Blossom border"), WARE_BORDER, SEASON_BLOSSOM},
    {"sun_border", TR("Sun border"), WARE_BORDER, SEASON_SUN},
    {"harvest_border", TR("Harvest border"), WARE_BORDER, SEASON_HARVEST},
    /* Translators: this and the next five are rare editions of Spud Brawl's characters. */
    {"rare_warrior", TR("Dread Warrior"), WARE_RARE_CARD, SEASON_NONE},
    {"rare_berserker", TR("Storm Berserker"), WARE_RARE_CARD, SEASON_NONE},
    {"rare_guardian", TR("Gem Guardian"), WARE_RARE_CARD, SEASON_NONE},
    {"rare_frost_fry", TR("Yule Fry"), WARE_RARE_CARD, SEASON_NONE},
    {"rare_titan", TR("Blossom Titan"), WARE_RARE_CARD, SEASON_NONE},
    {"rare_druid", TR("Autumn Druid"), WARE_RARE_CARD, SEASON_NONE},
};

static WareSet *chosen(void *progress)
{
    return &((BrawlProgress *)progress)->wares;
}

static void draw_ware(Canvas *canvas, int ware, Rect area, float seconds)
{
    area = layout_fit(area, BRAWL_CARD_ASPECT);
    if (WARES[ware].kind == WARE_CARD_BACK) {
        draw_sprite(canvas, brawl_worn_back(ware_bit(ware)), area);
        return;
    }
    BrawlKind kind = WARES[ware].kind == WARE_RARE_CARD ? brawl_rare_kind(ware) : BRAWL_FRY_MAGE;
    BrawlFighter model = brawl_card_fighter(brawl_card(kind, BRAWL_BRONZE));
    brawl_draw_bare_card(canvas, &model, ware_bit(ware), area, seconds);
}

/* Beneath the way back. */
static Rect doors(Rect screen)
{
    const Rect stack = {8, 68, 54, 114};
    return rect_moved(stack, vec2(screen.x, screen.y));
}

static const GameTournament TOURNAMENT = {.prize_percents = PRIZES, .places = COUNT_OF(PRIZES)};
static const GameShop SHOP = {WARES, COUNT_OF(WARES), chosen, draw_ware};

/* Spud Brawl's daily tournament and its wares. */
static const GameExtras BRAWL_EXTRAS = {.tournament = &TOURNAMENT, .shop = &SHOP, .doors = doors};

/* A boss's entrance and a full table draw more eyes than round 1 does. */
static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    static const int32_t ROUNDS[] = {5, 7, 10, 12, 15};
    (void)levels;
    setup->level = ROUNDS[random_below(random, COUNT_OF(ROUNDS))];
}

static Feat feat(const void *progress, const void *levels)
{
    (void)levels;
    /* Translators: the furthest round that a player has reached. */
    return (Feat){TR("Best round"), .have = ((const BrawlProgress *)progress)->best_round};
}

const GameDefinition spud_brawl_game = {
    .core = &spud_brawl_core,
    .idle_factor = 2,
    .again_at_once = true,
    .view = &BRAWL_VIEW,
    .match_view = &DUEL_VIEW,
    .lobby = &BRAWL_LOBBY,
    .progress = &BRAWL_PROGRESS,
    .feat = feat,
    .extras = &BRAWL_EXTRAS,
    .demo_setup = demo_setup,
    .explain_loss = brawl_explain_loss,
    .theme = &BRAWL_THEME,
    .card = &BRAWL_MENU_CARD,
    .help = BRAWL_HELP,
    .lost = {.heading = TR("Out of hearts!"), .retry = TR("Continue")},
};
