#include "platform/input/pointers.h"

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <libudev.h>
#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "platform/input/nodes.h"
#include "platform/monotonic.h"

struct Pointers {
    struct libinput *libinput;
    struct udev *udev;
    DeviceQueue *queue;
    int multitouch_panels;
};

/* What is remembered of one device, as its libinput user data. */
typedef struct {
    DeviceIdentity identity;
    int witness_fd; /* the same node, read only to learn why something was released */
    bool multitouch;
    bool absolute; /* it has given a position, so its button is a finger landing there */
    bool pressed;
    float x, y;
} Pointer;

/* libinput offers every node; it gets only those that are its own. */
static int open_node(const char *path, int flags, void *context)
{
    const Pointers *pointers = context;
    struct udev_device *device =
        udev_device_new_from_subsystem_sysname(pointers->udev, "input", strrchr(path, '/') + 1);
    InputNode node = device ? input_node_describe(device) : (InputNode){0};
    udev_device_unref(device);
    if (node.kind != NODE_POINTER)
        return -ENODEV;
    int fd = open(path, flags | O_CLOEXEC);
    if (fd < 0)
        return -errno;
    if (node.has_keys && ioctl(fd, EVIOCGRAB, 1) < 0)
        log_warning("another program has taken %s", path);
    return fd;
}

static void close_node(int fd, void *context)
{
    (void)context;
    close(fd);
}

PRINTF_LIKE(3, 0)
static void forward_log(struct libinput *libinput, enum libinput_log_priority priority,
                        const char *format, va_list arguments)
{
    (void)libinput, (void)priority;
    char line[MACHINE_FAULT_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    log_warning("libinput: %.*s", (int)strcspn(line, "\n"), line);
}

static void add_device(Pointers *pointers, struct libinput_device *device)
{
    Pointer *pointer = memory_zeroed(sizeof *pointer);
    struct udev_device *node = libinput_device_get_udev_device(device);
    InputNode described = node ? input_node_describe(node) : (InputNode){0};
    pointer->identity = described.identity;
    pointer->witness_fd =
        described.path ? open(described.path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    udev_device_unref(node);
    int fingers = libinput_device_touch_get_touch_count(device);
    pointer->multitouch = fingers == 0 || fingers > 1; /* 0 is "several, but unknown" */
    pointers->multitouch_panels += pointer->multitouch;
    libinput_device_config_tap_set_enabled(device, LIBINPUT_CONFIG_TAP_ENABLED);
    libinput_device_set_user_data(device, pointer);
    log_info("pointer: '%s' at '%s'", pointer->identity.name, pointer->identity.port);
}

static void remove_device(Pointers *pointers, Pointer *pointer)
{
    log_info("pointer: '%s' has gone", pointer->identity.name);
    pointers->multitouch_panels -= pointer->multitouch;
    if (pointer->witness_fd >= 0)
        close(pointer->witness_fd);
    free(pointer);
}

/* Each of these fills in `out` and says whether it is worth queueing. */

static bool read_touch(struct libinput_event *event, DeviceEventKind kind, DeviceEvent *out)
{
    struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
    out->kind = kind;
    out->slot = libinput_event_touch_get_slot(touch);
    if (kind == DEVICE_FINGER_DOWN || kind == DEVICE_FINGER_MOVED) {
        out->x = (float)libinput_event_touch_get_x_transformed(touch, 1);
        out->y = (float)libinput_event_touch_get_y_transformed(touch, 1);
    }
    return true;
}

static bool move_absolute(Pointer *pointer, double x, double y, DeviceEvent *out)
{
    pointer->absolute = true;
    out->kind = DEVICE_FINGER_MOVED;
    out->x = pointer->x = (float)x;
    out->y = pointer->y = (float)y;
    return pointer->pressed;
}

static bool press(Pointer *pointer, bool pressed, DeviceEvent *out)
{
    pointer->pressed = pressed;
    if (pointer->absolute)
        out->kind = pressed ? DEVICE_FINGER_DOWN : DEVICE_FINGER_UP;
    else
        out->kind = pressed ? DEVICE_MOUSE_DOWN : DEVICE_MOUSE_UP;
    out->x = pointer->x;
    out->y = pointer->y;
    return true;
}

static bool read_switch(uint32_t code, bool closed, uint64_t time_us, DeviceEvent *out)
{
    out->kind = closed ? DEVICE_SWITCH_CLOSED : DEVICE_SWITCH_OPENED;
    out->code.code = (int)code;
    out->time_us = (int64_t)time_us;
    return true;
}

static bool read_mouse(struct libinput_event *event, Pointer *pointer, DeviceEvent *out)
{
    struct libinput_event_pointer *mouse = libinput_event_get_pointer_event(event);
    enum libinput_event_type type = libinput_event_get_type(event);
    if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE)
        return move_absolute(pointer, libinput_event_pointer_get_absolute_x_transformed(mouse, 1),
                             libinput_event_pointer_get_absolute_y_transformed(mouse, 1), out);
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        out->kind = DEVICE_MOUSE_MOVED;
        out->x = (float)libinput_event_pointer_get_dx(mouse);
        out->y = (float)libinput_event_pointer_get_dy(mouse);
        return true;
    }
    uint32_t button = libinput_event_pointer_get_button(mouse);
    bool pressed = libinput_event_pointer_get_button_state(mouse) == LIBINPUT_BUTTON_STATE_PRESSED;
    if (button == BTN_LEFT)
        return press(pointer, pressed, out);
    return read_switch(button, pressed, libinput_event_pointer_get_time_usec(mouse), out);
}

