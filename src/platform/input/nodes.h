/* The kernel's input nodes as udev describes them, and which library owns each. */
#pragma once

#include "platform/input/event.h"

struct udev;
struct udev_device;

typedef enum {
    NODE_OTHER,
    NODE_POINTER, /* a panel, tablet or mouse, with any keys that share its node: libinput's */
    NODE_STICK,   /* libevdev's, as is the next */
    NODE_KEYS,
} NodeKind;

typedef struct {
    NodeKind kind;
    /* The console hears it too, so a cabinet grabs it. Other nodes stay open to tools such as
     * evtest and evemu-play. */
    bool has_keys;
    const char *path; /* valid as long as the udev device is */
    DeviceIdentity identity;
} InputNode;

InputNode input_node_describe(struct udev_device *device);

/* Visits each node that udev has finished setting up and that is not NODE_OTHER. */
void input_nodes_each(struct udev *udev, void (*visit)(const InputNode *node, void *context),
                      void *context);
