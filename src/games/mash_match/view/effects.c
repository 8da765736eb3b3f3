#include "games/mash_match/view/effects.h"

#include "art/mash-match.h"
#include "base/strings.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/timing.h"
#include "games/match3/view/grid.h"
#include "lang/tr.h"
#include "ui/particles.h"
#include "ui/tween.h"

#define DIRT_COLOR RGB(0x8F6238)
#define CHAIN_TOP_BAND 0.25f
#define CHAIN_CELLS_BELOW 1.3f
#define CHAIN_CELLS_ABOVE 0.9f
#define GOAL_ICON_ACROSS 0.25f
#define SPARKLE_COLOR RGB(0xFFF2A0)

enum {
    PRIZE_TICKS = 34,
    MANY_POINTS = 400,
};

#define UPWARD (-TURN / 4)

#define DEBRIS(picture, how_many)                                                                  \
    {.sprite = (picture),                                                                          \
     .count = (how_many),                                                                          \
     .speed = {110, 260},                                                                          \
     .heading = UPWARD,                                                                            \
     .fan = TURN * 0.6f,                                                                           \
     .scatter = 14,                                                                                \
     .gravity = 900,                                                                               \
     .life = {0.5f, 0.8f},                                                                         \
     .scale = {0.6f, 1.1f},                                                                        \
     .spin = 9}

/* The kinds of particle that fly about the garden. */

/* These are white, to be tinted. */
static const Burst MASH_DROPS = {.sprite = ART_PLAY_DROP,
                                 .count = 9,
                                 .speed = {90, 250},
                                 .heading = UPWARD,
                                 .fan = TURN * 0.6f,
                                 .scatter = 12,
                                 .gravity = 950,
                                 .life = {0.4f, 0.62f},
                                 .scale = {0.5f, 1},
                                 .growth = -0.4f};
static const Burst MASH_SPARKLES = {.sprite = ART_PLAY_SPARKLE,
                                    .count = 10,
                                    .speed = {70, 220},
                                    .scatter = 10,
                                    .drag = 3.5f,
                                    .life = {0.4f, 0.75f},
                                    .scale = {0.5f, 1.1f},
                                    .growth = -0.8f,
                                    .spin = 3};
static const Burst MASH_GLINT = {.sprite = ART_PLAY_SPARKLE,
                                 .count = 1,
                                 .speed = {10, 50},
                                 .scatter = 18,
                                 .life = {0.3f, 0.45f},
                                 .scale = {0.7f, 1.1f},
                                 .growth = -1,
                                 .spin = 3};
static const Burst MASH_STEAM = {.sprite = ART_PLAY_STEAM,
                                 .count = 3,
                                 .speed = {30, 80},
                                 .heading = UPWARD,
                                 .fan = TURN * 0.3f,
                                 .scatter = 20,
                                 .life = {0.5f, 0.9f},
                                 .scale = {0.5f, 0.9f},
                                 .growth = 1};
static const Burst MASH_SPLASH = {.sprite = ART_PLAY_SPLASH,
                                  .count = 1,
                                  .life = {0.26f, 0.26f},
                                  .scale = {0.22f, 0.26f},
                                  .growth = 1.6f,
                                  .spin = 1};
static const Burst MASH_BIG_SPLASH = {.sprite = ART_PLAY_SPLASH,
                                      .count = 1,
                                      .life = {0.42f, 0.42f},
                                      .scale = {0.5f, 0.55f},
                                      .growth = 1.8f,
                                      .spin = 1};
static const Burst MASH_BUTTER_SPRAY = {.sprite = ART_PLAY_DROP,
                                        .count = 24,
                                        .speed = {220, 520},
                                        .gravity = 700,
                                        .drag = 1,
                                        .life = {0.6f, 0.9f},
                                        .scale = {0.6f, 1.2f},
                                        .growth = -0.4f};
