#include "platform/display/display.h"

#include <string.h>
#include <sys/resource.h>

#include "base/log.h"
#include "base/memory.h"
#include "lang/mark.h"
#include "platform/display/mode.h"
#include "platform/display/output.h"
#include "platform/system/hotplug.h"
#include "platform/system/monotonic.h"
#include "platform/system/sysfs.h"

enum {
    LEAST_SIDE = 16, /* a window manager may ignore the least size that is asked for */
    FAILURES_TO_REBUILD = 4,
    FRAMES_TO_FORGIVE = 2 * TICKS_PER_SECOND,
    REBUILDS_TO_LEAVE_GPU = 2,
    FRAMES_TO_TRUST_GPU = 60 * TICKS_PER_SECOND,
    MESA_ADDRESS_SPACE = 768 << 20, /* with LLVM, and with room for the art and its textures */
};
#define LOOK_AGAIN_US MICROS_PER_SECOND
#define LONGEST_RETRY_US (8 * MICROS_PER_SECOND)

struct Display {
    const DisplaySettings *settings;
    DisplaySettings opened_with;
    bool desktop, asleep, powered_off;
    bool blanked; /* it has been given its last picture before sleep */
    Hotplug *hotplug;
    Output *output; /* NULL while there is no display */
    Connector connector;
    Viewport viewport;
    Error fault;
    int64_t retry_at_us, retry_after_us;

    bool on_gpu;
    int gpu_rebuilds; /* since it last worked for long */
    bool changed;     /* for display_take_change */
    bool lit;         /* this output has been given a frame */
    bool has_art;     /* what an earlier output released has been loaded again */
    bool showing;     /* the screen holds the list with this digest */
    uint64_t digest;
    bool awaited;
    unsigned frames_shown;
    int failures, good_frames; /* in a row */
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0];
}

bool display_is_desktop(void)
{
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

/* Logs a fault only when it is news, since it is met again at each retry. */
static void set_fault(Display *display, const char *cause)
{
    Error fault;
    error_set(&fault, TR_MESSAGE("No picture: %s"), cause);
    if (!string_equal(fault.text, display->fault.text))
        log_warning("%s", fault.text);
    display->fault = fault;
}

static void close_output(Display *display)
{
    if (display->output)
        display->output->close(display->output);
    display->output = NULL;
    display->lit = display->has_art = display->showing = display->powered_off = false;
    display->failures = display->good_frames = 0;
    display->retry_at_us = 0;
}

static void give_up_for_now(Display *display, const char *cause)
{
    /* If the CPU has done no better, the GPU was not the trouble. */
    if (display->gpu_rebuilds >= REBUILDS_TO_LEAVE_GPU)
        display->gpu_rebuilds = 0;
    else if (display->output && display->on_gpu)
        display->gpu_rebuilds++;
    close_output(display);
    set_fault(display, cause);
    display->retry_at_us = monotonic_us() + display->retry_after_us;
    if (display->retry_after_us < LONGEST_RETRY_US)
        display->retry_after_us *= 2;
}

static void count_failure(Display *display, const char *cause)
{
    display->showing = false;
    display->good_frames = 0;
    if (++display->failures >= FAILURES_TO_REBUILD)
        give_up_for_now(display, cause);
}

bool display_wants_gpu(const DisplaySettings *settings)
{
    return settings->renderer == RENDERER_AUTO ? connectors_have_gpu(SYSFS_CLASSES)
                                               : settings->renderer == RENDERER_GPU;
}

static bool may_try_gpu(const Display *display, Error *error)
{
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur < MESA_ADDRESS_SPACE)
        return error_set(error, "the limit on address space leaves no room for its driver");
    return display->gpu_rebuilds < REBUILDS_TO_LEAVE_GPU ||
           error_set(error, "its frames keep failing");
}

