/* One field in play: a potato, its steering, and all that falls on it. A game for one has one, and
 * a match has two. The scene's state is a FryState, and its screen holds the hood and the field. */
#pragma once

#include "games/fry_dodger/view/actor.h"
#include "games/fry_dodger/view/effects.h"
#include "games/fry_dodger/view/steering.h"

typedef struct {
    int seat; /* Whose events it shows: 0 in a game for one. */
    FryActor actor;
    FryEffects effects;
    FrySteering steering;
    /* The field is empty while a pause counts in, so that it cannot be studied. Only a game that
     * comes back after a power cut, which nobody can remember, shows the ticks that led up to
     * it: once, and at full speed. This many are left. */
    int32_t lead_in;
} FryPlay;

AtlasList fry_play_atlases(const Scene *scene);

void fry_play_open(FryPlay *play, const Scene *scene);
GameCommand fry_play_control(FryPlay *play, const Scene *scene);
void fry_play_update(FryPlay *play, const Scene *scene, const GameEvents *events);
void fry_play_music(const Scene *scene);

/* No effect or word ever covers a blade. The caller clips it to the field. */
void fry_play_draw(const FryPlay *play, const Scene *scene, Canvas *canvas);