static const Burst MASH_CONFETTI = {.sprite = ART_PLAY_CONFETTI,
                                    .count = 9,
                                    .speed = {180, 520},
                                    .heading = UPWARD,
                                    .fan = TURN * 0.5f,
                                    .scatter = 30,
                                    .gravity = 420,
                                    .drag = 1.6f,
                                    .life = {1.2f, 1.9f},
                                    .scale = {0.7f, 1.2f},
                                    .spin = 8};
/* What is left of a rock, ice, a weed and a chest. */
static const Burst MASH_CHIPS = DEBRIS(ART_PLAY_CHIP, 8);
static const Burst MASH_SHARDS = DEBRIS(ART_PLAY_SHARD, 9);
static const Burst MASH_LEAVES = DEBRIS(ART_PLAY_LEAF, 7);
static const Burst MASH_COINS = DEBRIS(ART_PLAY_COIN, 12);

static const TextStyle POINTS_TEXT = {
    .size = 30, .color = COLOR_WHITE, .lower = RGB(0xFFF0A0), .outline = MASH_INK};
static const TextStyle CHAIN_TEXT = {
    .size = 42, .color = COLOR_WHITE, .lower = RGB(0xFFD83A), .outline = RGB(0x7A0C1E)};

static Vec2 centre_of(const MashShow *show, int cell)
{
    return match3_cell_centre(show->parts.grid, cell);
}

static void burst(MashEffects *effects, const MashShow *show, const Burst *kind, int cell,
                  Color tint)
{
    particles_burst(&effects->particles, kind, centre_of(show, cell), tint, show->scene->random);
}

void mash_effects_sparkle(MashEffects *effects, Vec2 at, Random *random)
{
    particles_burst(&effects->particles, &MASH_SPARKLES, at, SPARKLE_COLOR, random);
}

void mash_effects_confetti(MashEffects *effects, Vec2 at, Random *random)
{
    for (int kind = 0; kind < MASH_VARIETIES; kind++)
        particles_burst(&effects->particles, &MASH_CONFETTI, at, mash_kind_color(kind), random);
}

void mash_effects_splash(MashEffects *effects, Vec2 at, Color color, Random *random)
{
    particles_burst(&effects->particles, &MASH_BUTTER_SPRAY, at, color, random);
}

static bool is_prize(const MashPlay *play, Match3Tile tile)
{
    if (play->won || play->phase != MASH_CLEARING)
        return false;
    return (play->level.objective == MASH_COLLECT && tile.kind == play->level.variety) ||
           (play->level.objective == MASH_BRING_TREASURE && tile.kind == MASH_TREASURE);
}

static void burst_tile(MashEffects *effects, const MashShow *show, int cell)
{
    const MashPlay *play = show->play;
    Match3Tile tile = play->table.board.tiles[cell];
    if (tile.kind == MASH_ROCK)
        burst(effects, show, &MASH_CHIPS, cell, COLOR_WHITE);
    else if (tile.kind == MASH_WEED)
        burst(effects, show, &MASH_LEAVES, cell, COLOR_WHITE);
    else if (tile.kind == MASH_TREASURE)
        burst(effects, show, &MASH_COINS, cell, COLOR_WHITE);
    else
        burst(effects, show, &MASH_DROPS, cell, mash_kind_color(tile.kind));
    burst(effects, show, &MASH_GLINT, cell, COLOR_WHITE);
    if (is_prize(play, tile)) {
        effects->prizes[effects->next_prize] =
            (MashPrize){{tile.kind, MASH_PLAIN}, cell, PRIZE_TICKS};
        effects->next_prize = (effects->next_prize + 1) % MASH_PRIZES;
    }
}

static void burst_due_tiles(MashEffects *effects, const MashShow *show)
{
    const MashPlay *play = show->play;
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        if (mash_vanishes(play, cell) &&
            match3_elapsed(&play->table) == mash_squash_start(play, cell) + MASH_BURST_TICK)
            burst_tile(effects, show, cell);
    }
}

