/* Screen shake and full-screen flashes, held to what is safe to look at. Ready when zeroed. */
#pragma once

#include "gfx/canvas.h"

typedef struct {
    bool reduced; /* The operator's reduce_flashing: nothing shakes or flashes. */
    float shake_reach;
    int shake_ticks, shake_length;
    Color flash;
    int flash_ticks, flash_rest_ticks;
} Jolt;

/* Shakes by up to `reach` units, dying away. A stronger shake in progress is kept. */
void jolt_shake(Jolt *jolt, float reach, int ticks);

/* Washes the screen in a translucent colour. Flashes that would exceed three a second are dropped.
 */
void jolt_flash(Jolt *jolt, Color color, int ticks);

/* What to translate the shaken things by. Leave the backdrop still, or its edge will show. */
Vec2 jolt_offset(const Jolt *jolt);

/* The owner calls these. */
void jolt_tick(Jolt *jolt);
void jolt_draw_flash(const Jolt *jolt, Canvas *canvas);
