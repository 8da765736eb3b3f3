/* Tells a coin switch's pulses from its bounce, spikes and jams, by the kernel's timestamps. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ui/machine.h"

/* An opening shorter than this is bounce, not the end of a pulse. */
enum { PULSE_BOUNCE_US = 6000 };

typedef struct {
    int64_t min_us, max_us;
} PulseLimits;

typedef enum {
    SWITCH_RESTING,
    SWITCH_CLOSED,
    SWITCH_SETTLING, /* open, but it may yet bounce shut */
} SwitchPhase;

/* One slot's switch. Zeroed, it is at rest. */
typedef struct {
    SwitchPhase phase;
    bool jammed;
    int jams; /* so far */
    int64_t began_us, changed_us;
    int64_t solid_us;      /* the longest unbroken closure within this one */
    int64_t last_width_us; /* of the last closure that ended, whether or not it counted */
} CoinSwitch;

/* Both return whether a good pulse has just ended. Give edges in order, then the present time. */
bool coin_switch_edge(CoinSwitch *coin, const CoinEdge *edge, PulseLimits limits);
bool coin_switch_advance(CoinSwitch *coin, int64_t now_us, PulseLimits limits);
