#include "games/merge_it/view/effects.h"

#include "art/cabinet.h"
#include "art/merge-it.h"
#include "base/strings.h"
#include "games/merge_it/rules/events.h"
#include "games/merge_it/rules/play.h"
#include "games/merge_it/view/blocks.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define POINTS_RISE 0.55f /* In cells, so that they do not hide the new number. */

enum {
    CONFETTI_COLORS = 6,
    SPARKLE_EVERY = 24,
    CANNON_EVERY = 22,
    /* The last of it must be gone when the phase ends, as the view may then stop. */
    CANNON_LEAD = 100,
};

static const Burst CONFETTI = {.sprite = ART_COMMON_CONFETTI,
                               .count = 1,
                               .speed = {600, 800},
                               .gravity = 700,
                               .drag = 6,
                               .life = {0.4f, 0.55f},
                               .scale = {1.1f, 1.4f},
                               .spin = 12};

/* Over the blocks, plain confetti is lost among their colours, so most of it is rimmed sweets. */
#define SWEET_FLIGHT                                                                               \
    .count = 4, .speed = {520, 760}, .scatter = 10, .gravity = 700, .drag = 6,                     \
    .life = {0.4f, 0.55f}, .scale = {0.8f, 1.15f}, .growth = -0.4f
static const Burst SWEETS[] = {{.sprite = ART_PLAY_CANDY_STAR, SWEET_FLIGHT},
                               {.sprite = ART_PLAY_CANDY_HEART, SWEET_FLIGHT},
                               {.sprite = ART_PLAY_CANDY_DROP, SWEET_FLIGHT}};

static const Burst CANNON = {.sprite = ART_COMMON_CONFETTI,
                             .count = 3,
                             .speed = {520, 1150},
                             .heading = -TURN / 4,
                             .fan = TURN / 5,
                             .gravity = 520,
                             .drag = 1.6f,
                             .life = {1.1f, 1.6f},
                             .scale = {0.8f, 1.3f},
                             .spin = 10};

static const Burst RIPPLE = {.sprite = ART_COMMON_RING,
                             .count = 1,
                             .life = {0.28f, 0.28f},
                             .scale = {0.7f, 0.7f},
                             .growth = 1.3f};

static const Burst SPARKLE = {.sprite = ART_COMMON_SPARKLE,
                              .count = 1,
                              .scatter = 28,
                              .life = {0.4f, 0.6f},
                              .scale = {0.6f, 0.9f},
                              .growth = -0.8f};

static const PointsSkin POINTS = {
    .plain = {.size = 36, .color = COLOR_WHITE, .lower = RGB(0xFFE45C), .outline = MERGE_GRAPE},
    .praised = {.size = 40, .color = COLOR_WHITE, .lower = RGB(0xFF9CD0), .outline = MERGE_WINE},
};

static const TextStyle WASTED = {.size = 22, .color = COLOR_WHITE, .outline = MERGE_WINE};

static void throw_confetti(MergeEffects *effects, const Burst *burst, Vec2 at, Random *random)
{
    for (int number = 1; number <= CONFETTI_COLORS; number++)
        particles_burst(&effects->particles, burst, at, jelly_color(number), random);
}

static const char *praise_for(int blocks)
{
    static const struct {
        int least_blocks;
        const char *word;
        /* Translators: praise for a big merge of jellies, from the biggest down. */
    } WORDS[] = {{12, TR("Sugar rush!")}, {9, TR("Scrummy!")}, {6, TR("Juicy!")}};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (blocks >= WORDS[i].least_blocks)
            return tr(WORDS[i].word);
    }
    return NULL;
}

