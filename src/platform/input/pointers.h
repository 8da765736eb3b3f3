/* Touch panels, tablets and mice, read through libinput, which also notices them come and go.
 * Whichever way an absolute device presents itself, what is queued is fingers. */
#pragma once

#include "platform/input/queue.h"

struct udev;

typedef struct Pointers Pointers;

/* NULL if libinput cannot start. */
Pointers *pointers_open(struct udev *udev, DeviceQueue *queue);
void pointers_close(Pointers *pointers);

/* Queues all that is ready, without waiting. */
void pointers_read(Pointers *pointers);

int pointers_fd(const Pointers *pointers);

/* Whether any attached panel can report two fingers at once. */
bool pointers_multitouch(const Pointers *pointers);