static void float_points(MashEffects *effects, const MashShow *show, int cell, int points)
{
    floaters_add(&effects->floaters, points < MANY_POINTS ? &POINTS_TEXT : &CHAIN_TEXT,
                 centre_of(show, cell), label_format("+%s", tr_number(points).text).text);
}

/* A combo's points rise from its heart, and an attack's from under its banner. */
static void show_points(MashEffects *effects, const MashShow *show, int cell, int points)
{
    const MashPlay *play = show->play;
    if (play->step.cause == MASH_BY_ATTACK)
        cell = match3_cell(MATCH3_SIDE - 2, MATCH3_SIDE / 2);
    else if (match3_has(play->step.matched, cell))
        burst(effects, show, &MASH_SPLASH, cell, COLOR_WHITE);
    else if (play->step.cause != MASH_BY_MATCH)
        cell = play->table.motion.swap.to;
    float_points(effects, show, cell, points);
}

static void show_chain(MashEffects *effects, const MashShow *show, int depth)
{
    Match3Set cleared = show->play->step.clearing;
    if (depth < 2 || !cleared || show->play->flat)
        return;
    Rect grid = show->parts.grid;
    Vec2 at = match3_set_centre(grid, cleared);
    /* Clear of the points, which rise from the match itself. */
    at.y += match3_cell_size(grid) *
            (at.y < rect_point(grid, 0, CHAIN_TOP_BAND).y ? CHAIN_CELLS_BELOW : -CHAIN_CELLS_ABOVE);
    /* Translators: a chain's multiplier. */
    floaters_add(&effects->floaters, &CHAIN_TEXT, at, label_format(tr("x%d!"), depth).text);
    int heart = grid_cell_at(match3_grid(grid), match3_set_centre(grid, cleared));
    match3_shock(&effects->shocks, show->scene, heart, MATCH3_TREMOR);
}

/* The great masher lands, and butter squirts from both its ends as it grinds down the rows. */
static void show_attack(MashEffects *effects, const MashShow *show)
{
    const MashPlay *play = show->play;
    for (int row = 0; row < MATCH3_SIDE; row += 2) {
        if (match3_elapsed(&play->table) != mash_squash_start(play, match3_cell(row, 0)))
            continue;
        for (int column = 0; column < MATCH3_SIDE; column += MATCH3_SIDE - 1) {
            burst(effects, show, &MASH_BIG_SPLASH, match3_cell(row, column), COLOR_WHITE);
            burst(effects, show, &MASH_BUTTER_SPRAY, match3_cell(row, column), MASH_BUTTER);
        }
        if (row == 0) {
            match3_shock(&effects->shocks, show->scene, match3_cell(0, MATCH3_SIDE / 2),
                         MATCH3_QUAKE);
            sound_play(show->scene->sound, "combo");
        }
    }
}

/* Each spare move sparkles as it lands, and then they all go off together. */
static void show_finale(MashEffects *effects, const MashShow *show)
{
    const MashPlay *play = show->play;
    int elapsed = match3_elapsed(&play->table);
    for (Match3Set rest = mash_is_spending_moves(play) ? play->step.zapped : 0; rest;) {
        int cell = match3_take(&rest);
        if (elapsed == mash_charge_start(play, cell))
            mash_effects_sparkle(effects, centre_of(show, cell), show->scene->random);
    }
    if (play->phase == MASH_CLEARING && play->step.cause == MASH_BY_FINALE && elapsed == 0)
        match3_shock(&effects->shocks, show->scene, match3_cell(MATCH3_SIDE / 2, MATCH3_SIDE / 2),
                     MATCH3_QUAKE);
}

