#include "game/extras.h"
#include "game/game.h"
#include "games/mash_match/core.h"
#include "games/mash_match/levels/level_file.h"
#include "games/mash_match/lobby/lobby.h"
#include "games/mash_match/lobby/progress.h"
#include "games/mash_match/versus/view/view.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/view.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define HEADROOM 0.24f

static const int PRIZES[] = {30, 20, 12, 9, 7, 6, 5, 4, 4, 3};

static const Ware WARES[MASH_SHOP_OUTFITS] = {
    {"viking", TR_IN("outfit", "Viking"), WARE_OUTFIT, SEASON_NONE},
    {"unicorn", TR_IN("outfit", "Unicorn"), WARE_OUTFIT, SEASON_NONE},
    {"topper", TR_IN("outfit", "Top hat"), WARE_OUTFIT, SEASON_NONE},
    {"jester", TR_IN("outfit", "Jester"), WARE_OUTFIT, SEASON_NONE},
    {"bobble", TR_IN("outfit", "Bobble hat"), WARE_OUTFIT, SEASON_FROST},
    {"garland", TR_IN("outfit", "Garland"), WARE_OUTFIT, SEASON_BLOSSOM},
    {"sombrero", TR_IN("outfit", "Sombrero"), WARE_OUTFIT, SEASON_SUN},
    {"pumpkin", TR_IN("outfit", "Pumpkin"), WARE_OUTFIT, SEASON_HARVEST},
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

/* Mash Match's weekly tournament, tip jar and outfits for sale. */
/* Translators: the tip jar; the dev is the game's maker. */
static const GameExtras MASH_EXTRAS = {&TOURNAMENT, &SHOP, TR("Buy the dev a baked potato"),
                                       mash_intro_doors};

static bool import_level(const char *path, ShelfLevel *shelved, Problems *problems)
{
    MashLevel level;
    if (!mash_level_read_file(path, &level, problems))
        return false;
    mash_level_shelve(&level, shelved);
    return true;
}

/* An early level of any world: they have room for long chains, and differ in scenery. */
static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    const int early_levels = 3;
    const MashCampaign *campaign = levels;
    int world = random_between(random, 1, campaign->world_count);
    int number = mash_level_number(world, random_between(random, 1, early_levels));
    setup->level = mash_campaign_level(campaign, number) ? number : mash_campaign_next(campaign, 0);
}

static void fold(void *record, const GameOutcome *outcome, bool final, Label *news)
{
    (void) final;
    MashProgress *progress = record;
    const MashProgress before = *progress;
    mash_progress_fold(progress, outcome);
    for (int outfit = 1; outfit <= MASH_OUTFITS; outfit++) {
        if (mash_progress_has_outfit(progress, outfit) &&
            !mash_progress_has_outfit(&before, outfit))
            /* Translators: %s is an outfit. */
            *news = label_format(tr("New in the wardrobe: %s"), mash_outfit_name(outfit));
    }
}

static Feat feat(const void *record, const void *levels)
{
    const MashProgress *progress = record;
    Feat stars = {TR("Stars"), .have = mash_stars_total(&progress->stars)};
    for (int number = 1; number <= MASH_BONUS_BASE + MASH_MAX_WORLDS; number++)
        stars.of += mash_campaign_level(levels, number) ? MASH_MAX_STARS : 0;
    return stars;
}

static Label shortfall(const MashPlay *play)
{
    int lacking = mash_play_lacking(play);
    switch (play->level.objective) {
    case MASH_COLLECT:
        return label_format(
            /* Translators: %s is a potato's name, such as Ruby. */
            tr_n("Out of moves, with %d %s to go", "Out of moves, with %d %s to go", lacking),
            lacking, mash_variety_title(play->level.variety));
    case MASH_BRING_TREASURE:
        return label_format(tr_n("Out of moves, with %d chest to go",
                                 "Out of moves, with %d chests to go", lacking),
                            lacking);
    case MASH_CLEAR_WEEDS:
        return label_format(
            tr_n("Out of moves, with %d weed to go", "Out of moves, with %d weeds to go", lacking),
            lacking);
    default:
        return label_format(tr_n("Out of moves, with %s point to go",
                                 "Out of moves, with %s points to go", lacking),
                            tr_number(lacking).text);
    }
}

static void explain_loss(const void *memory, const void *levels, Label *cause, Label *ahead)
{
    const MashState *state = memory;
    const MashCampaign *campaign = levels;
    if (state->stage != MASH_STAGE_LOST)
        return;
    *cause = state->play.ending == MASH_OVERGROWN ? label_format("%s", tr("The weeds took over"))
                                                  : shortfall(&state->play);
    int next = state->one_level ? MASH_NO_LEVEL : mash_run_next(state, campaign);
    if (state->stop && next != MASH_NO_LEVEL)
        /* Translators: %s is a world's name; a stop is a level of the tour. */
        *ahead = label_format(tr_n("A fresh board, with %d extra move. %s is one stop away",
                                   "A fresh board, with %d extra moves. %s is one stop away",
                                   MASH_CONTINUE_MOVES),
                              MASH_CONTINUE_MOVES, mash_world_name(campaign, mash_world_of(next)));
    else if (state->stop)
        *ahead = label_format(tr_n("The last stop! A fresh board, with %d extra move",
                                   "The last stop! A fresh board, with %d extra moves",
                                   MASH_CONTINUE_MOVES),
                              MASH_CONTINUE_MOVES);
    else if (next != MASH_NO_LEVEL)
        *ahead = label_format(tr("Level %d is one win away"), next);
}

static const GameProgress PROGRESS = {sizeof(MashProgress), mash_progress_fields, fold};

const GameDefinition mash_match_game = {
    .core = &mash_match_core,
    .view = &MASH_VIEW,
    .match_view = &MASH_MATCH_VIEW,
    .lobby = &MASH_LOBBY,
    .progress = &PROGRESS,
    .extras = &MASH_EXTRAS,
    .import_level = import_level,
    .demo_setup = demo_setup,
    .feat = feat,
    .explain_loss = explain_loss,
    .theme = &MASH_THEME,
    .card = &MASH_CARD,
    .help = MASH_HELP,
    /* Translators: a mild oath on losing; spuds are potatoes. */
    .lost = {TR("Oh, spuds!"), NULL, TR("Continue")},
};