/* `connector` is NULL on a desktop. */
static Output *open_output(Display *display, const Connector *connector, Error *error)
{
    const DisplaySettings *settings = display->settings;
    bool automatic = settings->renderer == RENDERER_AUTO;
    Error gpu_error = {""};
    if (display_wants_gpu(settings) && may_try_gpu(display, &gpu_error)) {
        bool have_gpu = connectors_have_gpu(SYSFS_CLASSES);
        Output *output = output_open_gpu(connector, settings->mode, have_gpu, &gpu_error);
        display->on_gpu = output && !(automatic && output->emulated);
        if (display->on_gpu)
            return output;
        if (output) {
            output->close(output);
            error_set(&gpu_error, "OpenGL is only emulated");
        }
    }
    display->on_gpu = false;
    /* Even where the GPU was asked for, a picture without it beats none. */
    Output *output = connector ? output_open_dumb(connector, settings->mode, error)
                               : output_open_surface(settings->mode, error);
    if (output && gpu_error.text[0])
        log_warning("painting without the GPU: %s", gpu_error.text);
    return output;
}

static void try_to_open(Display *display, const Connector *connector)
{
    Error error;
    display->opened_with = *display->settings;
    display->output = open_output(display, connector, &error);
    if (!display->output) {
        give_up_for_now(display, error.text);
        return;
    }
    if (connector)
        display->connector = *connector;
    display->fault.text[0] = '\0';
    display->awaited = true;
    Label place = connector ? label_format("card%d %s", connector->card, connector->name.text)
                            : label_format("window");
    log_info("display: %s, %dx%d, %s", place.text, display->output->width, display->output->height,
             display->output->description.text);
}

static void follow_connectors(Display *display)
{
    const char *wanted = display->settings->connector;
    Connectors connectors = connectors_find(SYSFS_CLASSES);
    const Connector *best =
        connectors_choose(&connectors, wanted, display->output ? &display->connector : NULL);
    if (display->output && best && connector_equal(best, &display->connector))
        return;
    close_output(display);
    if (best) {
        try_to_open(display, best);
    } else {
        set_fault(display, wanted[0] ? label_format("nothing is connected to %s", wanted).text
                                     : "no display is connected");
        display->retry_at_us = monotonic_us() + LOOK_AGAIN_US;
    }
}

static bool needs_reopening(const DisplaySettings *was, const DisplaySettings *now)
{
    return was->renderer != now->renderer || !string_equal(was->connector, now->connector) ||
           memcmp(&was->mode, &now->mode, sizeof now->mode) != 0;
}

static void update_viewport(Display *display)
{
    Output *output = display->output;
    Viewport *viewport = &display->viewport;
    if (output && output->measure)
        output->measure(output);
    int width = output ? int_max(output->width, LEAST_SIDE) : viewport->panel_width;
    int height = output ? int_max(output->height, LEAST_SIDE) : viewport->panel_height;
    if (width != viewport->panel_width || height != viewport->panel_height)
        display->showing = false;
    *viewport =
        viewport_make(width, height, display->settings->rotation, display->settings->margin);
}

void display_tend(Display *display)
{
    /* A television that is told to sleep may seem unplugged; reopening it would wake it again. */
    if (display->asleep)
        return;
    if (display->output && needs_reopening(&display->opened_with, display->settings)) {
        close_output(display);
        display->gpu_rebuilds = 0;
    }
    bool news = !display->desktop && hotplug_changed(display->hotplug);
    display->changed |= news;
    bool due = !display->output && monotonic_us() >= display->retry_at_us;
    if (display->desktop && due)
        try_to_open(display, NULL);
    else if (news || due)
        follow_connectors(display);
    update_viewport(display);
}

