#include "games/fry_dodger/view/play.h"

#include "games/fry_dodger/rules/rules.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/hazard_art.h"
#include "games/fry_dodger/view/kitchen.h"
#include "games/fry_dodger/view/pickup_art.h"
#include "ui/tween.h"

#define CLEAR_FROM_TICK 50.0f
#define CLEAR_TICKS 20.0f
#define WRITTEN_BPM 140.0f
#define BPM_PER_WAVE 5.0f

enum { LEAD_IN_TICKS = 45 };

AtlasList fry_play_atlases(const Scene *scene)
{
    bool surrounded = fry_has_surround(scene->screen, fry_field_of(scene));
    return (AtlasList){{"play", "field", surrounded ? "kitchen" : NULL}};
}

void fry_play_open(FryPlay *play, const Scene *scene)
{
    play->actor = fry_actor_for(scene->state);
    play->lead_in = LEAD_IN_TICKS;
}

GameCommand fry_play_control(FryPlay *play, const Scene *scene)
{
    play->lead_in = int_min(play->lead_in, scene->count_in);
    return fry_steer(&play->steering, scene);
}

void fry_play_update(FryPlay *play, const Scene *scene, const GameEvents *events)
{
    fry_actor_update(&play->actor, scene->state, events, play->seat);
    fry_effects_update(&play->effects, scene, events, play->seat);
}

void fry_play_music(const Scene *scene)
{
    const FryState *state = scene->state;
    sound_music(scene->sound, state->fate == FRY_ALIVE ? "play" : NULL);
    sound_tempo(scene->sound, 1 + BPM_PER_WAVE * (float)(state->wave - 1) / WRITTEN_BPM);
}

/* In units of the field. What is left in the air clears away before the run ends. */
static void push_things(const Scene *scene, FryField field, Canvas *canvas)
{
    const FryState *state = scene->state;
    fry_field_push(field, canvas);
    canvas_fade(canvas,
                1 - tween_progress((float)state->ending_tick, CLEAR_FROM_TICK, CLEAR_TICKS));
}

void fry_play_draw(const FryPlay *play, const Scene *scene, Canvas *canvas)
{
    FryField field = fry_field_of(scene);
    const FryState *state = scene->state;
    const FryArena *arena = fry_arena(state);
    bool hidden = scene->count_in > play->lead_in;
    int32_t hazards = hidden ? 0 : state->hazard_count, pickups = hidden ? 0 : state->pickup_count;
    float blend = fry_is_frozen(state) ? 0 : scene->blend - (float)scene->count_in;
    push_things(scene, field, canvas);
    for (int i = 0; i < hazards; i++)
        fry_draw_hazard_floor(canvas, arena, &state->hazards[i], blend);
    particles_draw(&play->effects.particles, canvas, scene->blend);
    for (int i = 0; i < pickups; i++)
        fry_draw_pickup(canvas, &state->pickups[i], blend);
    canvas_pop(canvas);

    floaters_draw(&play->effects.floaters, canvas, scene->blend);

    fry_field_push(field, canvas);
    fry_actor_draw(&play->actor, scene, canvas);
    canvas_pop(canvas);

    push_things(scene, field, canvas);
    for (int i = 0; i < hazards; i++)
        fry_draw_hazard(canvas, arena, &state->hazards[i], blend);
    canvas_pop(canvas);
}