static bool read_pen(struct libinput_event *event, Pointer *pointer, DeviceEvent *out)
{
    struct libinput_event_tablet_tool *pen = libinput_event_get_tablet_tool_event(event);
    bool dragged = move_absolute(pointer, libinput_event_tablet_tool_get_x_transformed(pen, 1),
                                 libinput_event_tablet_tool_get_y_transformed(pen, 1), out);
    if (libinput_event_get_type(event) != LIBINPUT_EVENT_TABLET_TOOL_TIP)
        return dragged;
    return press(pointer,
                 libinput_event_tablet_tool_get_tip_state(pen) == LIBINPUT_TABLET_TOOL_TIP_DOWN,
                 out);
}

static bool read_key(struct libinput_event *event, DeviceEvent *out)
{
    struct libinput_event_keyboard *key = libinput_event_get_keyboard_event(event);
    return read_switch(libinput_event_keyboard_get_key(key),
                       libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED,
                       libinput_event_keyboard_get_time_usec(key), out);
}

static bool translate(struct libinput_event *event, Pointer *pointer, DeviceEvent *out)
{
    switch (libinput_event_get_type(event)) {
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        out->kind = DEVICE_REMOVED;
        return true;
    case LIBINPUT_EVENT_TOUCH_DOWN:
        return read_touch(event, DEVICE_FINGER_DOWN, out);
    case LIBINPUT_EVENT_TOUCH_MOTION:
        return read_touch(event, DEVICE_FINGER_MOVED, out);
    case LIBINPUT_EVENT_TOUCH_UP:
        return read_touch(event, DEVICE_FINGER_UP, out);
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        return read_touch(event, DEVICE_FINGER_CANCELLED, out);
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_BUTTON:
        return read_mouse(event, pointer, out);
    case LIBINPUT_EVENT_TABLET_TOOL_AXIS:
    case LIBINPUT_EVENT_TABLET_TOOL_TIP:
        return read_pen(event, pointer, out);
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        return read_key(event, out);
    default:
        return false;
    }
}

/* The kernel and libinput both release whatever an unplugged device held, and such a release must
 * not finish a move. The kernel marks its own with a report of value 1, which libinput hides. */
static bool is_unplugged(const Pointer *pointer)
{
    bool made_up = false;
    struct input_event event;
    while (read(pointer->witness_fd, &event, sizeof event) == sizeof event)
        made_up = event.type == EV_SYN && event.code == SYN_REPORT && event.value == 1;
    return made_up || errno == ENODEV;
}

static void handle(Pointers *pointers, struct libinput_event *event)
{
    struct libinput_device *device = libinput_event_get_device(event);
    if (libinput_event_get_type(event) == LIBINPUT_EVENT_DEVICE_ADDED) {
        add_device(pointers, device);
        return;
    }
    Pointer *pointer = libinput_device_get_user_data(device);
    DeviceEvent out = {.device = pointer->identity, .time_us = monotonic_us()};
    if (!translate(event, pointer, &out))
        return;
    bool lifted = out.kind == DEVICE_FINGER_UP || out.kind == DEVICE_MOUSE_UP ||
                  out.kind == DEVICE_SWITCH_OPENED;
    if (lifted && is_unplugged(pointer))
        out.kind = DEVICE_REMOVED;
    device_queue_push(pointers->queue, &out);
    if (libinput_event_get_type(event) == LIBINPUT_EVENT_DEVICE_REMOVED)
        remove_device(pointers, pointer);
}

void pointers_read(Pointers *pointers)
{
    libinput_dispatch(pointers->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(pointers->libinput));) {
        handle(pointers, event);
        libinput_event_destroy(event);
    }
}

Pointers *pointers_open(struct udev *udev, DeviceQueue *queue)
{
    static const struct libinput_interface INTERFACE = {open_node, close_node};
    Pointers *pointers = memory_zeroed(sizeof *pointers);
    *pointers = (Pointers){.udev = udev, .queue = queue};
    pointers->libinput = libinput_udev_create_context(&INTERFACE, pointers, udev);
    if (pointers->libinput) {
        libinput_log_set_handler(pointers->libinput, forward_log);
        if (libinput_udev_assign_seat(pointers->libinput, "seat0") == 0)
            return pointers;
    }
    log_error("libinput cannot start, so touch will not work");
    libinput_unref(pointers->libinput);
    free(pointers);
    return NULL;
}

void pointers_close(Pointers *pointers)
{
    /* Suspending removes every device, which frees what is remembered of it. */
    libinput_suspend(pointers->libinput);
    pointers_read(pointers);
    libinput_unref(pointers->libinput);
    free(pointers);
}

int pointers_fd(const Pointers *pointers)
{
    return libinput_get_fd(pointers->libinput);
}

bool pointers_multitouch(const Pointers *pointers)
{
    return pointers->multitouch_panels > 0;
}
