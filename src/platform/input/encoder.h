/* One device of switches (a keyboard, encoder, gamepad or GPIO keys), read through libevdev. */
#pragma once

#include "platform/input/nodes.h"
#include "platform/input/queue.h"

typedef struct Encoder Encoder;

/* Queues the switches that are closed already. With `grab`, nothing else hears the device, unless
 * it is a power button. NULL if it cannot be opened. */
Encoder *encoder_open(const InputNode *node, bool grab, DeviceQueue *queue);

/* Queues DEVICE_REMOVED. */
void encoder_close(Encoder *encoder);

/* Queues all that the kernel holds, without waiting. False once the device has gone. */
bool encoder_read(Encoder *encoder);

int encoder_fd(const Encoder *encoder);
int encoder_id(const Encoder *encoder);
