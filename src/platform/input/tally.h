/* Counts the input that has reached the cabinet, for whoever is checking its wiring. */
#pragma once

#include <stddef.h>

#include "ui/input.h"

/* Zero it. */
typedef struct {
    unsigned landed, lifted, cancelled;
    int down, most_down;
    Vec2 last_at; /* in units */
    unsigned presses[BUTTON_COUNT];
    int held;
} InputTally;

void input_tally_add(InputTally *tally, const InputFrame *frame);

/* As `name=number` words. */
void input_tally_describe(const InputTally *tally, char *out, size_t size);
