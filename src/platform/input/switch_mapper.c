#include "platform/input/switch_mapper.h"

#include <linux/input-event-codes.h>
#include <string.h>

#include "base/strings.h"
#include "lang/mark.h"

static unsigned roles_of(const SwitchMapper *mapper, const ClosedSwitch *which)
{
    unsigned roles = bindings_roles(&mapper->bindings, &which->device, which->code);
    if (!mapper->desktop || which->code.direction != 0 || (roles & ~(1U << ROLE_START)))
        return roles;
    if (which->code.code == KEY_ENTER || which->code.code == KEY_KPENTER)
        return 1U << ROLE_A;
    return which->code.code == KEY_ESC ? 1U << ROLE_B : roles;
}

static unsigned held_roles(const SwitchMapper *mapper)
{
    unsigned roles = 0;
    for (int i = 0; i < mapper->closed_count; i++)
        roles |= mapper->closed[i].roles & (mapper->closed[i].found ? (unsigned)ROLES_PULSED : ~0U);
    return roles;
}

static void report_raw(MachineReport *report, const ClosedSwitch *which, bool closed,
                       int64_t time_us)
{
    if (report->raw_switch_count == MACHINE_MAX_EDGES)
        return;
    RawSwitch *raw = &report->raw_switches[report->raw_switch_count++];
    bindings_spell(which->code, raw->code);
    memcpy(raw->device, which->device.name, sizeof raw->device);
    memcpy(raw->port, which->device.port, sizeof raw->port);
    raw->number = which->code.direction ? 0 : which->code.code;
    raw->roles = which->roles;
    raw->second = which->device.second;
    raw->closed = closed;
    raw->time_us = time_us;
}

static void close_switch(SwitchMapper *mapper, const DeviceEvent *event, MachineReport *report)
{
    if (mapper->closed_count == SWITCH_MAPPER_MAX_CLOSED)
        return;
    ClosedSwitch *closed = &mapper->closed[mapper->closed_count++];
    *closed = (ClosedSwitch){.device = event->device,
                             .code = event->code,
                             .found = event->kind == DEVICE_SWITCH_FOUND_CLOSED};
    closed->device.second = twins_is_second(&mapper->twins, event->device.id);
    closed->roles = roles_of(mapper, closed);
    report_raw(report, closed, true, event->time_us);
}

static void open_switches(SwitchMapper *mapper, const DeviceEvent *event, MachineReport *report)
{
    for (int i = mapper->closed_count - 1; i >= 0; i--) {
        ClosedSwitch *closed = &mapper->closed[i];
        if (closed->device.id == event->device.id &&
            (event->kind == DEVICE_REMOVED || switch_code_equal(closed->code, event->code))) {
            report_raw(report, closed, false, event->time_us);
            *closed = mapper->closed[--mapper->closed_count];
        }
    }
}

void switch_mapper_take(SwitchMapper *mapper, const DeviceEvent *event, InputCollector *collector,
                        MachineReport *report)
{
    static const CoinEdgeKind EDGES[] = {
        [DEVICE_SWITCH_CLOSED] = COIN_EDGE_CLOSED,
        [DEVICE_SWITCH_OPENED] = COIN_EDGE_OPENED,
        [DEVICE_SWITCH_FOUND_CLOSED] = COIN_EDGE_FOUND_CLOSED,
        [DEVICE_REMOVED] = COIN_EDGE_LOST,
    };
    unsigned before = held_roles(mapper);
    if (event->kind == DEVICE_SWITCH_CLOSED || event->kind == DEVICE_SWITCH_FOUND_CLOSED)
        close_switch(mapper, event, report);
    else if (event->kind == DEVICE_SWITCH_OPENED || event->kind == DEVICE_REMOVED)
        open_switches(mapper, event, report);
    unsigned after = held_roles(mapper);
    mapper->used |= after;

    for (int role = 0; role < ROLE_COUNT; role++) {
        if (!((before ^ after) & 1U << role))
            continue;
        if (role < ROLE_COIN1)
            input_button(collector, (Button)role, after & 1U << role);
        else
            role_report_edge(report, (Role)role, EDGES[event->kind], event->time_us);
    }
}

void switch_mapper_report(const SwitchMapper *mapper, MachineReport *report)
{
    char *fault = report->faults[MACHINE_FAULT_SWITCH];
    fault[0] = '\0';
    for (int i = 0; i < mapper->closed_count; i++) {
        const ClosedSwitch *closed = &mapper->closed[i];
        if (closed->found && (closed->roles & ~ROLES_PULSED)) {
            char code[MACHINE_NAME_SIZE];
            bindings_spell(closed->code, code);
            string_format(fault, MACHINE_FAULT_SIZE, TR_MESSAGE("Stuck switch: %s on %s"), code,
                          closed->device.name);
        }
    }
}

bool switch_mapper_is_closed(const SwitchMapper *mapper, int key)
{
    for (int i = 0; i < mapper->closed_count; i++)
        if (switch_code_equal(mapper->closed[i].code, (SwitchCode){key, 0}))
            return true;
    return false;
}
