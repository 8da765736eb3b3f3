#include "platform/input/touchboard.h"

/* How far past its edge a panel may place a real finger. Beyond that it is a phantom. */
#define OVERSHOOT 0.08f

enum { MOUSE_FINGER = -1 };

static bool is_on_panel(Vec2 at)
{
    return rect_contains(rect_inset((Rect){0, 0, 1, 1}, -OVERSHOOT, -OVERSHOOT), at);
}

/* libinput has already applied udev's matrix, so this composes with it. */
static Vec2 calibrate(const TouchSettings *settings, Vec2 raw)
{
    const int32_t *m = settings->calibration;
    Vec2 at = vec2_scale(vec2((float)m[0] * raw.x + (float)m[1] * raw.y + (float)m[2],
                              (float)m[3] * raw.x + (float)m[4] * raw.y + (float)m[5]),
                         1.0f / SETTINGS_CALIBRATION_ONE);
    if (settings->swap_xy)
        at = vec2(at.y, at.x);
    return vec2(settings->invert_x ? 1 - at.x : at.x, settings->invert_y ? 1 - at.y : at.y);
}

static Vec2 keep_on_screen(const Viewport *viewport, Vec2 units)
{
    return vec2(float_clamp(units.x, 0, viewport->size.x - 1),
                float_clamp(units.y, 0, viewport->size.y - 1));
}

static Vec2 fractions_to_units(const Viewport *viewport, Vec2 at)
{
    Vec2 panel = vec2(at.x * (float)viewport->panel_width, at.y * (float)viewport->panel_height);
    Vec2 upright = viewport_panel_to_upright(viewport, panel);
    return keep_on_screen(viewport, viewport_upright_to_units(viewport, upright));
}

static void report_raw(MachineReport *report, const Finger *finger)
{
    if (report->raw_touch_count < MACHINE_MAX_EDGES)
        report->raw_touches[report->raw_touch_count++] =
            (RawTouch){finger->raw.x, finger->raw.y, finger->down};
}

static Finger *find_finger(Touchboard *board, const DeviceEvent *event)
{
    for (Finger *finger = board->fingers; finger < board->fingers + INPUT_MAX_CONTACTS; finger++)
        if (finger->down && finger->device_id == event->device.id && finger->slot == event->slot)
            return finger;
    return NULL;
}

static void send(const Touchboard *board, const Finger *finger, TouchPhase phase,
                 InputCollector *collector)
{
    Vec2 at = calibrate(board->settings, finger->raw);
    if (finger->counted && (phase != TOUCH_MOVE || is_on_panel(at)))
        input_touch(collector, (TouchEvent){.finger = (int32_t)(finger - board->fingers),
                                            .phase = phase,
                                            .at = fractions_to_units(board->viewport, at)});
}

static void land(Touchboard *board, const DeviceEvent *event, InputCollector *collector,
                 MachineReport *report)
{
    Vec2 raw = vec2(event->x, event->y);
    if (!is_on_panel(raw) || !device_matches(&event->device, board->settings->device))
        return;
    for (Finger *finger = board->fingers; finger < board->fingers + INPUT_MAX_CONTACTS; finger++) {
        if (!finger->down) {
            *finger = (Finger){.down = true,
                               .counted = is_on_panel(calibrate(board->settings, raw)),
                               .device_id = event->device.id,
                               .slot = event->slot,
                               .raw = raw};
            report_raw(report, finger);
            send(board, finger, TOUCH_DOWN, collector);
            return;
        }
    }
}

static void lift(const Touchboard *board, Finger *finger, TouchPhase phase,
                 InputCollector *collector, MachineReport *report)
{
    finger->down = false;
    report_raw(report, finger);
    send(board, finger, phase, collector);
}

static void take_finger(Touchboard *board, const DeviceEvent *event, InputCollector *collector,
                        MachineReport *report)
{
    Finger *finger = find_finger(board, event);
    if (finger && event->kind == DEVICE_FINGER_MOVED) {
        if (is_on_panel(vec2(event->x, event->y))) {
            finger->raw = vec2(event->x, event->y);
            send(board, finger, TOUCH_MOVE, collector);
        }
    } else if (finger) {
        lift(board, finger, event->kind == DEVICE_FINGER_UP ? TOUCH_UP : TOUCH_CANCEL, collector,
             report);
    }
    if (event->kind == DEVICE_FINGER_DOWN)
        land(board, event, collector, report);
}

static void send_mouse(Touchboard *board, TouchPhase phase, InputCollector *collector)
{
    Vec2 middle = vec2_scale(board->viewport->size, 0.5f);
    Vec2 at = keep_on_screen(board->viewport, vec2_add(middle, board->mouse));
    board->mouse = vec2_subtract(at, middle);
    if (phase != TOUCH_MOVE)
        board->mouse_down = phase == TOUCH_DOWN;
    input_touch(collector,
                (TouchEvent){.finger = MOUSE_FINGER, .phase = phase, .at = at, .mouse = true});
}

static void take_mouse(Touchboard *board, const DeviceEvent *event, InputCollector *collector)
{
    const Viewport *viewport = board->viewport;
    Vec2 given = vec2(event->x, event->y);
    TouchPhase phase = TOUCH_MOVE;
    /* A mouse on a table moves the way the player sees the picture, however the panel is turned. */
    if (event->kind == DEVICE_MOUSE_MOVED)
        board->mouse = vec2_add(board->mouse, given);
    else if (event->kind == DEVICE_MOUSE_PLACED)
        board->mouse =
            vec2_subtract(fractions_to_units(viewport, given), vec2_scale(viewport->size, 0.5f));
    else
        phase = event->kind == DEVICE_MOUSE_DOWN ? TOUCH_DOWN : TOUCH_UP;
    if (phase == TOUCH_DOWN)
        board->mouse_device_id = event->device.id;
    send_mouse(board, phase, collector);
}

static void forget_device(Touchboard *board, int id, InputCollector *collector,
                          MachineReport *report)
{
    for (Finger *finger = board->fingers; finger < board->fingers + INPUT_MAX_CONTACTS; finger++)
        if (finger->down && finger->device_id == id)
            lift(board, finger, TOUCH_CANCEL, collector, report);
    if (board->mouse_down && board->mouse_device_id == id)
        send_mouse(board, TOUCH_CANCEL, collector);
}

void touchboard_take(Touchboard *board, const DeviceEvent *event, InputCollector *collector,
                     MachineReport *report)
{
    switch (event->kind) {
    case DEVICE_FINGER_DOWN:
    case DEVICE_FINGER_MOVED:
    case DEVICE_FINGER_UP:
    case DEVICE_FINGER_CANCELLED:
        take_finger(board, event, collector, report);
        break;
    case DEVICE_MOUSE_MOVED:
    case DEVICE_MOUSE_PLACED:
    case DEVICE_MOUSE_DOWN:
    case DEVICE_MOUSE_UP:
        take_mouse(board, event, collector);
        break;
    case DEVICE_REMOVED:
        forget_device(board, event->device.id, collector, report);
        break;
    default:
        break;
    }
}
