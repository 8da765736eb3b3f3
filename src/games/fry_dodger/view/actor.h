/* The potato's performance in play: what it looks at, how it feels and what its power looks like.
 */
#pragma once

#include "game/view.h"
#include "games/fry_dodger/view/figure.h"

typedef struct {
    Vec2 run, gaze;
    float size;
    Color band; /* In a match, the seat's. */
    bool in_danger;
    int32_t delight_ticks;
} FryActor;

FryActor fry_actor_for(const FryState *state);
void fry_actor_update(FryActor *actor, const FryState *state, const GameEvents *events, int seat);

/* In units of the field. */
void fry_actor_draw(const FryActor *actor, const Scene *scene, Canvas *canvas);
