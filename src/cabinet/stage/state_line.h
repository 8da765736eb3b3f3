/* The `state` line of docs/scripts.md. */
#pragma once

#include "cabinet/records/faults.h"
#include "cabinet/stage/screen.h"
#include "gfx/canvas_host.h"

typedef struct {
    const char *screen;
    int64_t tick;
    bool settled;
    Purse purse;
    MachineOutputs outputs;
    const Faults *faults;
    const Game *game; /* Each of these two may be NULL. */
    const Host *host;
    const Ui *ui;
} StateFacts;

/* Returns one line of JSON, for the caller to free. Positions are in upright pixels. */
char *state_line(const StateFacts *facts, FrameReport frame, const Viewport *viewport);
