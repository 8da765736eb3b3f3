/* Slow things look smooth at a third of the frame rate, and are then worked out and painted a third
 * as often. They take turns, so that no frame pays for them all. */
#pragma once

#include "ui/tween.h"

typedef enum {
    MERGE_BEAT_MASCOT,
    MERGE_BEAT_LOLLIPOP,
    MERGE_BEAT_ICE_CREAM,
    MERGE_BEAT_COUNT,
} MergeBeat;

/* The time, held still between one of its beats and the next. */
static inline float merge_on_beat(float seconds, MergeBeat beat)
{
    return held_for(seconds + (float)beat / TICKS_PER_SECOND, MERGE_BEAT_COUNT);
}
