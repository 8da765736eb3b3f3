/* What drifts need not move in every frame, and is not painted in those in which it keeps still. */
#pragma once

#include "base/geometry.h"

/* Ticks from one step to the next. Each divides the slower, so that their steps fall together. */
typedef enum { MERMAID_PACE_DRIFT = 2, MERMAID_PACE_SWAY = 4 } MermaidPace;

/* The time, held still between steps. */
static inline float mermaid_paced(float seconds, MermaidPace pace)
{
    /* Half a tick keeps a step clear of a tick's own instant, where rounding would decide. */
    float ticks = seconds * TICKS_PER_SECOND + 0.5f;
    return floorf(ticks / (float)pace) * (float)pace / TICKS_PER_SECOND;
}
