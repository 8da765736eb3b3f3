#include "game/extras.h"
#include "game/game.h"
#include "games/fry_dodger/core.h"
#include "games/fry_dodger/lobby/lobby.h"
#include "games/fry_dodger/lobby/progress.h"
#include "games/fry_dodger/rules/rules.h"
#include "games/fry_dodger/rules/waves.h"
#include "games/fry_dodger/versus/view/view.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/style.h"
#include "games/fry_dodger/view/view.h"
#include "lang/tr.h"
#include "ui/tween.h"

/* Late enough to show most of the hazards, and early enough for a bot to last. */
enum { FIRST_DEMO_WAVE = 11, LAST_DEMO_WAVE = 13 };

#define BREATH 0.025f
#define BREATH_SECONDS 1.3f

static const int PRIZES[] = {60, 25, 15};

static const Ware WARES[FRY_LIMITED_SKINS] = {
    {"cosmic", TR("Cosmic Spud"), WARE_TOKEN_SKIN, SEASON_NONE},
    {"robo", TR("Robo Spud"), WARE_TOKEN_SKIN, SEASON_NONE},
    {"magma", TR("Magma Spud"), WARE_TOKEN_SKIN, SEASON_NONE},
};

static WareSet *chosen(void *progress)
{
    return &((FryProgress *)progress)->wares;
}

static void draw_ware(Canvas *canvas, int ware, Rect area, float seconds)
{
    float tall = 1 + BREATH * wave(seconds + (float)ware, BREATH_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, rect_point(area, 0.5f, 1), 1 / tall, tall);
    draw_sprite_fit(canvas, fry_limited_skin(ware_bit(ware))->portrait, area);
    canvas_pop(canvas);
}

/* The top left corner, clear of the logo. */
static Rect doors(Rect screen)
{
    const Rect row = {8, 8, 118, 56}, stack = {8, 8, 56, 118};
    return rect_is_tall(screen) ? stack : row;
}

static const GameTournament TOURNAMENT = {.prize_percents = PRIZES, .places = COUNT_OF(PRIZES)};
static const GameShop SHOP = {WARES, COUNT_OF(WARES), chosen, draw_ware};

/* Fry Dodger's daily tournament, tip jar and limited skins. */
static const GameExtras FRY_EXTRAS = {&TOURNAMENT, &SHOP, TR("Buy this potato a drink?"), doors};

static void demo_setup(GameSetup *setup, const void *levels, Random *random)
{
    (void)levels;
    setup->level = random_between(random, FIRST_DEMO_WAVE, LAST_DEMO_WAVE);
    setup->skin = random_below(random, FRY_SKIN_COUNT);
}

static Feat feat(const void *progress, const void *levels)
{
    (void)levels;
    /* Translators: costumes for the potato, and a pun on potato skins. */
    Feat skins = {TR("Skins"), .of = FRY_SKIN_COUNT};
    for (FrySkin skin = 0; skin < FRY_SKIN_COUNT; skin++)
        skins.have += fry_skin_is_earned(progress, skin);
    return skins;
}

static Label cause_of_death(FryHazardKind killer, int wave)
{
    switch (killer) {
    case FRY_PEELER:
        return label_format(tr("Peeled on the red line in wave %d"), wave);
    case FRY_OIL:
        return label_format(tr("Fried in the hot oil in wave %d"), wave);
    case FRY_MASHER:
        return label_format(tr("Flattened by the Masher in wave %d"), wave);
    case FRY_GRATER:
        return label_format(tr("Shredded by a grater in wave %d"), wave);
    default:
        return label_format(tr("Sliced by a knife in wave %d"), wave);
    }
}

static Label hazard_ahead(FryHazardKind kind, int waves)
{
    switch (kind) {
    case FRY_PEELER:
        return label_format(
            tr_n("The Peeler is one wave away", "The Peeler is %d waves away", waves), waves);
    case FRY_OIL:
        return label_format(
            tr_n("The hot oil is one wave away", "The hot oil is %d waves away", waves), waves);
    case FRY_MASHER:
        return label_format(
            tr_n("The Masher is one wave away", "The Masher is %d waves away", waves), waves);
    default:
        return label_format(
            tr_n("The graters are one wave away", "The graters are %d waves away", waves), waves);
    }
}

static Label what_lies_ahead(int wave)
{
    for (FryHazardKind kind = FRY_PEELER; kind < FRY_HAZARD_KINDS; kind++) {
        if (fry_first_wave(kind) > wave)
            return hazard_ahead(kind, fry_first_wave(kind) - wave);
    }
    int waves = FRY_FIRST_BURST_WAVE - wave;
    if (waves > 0)
        return label_format(
            tr_n("The knife storm is one wave away", "The knife storm is %d waves away", waves),
            waves);
    waves = FRY_LAST_WAVE + 1 - wave;
    return label_format(tr_n("Victory is one wave away", "Victory is %d waves away", waves), waves);
}

static void explain_loss(const void *record, const void *levels, Label *cause, Label *ahead)
{
    (void)levels;
    const FryState *state = record;
    if (state->fate != FRY_DEAD)
        return;
    *cause = cause_of_death(state->killer, state->wave);
    *ahead = what_lies_ahead(state->wave);
}

const GameDefinition fry_dodger_game = {
    .core = &fry_dodger_core,
    .again_at_once = true,
    .view = &FRY_VIEW,
    .match_view = &FRY_MATCH_VIEW,
    .lobby = &FRY_LOBBY,
    .progress = &FRY_PROGRESS,
    .feat = feat,
    .extras = &FRY_EXTRAS,
    .demo_setup = demo_setup,
    .explain_loss = explain_loss,
    .theme = &FRY_THEME,
    .card = &FRY_CARD,
    .help = FRY_HELP,
    /* Translators: the player, a potato, has been cooked. */
    .lost = {.heading = TR("Dinner is served!"), .retry = TR("Continue")},
};
