/* Drives the lines of [outputs], which are LEDs to the kernel, through a dead man's switch.
 *
 * A line is never simply turned on. The kernel's pattern trigger is told to light it for half a
 * second at most, and the frame loop renews that lease. So whatever stops the loop, be it a hang,
 * SIGSTOP or SIGKILL, stops a motor or releases a coil, with no help from any process. */
#pragma once

#include "config/settings.h"
#include "ui/machine.h"

enum { OUTPUT_LINES = 3 };

typedef struct {
    char led[SETTINGS_TEXT_SIZE];
    bool ready, on;
    int failures;   /* in a row */
    int64_t due_us; /* of the next renewal or attempt */
    char fault[MACHINE_FAULT_SIZE];
} OutputLine;

/* Set `classes` to SYSFS_CLASSES, and zero the rest. */
typedef struct {
    const char *classes;
    OutputLine lines[OUTPUT_LINES];
} Outputs;

/* For each tick; the trigger leaves slow buses to the kernel. `now_us` is the report's, which
 * stands still while input is not being read: a motor whose notch is unheard then stops too. */
void outputs_drive(Outputs *outputs, const Settings *settings, MachineOutputs wanted,
                   int64_t now_us);

/* Fills in the lines' faults. */
void outputs_report(const Outputs *outputs, MachineReport *report);

void outputs_stop(Outputs *outputs);
