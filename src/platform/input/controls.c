#include "platform/input/controls.h"

#include <linux/input-event-codes.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "lang/mark.h"
#include "platform/input/devices.h"
#include "platform/input/switch_mapper.h"
#include "platform/input/touch_mapper.h"
#include "platform/input/usable.h"
#include "platform/system/monotonic.h"

/* USB devices take a few seconds to appear after boot. */
#define GRACE_US (10 * MICROS_PER_SECOND)

struct Controls {
    const Settings *settings;
    unsigned generation, scans;
    int64_t opened_us, now_us;
    const char *fault;
    bool forbidden, playable, pointable;
    unsigned heard; /* the roles, as bits, whose switches are being read */
    Sticks sticks;
    char missed[MACHINE_FAULT_SIZE]; /* a fault, or empty */
    DeviceQueue *queue;
    Devices *devices;
    SwitchMapper switch_mapper;
    TouchMapper touch_mapper;
    InputCollector collector;
};

Controls *controls_open(const Settings *settings, const Viewport *viewport, bool desktop)
{
    Controls *controls = memory_zeroed(sizeof *controls);
    controls->settings = settings;
    controls->generation = settings->generation;
    controls->opened_us = monotonic_us();
    controls->queue = device_queue_create();
    controls->devices = devices_start(desktop ? DEVICES_STICKS_ONLY : DEVICES_ALL, controls->queue);
    controls->switch_mapper.desktop = desktop;
    bindings_load(&controls->switch_mapper.bindings, &settings->buttons);
    controls->touch_mapper = (TouchMapper){.settings = &settings->touch, .viewport = viewport};
    return controls;
}

void controls_close(Controls *controls)
{
    devices_stop(controls->devices);
    device_queue_destroy(controls->queue);
    free(controls);
}

DeviceQueue *controls_queue(const Controls *controls)
{
    return controls->queue;
}

static void count_devices(Controls *controls)
{
    const TouchSettings *touch = &controls->settings->touch;
    InputNodes nodes = devices_nodes(controls->devices);
    const Bindings *bindings = &controls->switch_mapper.bindings;
    char missed[MACHINE_FAULT_SIZE] = "";
    controls->forbidden = controls->playable = controls->pointable = false;
    controls->sticks = (Sticks){0};
    controls->heard = 0;
    twins_follow(&controls->switch_mapper.twins, &nodes);
    for (const InputNode *node = nodes.items; node < nodes.items + nodes.count; node++) {
        controls->forbidden |= node->forbidden;
        bool serves = input_node_serves_players(node, bindings, touch);
        controls->playable |= serves;
        controls->pointable |= serves && node->kind == NODE_POINTER;
        controls->heard |= node->forbidden ? 0 : input_node_roles(node, bindings);
        sticks_add(&controls->sticks, node, bindings);
        if (input_node_is_missed(node, touch))
            string_format(missed, sizeof missed, TR_MESSAGE("Ignored input device: %s"),
                          node->identity.name);
    }
    if (missed[0] && !string_equal(missed, controls->missed))
        log_error("%s", missed);
    string_copy(controls->missed, sizeof controls->missed, missed);
}

static const char *find_fault(const Controls *controls, DeviceStatus status)
{
    if (controls->switch_mapper.desktop)
        return NULL;
    if (controls->forbidden)
        return TR_MESSAGE("No permission to read /dev/input: add this user to the group 'input'");
    if (!controls->playable && status.complete_us - controls->opened_us > GRACE_US)
        return TR_MESSAGE("No touch panel, mouse or buttons were found");
    return NULL;
}

static void report_faults(Controls *controls, DeviceStatus status, MachineReport *report)
{
    const char *fault = find_fault(controls, status);
    if (fault && fault != controls->fault)
        log_error("%s", fault);
    controls->fault = fault;
    string_copy(report->faults[MACHINE_FAULT_INPUT], MACHINE_FAULT_SIZE, fault ? fault : "");
    string_copy(report->faults[MACHINE_FAULT_IGNORED], MACHINE_FAULT_SIZE, controls->missed);
    switch_mapper_report(&controls->switch_mapper, report);
}

static void report_players(const Controls *controls, DeviceStatus status, MachineReport *report)
{
    bool desktop = controls->switch_mapper.desktop;
    report->single_touch = !status.multitouch;
    report->no_touch = !desktop && !controls->pointable;
    report->sticks = desktop ? 2 : sticks_count(controls->sticks, controls->switch_mapper.used);
}

static bool has_room(const MachineReport *report)
{
    return report->coin_edge_count + MACHINE_COIN_SLOTS <= MACHINE_MAX_EDGES &&
           report->notch_edge_count < MACHINE_MAX_EDGES &&
           report->raw_switch_count < MACHINE_MAX_EDGES &&
           report->raw_touch_count < MACHINE_MAX_EDGES;
}

const InputFrame *controls_read(Controls *controls, MachineReport *report)
{
    if (controls->generation != controls->settings->generation) {
        controls->generation = controls->settings->generation;
        bindings_load(&controls->switch_mapper.bindings, &controls->settings->buttons);
        count_devices(controls);
    }
    /* Asked first, so that everything it vouches for is already in the queue. */
    DeviceStatus status = devices_status(controls->devices);
    if (controls->scans != status.scans) {
        controls->scans = status.scans;
        count_devices(controls);
    }
    report->coin_edge_count = report->notch_edge_count = 0;
    report->raw_switch_count = report->raw_touch_count = 0;
    for (DeviceEvent event; has_room(report) && device_queue_pop(controls->queue, &event);) {
        switch_mapper_take(&controls->switch_mapper, &event, &controls->collector, report);
        touch_mapper_take(&controls->touch_mapper, &event, &controls->collector, report);
    }
    /* A full report may have left older edges in the queue, so time must not pass them. */
    if (!controls->now_us || (has_room(report) && status.complete_us > controls->now_us))
        controls->now_us = status.complete_us;
    report->now_us = controls->now_us;
    report_players(controls, status, report);
    report_faults(controls, status, report);
    return input_next_frame(&controls->collector);
}

bool controls_hear_notch(const Controls *controls)
{
    return controls->heard & 1U << ROLE_TICKET_NOTCH;
}

bool controls_pending(const Controls *controls)
{
    return input_pending(&controls->collector);
}

bool controls_interrupt_typed(const Controls *controls)
{
    const SwitchMapper *board = &controls->switch_mapper;
    return switch_mapper_is_closed(board, KEY_C) && (switch_mapper_is_closed(board, KEY_LEFTCTRL) ||
                                                     switch_mapper_is_closed(board, KEY_RIGHTCTRL));
}
