#include "ui/jolt.h"

/* In turns a tick. Half the golden angle sweeps round, and never repeats a direction soon. */
#define SHAKE_STEP 0.191f

enum { FLASH_SPACING_TICKS = TICKS_PER_SECOND / 3 + 1 };

static float present_reach(const Jolt *jolt)
{
    if (jolt->shake_ticks == 0)
        return 0;
    return jolt->shake_reach * (float)jolt->shake_ticks / (float)jolt->shake_length;
}

void jolt_shake(Jolt *jolt, float reach, int ticks)
{
    if (jolt->reduced || reach < present_reach(jolt))
        return;
    jolt->shake_reach = reach;
    jolt->shake_ticks = jolt->shake_length = ticks;
}

void jolt_flash(Jolt *jolt, Color color, int ticks)
{
    if (jolt->reduced || jolt->flash_rest_ticks > 0)
        return;
    jolt->flash = color;
    jolt->flash_ticks = ticks;
    jolt->flash_rest_ticks = FLASH_SPACING_TICKS;
}

Vec2 jolt_offset(const Jolt *jolt)
{
    return vec2_polar((float)jolt->shake_ticks * SHAKE_STEP * TURN, present_reach(jolt));
}

void jolt_tick(Jolt *jolt)
{
    jolt->shake_ticks = int_max(jolt->shake_ticks - 1, 0);
    jolt->flash_ticks = int_max(jolt->flash_ticks - 1, 0);
    jolt->flash_rest_ticks = int_max(jolt->flash_rest_ticks - 1, 0);
}

void jolt_draw_flash(const Jolt *jolt, Canvas *canvas)
{
    if (jolt->flash_ticks > 0)
        draw_rect(canvas, canvas_bounds(canvas), jolt->flash);
}
