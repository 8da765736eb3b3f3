/* Particles, floating words, shakes and sounds for what happens in play. */
#pragma once

#include "game/view.h"
#include "ui/particles.h"

typedef struct {
    Particles particles; /* In units of the field. */
    Floaters floaters;   /* In units of the screen. */
    bool is_echo;        /* Another field sounds the kitchen, which is the same in both. */
} FryEffects;

void fry_effects_update(FryEffects *effects, const Scene *scene, const GameEvents *events,
                        int seat);

/* For the moment at which the score passes the top of the table. */
void fry_effects_cheer_record(FryEffects *effects, const Scene *scene);
