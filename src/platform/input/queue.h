/* Carries device events from the input thread to the frame loop. Safe to use from both. */
#pragma once

#include "platform/input/event.h"

enum { DEVICE_QUEUE_CAPACITY = 1024 };

typedef struct DeviceQueue DeviceQueue;

DeviceQueue *device_queue_create(void);
void device_queue_destroy(DeviceQueue *queue);

/* Once the queue is half full, motion is dropped and so are new touches: a stalled frame loop
 * then still gets its coins and releases. */
void device_queue_push(DeviceQueue *queue, const DeviceEvent *event);
bool device_queue_pop(DeviceQueue *queue, DeviceEvent *event);

/* Readable while the queue holds anything. */
int device_queue_fd(const DeviceQueue *queue);
