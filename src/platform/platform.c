#include "platform/platform.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "lang/mark.h"
#include "platform/display/display.h"
#include "platform/input/controls.h"
#include "platform/input/desktop.h"
#include "platform/input/tally.h"
#include "platform/sound/speaker.h"
#include "platform/system/chores.h"
#include "platform/system/console.h"
#include "platform/system/monotonic.h"
#include "platform/system/outputs.h"
#include "platform/system/sysfs.h"

#define NAP_US MICROS_PER_SECOND
enum { TALLY_LINE_SIZE = 600 };

struct Platform {
    const Settings *settings;
    bool desktop, asleep;
    ConsoleUse console;
    Pacer pacer;
    DesktopWindow window;
    InputTally tally;
    Display *display;
    Controls *controls;
    Speaker *speaker;
    Chores *chores;
    Outputs outputs;
    int64_t now_us; /* of the last report */
};

Viewport platform_likely_viewport(const Settings *settings)
{
    return display_likely_viewport(&settings->display, display_is_desktop());
}

bool platform_wants_gpu(const Settings *settings)
{
    return display_wants_gpu(&settings->display);
}

Platform *platform_open(const Settings *settings, Sound *sound)
{
    Platform *platform = memory_zeroed(sizeof *platform);
    platform->settings = settings;
    platform->desktop = display_is_desktop();
    platform->console = platform->desktop ? CONSOLE_NONE : console_take();
    platform->display = display_create(&settings->display, platform->desktop);
    platform->controls =
        controls_open(settings, display_viewport(platform->display), platform->desktop);
    platform->speaker = speaker_start(sound, platform->desktop);
    platform->chores = chores_start();
    platform->outputs.classes = SYSFS_CLASSES;
    display_tend(platform->display);
    return platform;
}

void platform_close(Platform *platform)
{
    outputs_stop(&platform->outputs);
    chores_stop(platform->chores);
    speaker_stop(platform->speaker);
    controls_close(platform->controls);
    display_destroy(platform->display);
    if (platform->console == CONSOLE_TAKEN)
        console_give_back();
    free(platform);
}

static bool has_window(const Platform *platform)
{
    return platform->desktop && display_is_open(platform->display);
}

static void nap(Platform *platform, int wake_fd)
{
    int64_t deadline_us = monotonic_us() + NAP_US;
    int fds[] = {wake_fd, device_queue_fd(controls_queue(platform->controls))};
    if (has_window(platform))
        desktop_sleep_until(deadline_us);
    else
        monotonic_sleep_until(deadline_us, fds, COUNT_OF(fds));
}

static void read_window(Platform *platform)
{
    desktop_read(&platform->window, controls_queue(platform->controls));
    if (platform->window.uncovered)
        display_invalidate(platform->display);
    platform->window.uncovered = false;
}

Pace platform_wait(Platform *platform, int wake_fd)
{
    bool presented = display_await_frame(platform->display);
    bool napping = platform->asleep && !controls_pending(platform->controls);
    if (napping)
        nap(platform, wake_fd);
    int64_t now = monotonic_us();
    if (napping || platform->pacer.ticks == 0)
        platform->pacer = pacer_start(now);
    platform->pacer.refresh_hz = display_refresh_hz(platform->display);
    int64_t wake_us = pacer_wake_us(&platform->pacer, now, presented);
    if (wake_us > now)
        monotonic_sleep_until(wake_us, NULL, 0);

    if (has_window(platform))
        read_window(platform);
    display_tend(platform->display);
    if (display_take_change(platform->display))
        speaker_follow_picture(platform->speaker, display_hdmi_socket(platform->display));
    return pacer_begin_frame(&platform->pacer, monotonic_us());
}

const InputFrame *platform_read(Platform *platform, MachineReport *report)
{
    report->desktop = platform->desktop;
    report->unfocused = platform->window.unfocused;
    report->display_lost = !display_is_open(platform->display);
    string_copy(report->faults[MACHINE_FAULT_DISPLAY], MACHINE_FAULT_SIZE,
                display_fault(platform->display));
    speaker_report(platform->speaker, report);
    chores_report(platform->chores, report);
    const InputFrame *input = controls_read(platform->controls, report);
    platform->now_us = report->now_us;
    outputs_report(&platform->outputs, report);
    /* Or each start would pay out whatever passes before the devices are open. */
    if (platform->settings->outputs.ticket_motor[0] && !controls_hear_notch(platform->controls))
        string_copy(
            report->faults[MACHINE_FAULT_TICKET_MOTOR], MACHINE_FAULT_SIZE,
            TR_MESSAGE("No device has the ticket_notch switch, so the ticket motor stays off"));
    input_tally_add(&platform->tally, input);
    return input;
}

static int backlight_percent(const Platform *platform)
{
    const DisplaySettings *display = &platform->settings->display;
    if (platform->desktop)
        return -1;
    return platform->asleep && display->when_closed == CLOSED_SCREEN_OFF ? 0 : display->brightness;
}

void platform_obey(Platform *platform, const MachineRequest *request)
{
    const Settings *settings = platform->settings;
    outputs_drive(&platform->outputs, settings, request->outputs, platform->now_us);
    platform->asleep = request->asleep;
    display_set_asleep(platform->display, request->asleep);
    speaker_use(platform->speaker, request->asleep ? "none" : settings->audio.device);

    ChoreOrders orders = {.accepting = request->wants_coins,
                          .backlight = backlight_percent(platform)};
    memcpy(orders.acceptor_led, settings->credits.inhibit, sizeof orders.acceptor_led);
    if (!platform->desktop)
        memcpy(orders.zone, settings->system.timezone, sizeof orders.zone);
    chores_order(platform->chores, &orders);
    chores_request(platform->chores, request);
}

const Viewport *platform_viewport(const Platform *platform)
{
    return display_viewport(platform->display);
}

bool platform_wants_picture(const Platform *platform)
{
    return display_wants_picture(platform->display);
}

void platform_show(Platform *platform, const DrawList *list)
{
    display_show(platform->display, list);
}

bool platform_input_pending(const Platform *platform)
{
    return controls_pending(platform->controls);
}

void platform_log_tally(const Platform *platform)
{
    char line[TALLY_LINE_SIZE];
    string_format(line, sizeof line, "tally: frames=%u ", display_frames_shown(platform->display));
    input_tally_describe(&platform->tally, line + strlen(line), sizeof line - strlen(line));
    log_requested(line);
}

bool platform_close_asked(const Platform *platform)
{
    return platform->window.close_asked ||
           (platform->console == CONSOLE_AT_PROMPT && controls_interrupt_typed(platform->controls));
}
