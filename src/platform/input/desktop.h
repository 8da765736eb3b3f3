/* A desktop window's keyboard, mouse and touch, from SDL. They are queued as the kernel's would
 * be, so [buttons] applies to them too. A cabinet does not use SDL's input: it would come twice. */
#pragma once

#include "platform/input/queue.h"

/* Zero it. */
typedef struct {
    bool unfocused;
    bool close_asked;
    bool uncovered; /* for the caller to clear, once it has drawn the window again */
} DesktopWindow;

/* Queues what has happened. The window must be open. */
void desktop_read(DesktopWindow *window, DeviceQueue *queue);

/* Returns when there is something to read, or at the deadline. */
void desktop_sleep_until(int64_t deadline_us);