static void finish_slide(MergeEffects *effects, const MergeStage *stage, Random *random)
{
    MergeSlide *slide = &effects->slide;
    Jelly made = jelly_at(slide->number, slide->to);
    Vec2 at = jelly_front(&stage->camera, &made);
    slide->ticks_left = 0;
    particles_burst(&effects->particles, &RIPPLE, at, COLOR_WHITE, random);
    throw_confetti(effects, &CONFETTI, at, random);
    for (int i = 0; i < COUNT_OF(SWEETS); i++)
        particles_burst(&effects->particles, &SWEETS[i], at, COLOR_WHITE, random);
    at.y -= POINTS_RISE * stage->cell_size;
    if (slide->points > 0)
        hud_float_points(&effects->floaters, &POINTS, stage->grid, at, slide->points,
                         praise_for(slide->count + 1));
}

static void take_event(MergeEffects *effects, const MergeStage *stage, const Scene *scene,
                       MergeEvent event)
{
    MergeSlide *slide = &effects->slide;
    if (event.kind == MERGE_EVENT_MERGED) {
        if (slide->ticks_left > 0)
            finish_slide(effects, stage, scene->random);
        *slide = (MergeSlide){MERGE_SLIDE_TICKS, event.number,
                              .to = merge_block_position(event.cell, (float)event.lift)};
    } else if (event.kind == MERGE_EVENT_ABSORBED) {
        slide->from[slide->count++] = merge_block_position(event.cell, (float)event.lift);
    } else if (event.kind == MERGE_EVENT_SCORED) {
        slide->points = event.points;
    } else if (event.kind == MERGE_EVENT_WASTED) {
        Jelly block = jelly_at(1, merge_block_position(event.cell, 0));
        floaters_add(&effects->floaters, &WASTED, jelly_front(&stage->camera, &block),
                     tr("-1 move"));
    }
}

static void celebrate(MergeEffects *effects, const MergeStage *stage, const Scene *scene)
{
    const MergeState *state = scene->state;
    int32_t since = state->phase_ticks - MERGE_SLIDE_TICKS;
    int32_t last = state->phase == MERGE_FINALE ? merge_phase_length(state->phase) - CANNON_LEAD
                                                : CANNON_EVERY;
    if (since < 0 || since > last || since % CANNON_EVERY != 0)
        return;
    throw_confetti(effects, &CANNON, rect_point(stage->grid, 0, 1), scene->random);
    throw_confetti(effects, &CANNON, rect_point(stage->grid, 1, 1), scene->random);
}

static void sparkle_on_hint(MergeEffects *effects, const MergeStage *stage, const Scene *scene)
{
    const MergeState *state = scene->state;
    MergeCells group = merge_board_highest_group(&state->board);
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (!merge_cells_have(group, cell) || random_below(scene->random, SPARKLE_EVERY) > 0)
            continue;
        Jelly block = jelly_at(state->board.numbers[cell], merge_block_position(cell, 0));
        particles_burst(&effects->particles, &SPARKLE, jelly_front(&stage->camera, &block),
                        COLOR_WHITE, scene->random);
    }
}

void merge_effects_tick(MergeEffects *effects, const MergeStage *stage, const Scene *scene,
                        const GameEvents *events)
{
    const MergeState *state = scene->state;
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    if (effects->slide.ticks_left > 0 && --effects->slide.ticks_left == 0)
        finish_slide(effects, stage, scene->random);
    for (int i = 0; i < events->count; i++)
        take_event(effects, stage, scene, merge_event(events, i));
    if (state->phase == MERGE_CHEERING || state->phase == MERGE_FINALE)
        celebrate(effects, stage, scene);
    else if (merge_shows_hint(state))
        sparkle_on_hint(effects, stage, scene);
}

int merge_effects_sliding(const MergeEffects *effects, float blend, Jelly out[MERGE_CELLS])
{
    const MergeSlide *slide = &effects->slide;
    if (slide->ticks_left == 0)
        return 0;
    float t = 1 - ((float)slide->ticks_left - blend) / (MERGE_SLIDE_TICKS + 1);
    for (int i = 0; i < slide->count; i++)
        out[i] = merge_pose_absorbed(slide->number - 1, slide->from[i], slide->to, t);
    return slide->count;
}
