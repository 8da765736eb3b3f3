/* The real cabinet, kept in one game with a bot playing. The benchmark uses it too. */
#pragma once

#include "cli/run_assembly.h"
#include "gfx/cpu/painter.h"
#include "platform/script/stand_in.h"

enum { TRIAL_MATCH = 0 };

typedef struct {
    const char *game; /* NULL for the attract loop */
    int level;        /* or TRIAL_MATCH, with the bot in both seats */
    const char *bot;  /* a skill, or "off" */
    bool scripted;
} TrialPlan;

/* It must stay where it was opened. */
typedef struct {
    TrialPlan plan;
    Assembly assembly;
    StandIn machine; /* of the size in [display] mode, which must be set */
    bool started, has_bot;
    int ticks_in_play;
} Trial;

/* These end the program, with the cause, if the cabinet refuses. */
void trial_open(Trial *trial, const Arguments *arguments, TrialPlan plan);

/* Call it after each tick. It starts the game, and starts it again after a loss. */
void trial_direct(Trial *trial);

/* Whether the game is on screen and has faded in. */
bool trial_in_play(const Trial *trial);

/* One directed tick on the stand-in, and its frame. */
const DrawList *trial_step(Trial *trial);

/* Whether the picture is what a new painter makes of the list. */
bool equals_fresh_painting(const Image *picture, const DrawList *list);

/* Whether anything has been cached on the list's first page since the last call. */
bool take_fresh_entries(const DrawList *list);
