/* Passers-by for the soak: they pay, play, retry, sign, and sometimes walk away. */
#pragma once

#include "cli/run_assembly.h"
#include "platform/script/stand_in.h"

typedef struct {
    Assembly *assembly;
    StandIn *machine;
    Random random;
    int64_t next_arrival_tick, leave_tick;
    bool present, touching;
    int coin_ticks;
    int visits; /* each is to the next game in turn, and every other one is for matches */
    int64_t coins;
} Visitor;

/* Call before each tick. */
void visitor_act(Visitor *visitor);
