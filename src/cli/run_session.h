/* A cabinet with everything that it needs but a machine to run on. */
#pragma once

#include "base/files.h"
#include "cabinet/cabinet.h"
#include "cli/settings.h"
#include "gfx/canvas_host.h"

typedef struct {
    const char *state_dir; /* NULL for a temporary one */
    uint32_t seed;
    bool scripted;
} SessionPlan;

/* It points into itself, so it must stay where it was opened. */
typedef struct {
    CliSettings config;
    const Settings *settings;
    Library *art;
    Canvas *canvas;
    Sound *sound;
    Cabinet *cabinet;
    Path temporary_dir;
    bool asleep;
} Session;

/* On failure there is nothing to close. */
bool session_open(Session *session, const Arguments *arguments, SessionPlan plan, Error *error);
void session_close(Session *session);

MachineRequest session_tick(Session *session, const InputFrame *input, const MachineReport *report,
                            const Viewport *viewport);

/* The list lasts until the next tick or draw. */
const DrawList *session_draw(Session *session, const Viewport *viewport, float blend);

/* The `state` line, for the caller to free. */
char *session_state_line(Session *session, const Viewport *viewport, bool input_pending);
