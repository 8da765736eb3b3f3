#include "games/fry_dodger/view/actor.h"

#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/style.h"
#include "ui/tween.h"

/* The share of the way that the puppet follows the rules in a tick. */
#define FOLLOW 0.35f
/* Units a tick. */
#define FULL_PACE 5.0f
#define TOT_SIZE 0.5f
#define HALO_RADIUS 46.0f
#define HALO RGBA(0xFFF3D6, 0x60)
#define SAVER_RING_SCALE 0.74f
#define SAVER_COLOR RGB(0x3FC428)
#define AURA_RADIUS 58.0f
#define AURA_OPACITY 0.6f
#define HOT_TINT RGB(0xFFB090)
#define GHOST_TINT RGBA(0xD0ECFF, 0xA8)
#define BLINK_SECONDS 0.34f
#define FAINTEST_BLINK 0.35f
#define PULL_SECONDS 0.7f
#define PULL_SCALE 1.5f
#define FLAT vec2(1.55f, 0.58f)
#define FLAT_DROP 8.0f

enum {
    DANGER_GAP = 70,
    DELIGHT_TICKS = 20,
    WANING_TICKS = TICKS_PER_SECOND + TICKS_PER_SECOND / 4,
    SAVER_WANING_TICKS = 3 * TICKS_PER_SECOND,
    FLATTEN_FROM_TICK = 8,
    FLATTEN_TICKS = 30,
};

static float size_of(const FryPotato *potato)
{
    return potato->power == FRY_POWER_TOT ? TOT_SIZE : 1;
}

FryActor fry_actor_for(const FryState *state)
{
    return (FryActor){.size = size_of(&state->potato)};
}

static void watch_nearest_danger(FryActor *actor, const FryState *state)
{
    Fixed least = INT32_MAX;
    Vec2 toward = actor->run;
    for (int i = 0; i < state->hazard_count; i++) {
        const FryHazard *hazard = &state->hazards[i];
        Fixed gap = fry_hazard_gap(hazard, FIXED(hazard->age), state->potato.at);
        if (gap < least) {
            least = gap;
            toward = fry_vec2(
                fry_subtract(fry_hazard_place(hazard, FIXED(hazard->age)), state->potato.at));
        }
    }
    actor->in_danger = least < FIXED(DANGER_GAP);
    actor->gaze =
        vec2_mix(actor->gaze, vec2_scale(toward, 1 / fmaxf(vec2_length(toward), 1)), FOLLOW);
}

void fry_actor_update(FryActor *actor, const FryState *state, const GameEvents *events, int seat)
{
    Vec2 moved = fry_vec2(state->potato.moved);
    actor->run =
        vec2_mix(actor->run, vec2_scale(moved, 1 / fmaxf(vec2_length(moved), FULL_PACE)), FOLLOW);
    actor->size = float_mix(actor->size, size_of(&state->potato), FOLLOW);
    watch_nearest_danger(actor, state);
    actor->delight_ticks = int_max(actor->delight_ticks - 1, 0);
    for (int i = 0; i < events->count; i++) {
        if (fry_event(events, i).seat != seat)
            continue;
        FryEventKind kind = fry_event(events, i).kind;
        if (kind == FRY_EVENT_PICKUP || kind == FRY_EVENT_POWER_UP || kind == FRY_EVENT_THROW)
            actor->delight_ticks = DELIGHT_TICKS;
    }
}

static FryMood mood_of(const FryActor *actor, const FryState *state)
{
    if (actor->delight_ticks > 0 || state->fate == FRY_OUTLASTED)
        return FRY_DELIGHTED;
    return actor->in_danger ? FRY_TERRIFIED : FRY_WORRIED;
}

static void draw_flattened(Canvas *canvas, FryFigure figure, const FryState *state, float blend)
{
    float progress =
        tween_progress((float)state->ending_tick + blend, FLATTEN_FROM_TICK, FLATTEN_TICKS);
    float flat = ease_out_elastic(progress);
    figure.mood = FRY_KNOCKED_OUT;
    figure.at.y += FLAT_DROP * flat;
    figure.scale = vec2_mix(figure.scale, FLAT, flat);
    if (state->killer == FRY_OIL && progress > 0)
        figure.skin = FRY_SKIN_FRY;
    draw_posed(canvas, ART_PLAY_SPLAT, fry_pose(figure.at, flat));
    fry_draw_figure(canvas, &figure, 0);
}

static void draw_magnet_pull(Canvas *canvas, Vec2 at, Color color, float seconds)
{
    for (int i = 0; i < 2; i++) {
        float age = cycle(seconds + PULL_SECONDS * (float)i / 2, PULL_SECONDS);
        Pose ring = fry_pose(at, PULL_SCALE * (1 - age));
        ring.tint = color_faded(color, ease_hump(age));
        draw_posed(canvas, ART_PLAY_RING, ring);
    }
}

/* `strength` blinks as a power runs out, so that its end is no surprise. */
static void draw_powered(Canvas *canvas, FryFigure figure, FryPower power, float strength,
                         float seconds)
{
    Color color = color_faded(fry_power_look(power)->color, strength);
    if (power == FRY_POWER_MAGNET)
        draw_magnet_pull(canvas, figure.at, color, seconds);
    if (power != FRY_POWER_NONE)
        fry_draw_glow(canvas, figure.at, AURA_RADIUS,
                      power == FRY_POWER_HOT ? color_faded(FRY_RED, strength)
                                             : color_faded(color, AURA_OPACITY));
    if (power == FRY_POWER_HOT)
        canvas_tint(canvas, HOT_TINT);
    if (power == FRY_POWER_GHOST)
        canvas_tint(canvas, color_mix(COLOR_WHITE, GHOST_TINT, strength));
    figure.foiled = power == FRY_POWER_FOIL;
    fry_draw_figure(canvas, &figure, seconds);
}

void fry_actor_draw(const FryActor *actor, const Scene *scene, Canvas *canvas)
{
    const FryState *state = scene->state;
    const FryPotato *potato = &state->potato;
    const FryLimitedSkin *limited = fry_limited_skin(scene->worn);
    FryFigure figure = {
        .skin = potato->skin,
        .body = limited ? limited->body : SPRITE_NONE,
        .band = actor->band,
        .mood = mood_of(actor, state),
        .at = fry_ahead(potato->at, potato->moved, state->fate == FRY_ALIVE ? scene->blend : 0),
        .scale = {actor->size, actor->size},
        .run = actor->run,
        .gaze = actor->gaze,
    };
    fry_draw_glow(canvas, figure.at, HALO_RADIUS, HALO);
    if (state->fate == FRY_DEAD) {
        draw_flattened(canvas, figure, state, scene->blend);
        return;
    }
    float blink = float_mix(FAINTEST_BLINK, 1, ease_hump(cycle(scene->seconds, BLINK_SECONDS)));
    if (state->saver_ticks > 0) {
        Pose ring = fry_pose(figure.at, SAVER_RING_SCALE);
        ring.tint = color_faded(SAVER_COLOR, state->saver_ticks < SAVER_WANING_TICKS ? blink : 1);
        draw_posed(canvas, ART_PLAY_RING, ring);
    }
    canvas_push(canvas);
    if (potato->grace_ticks > 0 && state->fate == FRY_ALIVE)
        canvas_fade(canvas, blink);
    draw_powered(canvas, figure, potato->power, potato->power_ticks < WANING_TICKS ? blink : 1,
                 scene->seconds);
    canvas_pop(canvas);
}
