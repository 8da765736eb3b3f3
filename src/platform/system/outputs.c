#include "platform/system/outputs.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "lang/mark.h"
#include "platform/system/monotonic.h"
#include "platform/system/sysfs.h"

/* Pairs of a brightness and milliseconds. A level is held only between two pairs that agree. */
static const char LEASE[] = "1 500 1 0 0 0 0 0";
/* Shorter than a ticket takes, since nobody counts what a motor feeds for a program that is gone.
 */
static const char MOTOR_LEASE[] = "1 200 1 0 0 0 0 0";
static const char DARK[] = "0 0 0 0";

#define RENEW_US (100 * MICROS_PER_MILLI)
#define RETRY_US MICROS_PER_SECOND

/* udev takes a moment to hand over the files of a trigger that has just been chosen. */
enum { FAILURES_UNLOGGED = 3 };

static const struct {
    const char *key, *lease;
    MachineFault fault;
} LINES[OUTPUT_LINES] = {
    {"meter", LEASE, MACHINE_FAULT_METER},
    {"start_lamp", LEASE, MACHINE_FAULT_START_LAMP},
    {"ticket_motor", MOTOR_LEASE, MACHINE_FAULT_TICKET_MOTOR},
};

/* Writing `repeat` starts the pattern afresh, to be played that many times. */
static bool play_once(const char *classes, const OutputLine *line, const char *pattern)
{
    return sysfs_write_text(pattern, "%s/leds/%s/pattern", classes, line->led) &&
           sysfs_write(1, "%s/leds/%s/repeat", classes, line->led);
}

/* Darkness comes first, since a new trigger repeats its pattern for ever. */
static bool prepare(const char *classes, const OutputLine *line)
{
    bool chosen = sysfs_read("%s/leds/%s/repeat", classes, line->led).text[0] != '\0';
    return (chosen || sysfs_write_text("pattern", "%s/leds/%s/trigger", classes, line->led)) &&
           play_once(classes, line, DARK);
}

static void release(const char *classes, OutputLine *line)
{
    if (line->on)
        play_once(classes, line, DARK);
    *line = (OutputLine){0};
}

static void drive(const char *classes, OutputLine *line, int index, bool on, int64_t now_us)
{
    bool changed = line->ready && on != line->on;
    if (!changed && (now_us < line->due_us || (line->ready && !on)))
        return;
    line->ready = (line->ready || prepare(classes, line)) &&
                  play_once(classes, line, on ? LINES[index].lease : DARK);
    line->on = line->ready && on;
    line->due_us = now_us + (line->ready ? RENEW_US : RETRY_US);
    line->failures = line->ready ? 0 : int_min(line->failures, FAILURES_UNLOGGED + 1) + 1;
    line->fault[0] = '\0';
    if (!line->ready)
        /* Translators: a setting, such as start_lamp, its value, and the system's reason. */
        string_format(line->fault, sizeof line->fault,
                      TR_MESSAGE("The %s output '%.60s' cannot be set: %s"), LINES[index].key,
                      line->led, strerror(errno));
    if (line->failures == FAILURES_UNLOGGED + 1)
        log_warning("%s", line->fault);
}

static bool is_shared(const Settings *settings, const char *const leds[OUTPUT_LINES], int index)
{
    bool shared = string_equal(leds[index], settings->credits.inhibit);
    for (int other = 0; other < OUTPUT_LINES; other++)
        shared |= other != index && string_equal(leds[index], leds[other]);
    return shared;
}

void outputs_drive(Outputs *outputs, const Settings *settings, MachineOutputs wanted,
                   int64_t now_us)
{
    const OutputSettings *named = &settings->outputs;
    const char *const leds[OUTPUT_LINES] = {named->meter, named->start_lamp, named->ticket_motor};
    const bool on[OUTPUT_LINES] = {wanted.meter, wanted.start_lamp, wanted.ticket_motor};
    for (int i = 0; i < OUTPUT_LINES; i++) {
        OutputLine *line = &outputs->lines[i];
        bool shared = leds[i][0] && is_shared(settings, leds, i);
        if (shared || !leds[i][0] || !string_equal(line->led, leds[i]))
            release(outputs->classes, line);
        if (shared) {
            string_format(
                line->fault, sizeof line->fault,
                TR_MESSAGE("The %s output '%.60s' has another use too, so it is not driven"),
                LINES[i].key, leds[i]);
        } else if (leds[i][0]) {
            string_copy(line->led, sizeof line->led, leds[i]);
            drive(outputs->classes, line, i, on[i], now_us);
        }
    }
}

void outputs_report(const Outputs *outputs, MachineReport *report)
{
    for (int i = 0; i < OUTPUT_LINES; i++)
        memcpy(report->faults[LINES[i].fault], outputs->lines[i].fault, MACHINE_FAULT_SIZE);
}

void outputs_stop(Outputs *outputs)
{
    for (int i = 0; i < OUTPUT_LINES; i++)
        release(outputs->classes, &outputs->lines[i]);
}