bool display_await_frame(Display *display)
{
    Output *output = display->output;
    if (!output || display->awaited)
        return false;
    display->awaited = true;
    if (output->await_frame && !output->await_frame(output)) {
        count_failure(display, "the display has stopped taking frames");
        return false;
    }
    display->failures = 0;
    display->good_frames = int_min(display->good_frames + 1, FRAMES_TO_TRUST_GPU);
    if (display->good_frames > FRAMES_TO_FORGIVE)
        display->retry_after_us = LOOK_AGAIN_US;
    if (display->on_gpu && display->good_frames == FRAMES_TO_TRUST_GPU)
        display->gpu_rebuilds = 0;
    return true;
}

void display_show(Display *display, const DrawList *list)
{
    uint64_t digest = draw_list_digest(list);
    display->blanked = display->asleep;
    if (!display->output || (display->showing && digest == display->digest))
        return;
    display->has_art = display->has_art || draw_list_recall_art(list);
    if (!display->has_art || (display->on_gpu && !draw_list_recall_loose_art(list)))
        return;
    Error error;
    if (!display->output->present(display->output, list, !display->showing, &error)) {
        count_failure(display, error.text);
        return;
    }
    /* HDMI carries sound only once its mode is set, which a first frame may be what does. */
    display->changed |= !display->lit && display_hdmi_socket(display);
    display->lit = display->showing = true;
    display->digest = digest;
    display->awaited = false;
    if (display->frames_shown++ == 0)
        log_info("first frame");
}

void display_invalidate(Display *display)
{
    display->showing = false;
}

bool display_wants_picture(const Display *display)
{
    return display->output && !display->powered_off && !(display->blanked && display->showing);
}

void display_set_asleep(Display *display, bool asleep)
{
    display->asleep = asleep;
    display->blanked = display->blanked && asleep;
    bool off = display->blanked && display->settings->when_closed == CLOSED_SCREEN_OFF;
    if (display->output && display->output->set_power && off != display->powered_off) {
        display->output->set_power(display->output, !off);
        display->powered_off = off;
    }
}

Viewport display_likely_viewport(const DisplaySettings *settings, bool desktop)
{
    DisplayMode mode = settings->mode;
    if (mode.width == 0 && !desktop) {
        Connectors connectors = connectors_find(SYSFS_CLASSES);
        const Connector *best = connectors_choose(&connectors, settings->connector, NULL);
        if (best)
            connector_size(best, &mode.width, &mode.height);
        mode = mode_likely(mode.width, mode.height);
    }
    if (mode.width < LEAST_SIDE || mode.height < LEAST_SIDE)
        mode = (DisplayMode){.width = OUTPUT_USUAL_WIDTH, .height = OUTPUT_USUAL_HEIGHT};
    return viewport_make(mode.width, mode.height, settings->rotation, settings->margin);
}

Display *display_create(const DisplaySettings *settings, bool desktop)
{
    Display *display = memory_zeroed(sizeof *display);
    display->settings = settings;
    display->desktop = desktop;
    display->hotplug = hotplug_open("drm");
    display->retry_after_us = LOOK_AGAIN_US;
    display->viewport = viewport_make(OUTPUT_USUAL_WIDTH, OUTPUT_USUAL_HEIGHT, settings->rotation,
                                      settings->margin);
    return display;
}

void display_destroy(Display *display)
{
    display_set_asleep(display, false);
    close_output(display);
    hotplug_close(display->hotplug);
    free(display);
}

const Viewport *display_viewport(const Display *display)
{
    return &display->viewport;
}

int display_refresh_hz(const Display *display)
{
    return display->output ? display->output->refresh_hz : 0;
}

int display_hdmi_socket(const Display *display)
{
    return display->output ? connector_hdmi_socket(&display->connector) : 0;
}

bool display_take_change(Display *display)
{
    bool changed = display->changed;
    display->changed = false;
    return changed;
}

unsigned display_frames_shown(const Display *display)
{
    return display->frames_shown;
}

bool display_is_open(const Display *display)
{
    return display->output != NULL;
}

const char *display_fault(const Display *display)
{
    return display->fault.text;
}