static void show_special(MashEffects *effects, const MashShow *show, MashEvent event)
{
    if (event.kind == MASH_EVENT_MADE) {
        mash_effects_sparkle(effects, centre_of(show, event.cell), show->scene->random);
    } else if (event.kind == MASH_EVENT_FIRED) {
        burst(effects, show, &MASH_STEAM, event.cell, COLOR_WHITE);
        match3_shock(&effects->shocks, show->scene, event.cell, MATCH3_BLAST);
    } else if (event.kind == MASH_EVENT_COMBO) {
        burst(effects, show, &MASH_BIG_SPLASH, event.cell, COLOR_WHITE);
        burst(effects, show, &MASH_BUTTER_SPRAY, event.cell, MASH_BUTTER);
        match3_shock(&effects->shocks, show->scene, event.cell, MATCH3_QUAKE);
    }
}

static void show_obstacle(MashEffects *effects, const MashShow *show, MashEvent event)
{
    if (event.kind == MASH_EVENT_THAW)
        burst(effects, show, &MASH_SHARDS, event.cell, COLOR_WHITE);
    else if (event.kind == MASH_EVENT_SPREAD)
        burst(effects, show, &MASH_LEAVES, event.onto, COLOR_WHITE);
    else if (event.kind == MASH_EVENT_DIG)
        burst(effects, show, &MASH_DROPS, event.cell, DIRT_COLOR);
    if ((event.kind == MASH_EVENT_DIG || event.kind == MASH_EVENT_TREASURE) && event.points > 0) {
        mash_effects_sparkle(effects, centre_of(show, event.cell), show->scene->random);
        float_points(effects, show, event.cell, event.points);
    }
}

static void show_scoring(MashEffects *effects, const MashShow *show, MashEvent event)
{
    if (event.kind == MASH_EVENT_POINTS) {
        show_points(effects, show, event.cell, event.points);
    } else if (event.kind == MASH_EVENT_STEP) {
        show_chain(effects, show, event.depth);
    } else if (event.kind == MASH_EVENT_FINALE) {
        float_points(effects, show, match3_cell(MATCH3_SIDE - 3, MATCH3_SIDE / 2), event.points);
    } else if (event.kind == MASH_EVENT_GOAL) {
        mash_effects_confetti(effects, rect_centre(show->parts.grid), show->scene->random);
    }
}

void mash_effects_age(MashEffects *effects)
{
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    match3_shocks_tick(&effects->shocks);
    for (int i = 0; i < MASH_PRIZES; i++)
        effects->prizes[i].ticks_left = int_max(effects->prizes[i].ticks_left - 1, 0);
}

void mash_effects_update(MashEffects *effects, const MashShow *show, const GameEvents *events)
{
    mash_effects_age(effects);
    burst_due_tiles(effects, show);
    if (mash_is_attacking(show->play))
        show_attack(effects, show);
    show_finale(effects, show);
    for (int i = 0; i < events->count; i++) {
        MashEvent event = mash_event(events, i);
        show_special(effects, show, event);
        show_obstacle(effects, show, event);
        show_scoring(effects, show, event);
    }
}

static void draw_prize(const MashPrize *prize, const MashShow *show, Canvas *canvas)
{
    const float arc = 50, start_size = 46, end_size = 30;
    float progress = 1 - ((float)prize->ticks_left - show->scene->blend) / PRIZE_TICKS;
    Vec2 goal = rect_point(show->parts.goal, GOAL_ICON_ACROSS, 0.5f);
    Vec2 at = vec2_mix(centre_of(show, prize->cell), goal, ease_in_out(progress));
    at.y -= arc * ease_hump(progress);
    float size = float_mix(start_size, end_size, progress);
    mash_draw_tile(canvas, prize->tile, rect_around(at, size, size),
                   (MashLook){.face = MASH_FACE_HAPPY});
}

void mash_effects_draw(const MashEffects *effects, const MashShow *show, Canvas *canvas)
{
    particles_draw(&effects->particles, canvas, show->scene->blend);
    for (int i = 0; i < MASH_PRIZES; i++) {
        if (effects->prizes[i].ticks_left > 0)
            draw_prize(&effects->prizes[i], show, canvas);
    }
    floaters_draw(&effects->floaters, canvas, show->scene->blend);
}
