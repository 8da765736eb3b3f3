#include "games/spud_brawl/view/effects.h"

static const int EFFECT_TICKS[BRAWL_EFFECT_COUNT] = {
    [BRAWL_EFFECT_LANDING] = 16, [BRAWL_EFFECT_HIT] = 18, [BRAWL_EFFECT_DYING] = 36};

/* A kill's points show at once, although the rules pay them with the verdict. */
static int32_t points_earned(const BrawlState *state)
{
    return state->points + (state->stage == BRAWL_STAGE_BATTLE ? state->battle.kill_points : 0);
}

void brawl_effects_open(BrawlEffects *effects, const Scene *scene)
{
    const BrawlState *state = scene->state;
    effects->score = counter_at(state->score);
    effects->points = counter_at(points_earned(state));
    effects->hearts = counter_at(state->hearts);
    effects->combo = counter_at(state->combo);
    effects->starch = counter_at(state->starch);
}

void brawl_effects_tick(BrawlEffects *effects, const BrawlState *state)
{
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    counter_tick(&effects->score, state->score);
    counter_tick(&effects->points, points_earned(state));
    counter_tick(&effects->hearts, state->hearts);
    counter_tick(&effects->combo, state->combo);
    counter_tick(&effects->starch, state->starch);
    for (int seat = 0; seat < BRAWL_SEATS; seat++)
        for (int effect = 0; effect < BRAWL_EFFECT_COUNT; effect++)
            effects->ticks_left[seat][effect] -= effects->ticks_left[seat][effect] > 0;
}

void brawl_effect_start(BrawlEffects *effects, int32_t seat, BrawlEffect effect)
{
    effects->ticks_left[seat][effect] = EFFECT_TICKS[effect];
}

void brawl_effects_draw(const BrawlEffects *effects, const Scene *scene, Canvas *canvas)
{
    particles_draw(&effects->particles, canvas, scene->blend);
    floaters_draw(&effects->floaters, canvas, scene->blend);
}

float brawl_effect_progress(const BrawlEffects *effects, int32_t seat, BrawlEffect effect,
                            float blend)
{
    float left = (float)effects->ticks_left[seat][effect] - blend;
    return float_clamp(1 - left / (float)EFFECT_TICKS[effect], 0, 1);
}
