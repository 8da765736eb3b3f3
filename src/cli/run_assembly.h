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
    MachineImage image;
} AssemblyPlan;

typedef struct {
    Config *config;
    const Settings *settings;
    ArtCache *art;
    Canvas *canvas;
    Sound *sound;
    CabinetParts parts;
    Cabinet *cabinet;
    Path temporary_dir;
    bool asleep;
    unsigned settings_generation; /* at the last draw */
} Assembly;

/* On failure there is nothing to close. */
bool assembly_open(Assembly *assembly, const Arguments *arguments, AssemblyPlan plan, Error *error);
void assembly_close(Assembly *assembly);

/* Lets the first art be decoded while the display opens. A wrong guess only loses that. */
void assembly_expect(Assembly *assembly, Viewport viewport);

MachineRequest assembly_tick(Assembly *assembly, const InputFrame *input,
                             const MachineReport *report, const Viewport *viewport);

/* The list lasts until the next tick or draw. */
const DrawList *assembly_draw(Assembly *assembly, const Viewport *viewport, float blend);

/* The `state` line, for the caller to free. */
char *assembly_state_line(Assembly *assembly, const Viewport *viewport, bool input_pending);
