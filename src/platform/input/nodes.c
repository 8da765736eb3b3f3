#include "platform/input/nodes.h"

#include <libudev.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"

static bool is_marked(struct udev_device *device, const char *property)
{
    const char *value = udev_device_get_property_value(device, property);
    return value && strcmp(value, "1") == 0;
}

static NodeKind classify(struct udev_device *device)
{
    static const struct {
        const char *property;
        NodeKind kind;
    } KINDS[] = {
        {"ID_INPUT_ACCELEROMETER", NODE_OTHER},
        {"ID_INPUT_JOYSTICK", NODE_STICK},
        {"ID_INPUT_TOUCHSCREEN", NODE_POINTER},
        {"ID_INPUT_TABLET", NODE_POINTER},
        {"ID_INPUT_TOUCHPAD", NODE_POINTER},
        {"ID_INPUT_MOUSE", NODE_POINTER},
        {"ID_INPUT_KEY", NODE_KEYS},
        {"ID_INPUT_SWITCH", NODE_OTHER},
        {"ID_INPUT", NODE_KEYS}, /* GPIO lines that send BTN_ codes get no finer label */
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (is_marked(device, KINDS[i].property))
            return KINDS[i].kind;
    return NODE_OTHER;
}

InputNode input_node_describe(struct udev_device *device)
{
    InputNode node = {.path = udev_device_get_devnode(device)};
    struct udev_device *parent = udev_device_get_parent(device);
    if (!node.path || !strstr(node.path, "/event") || !parent)
        return node;
    /* eventN is used again by the next device plugged in, but its parent's number never is. */
    const char *number = udev_device_get_sysnum(parent);
    node.kind = classify(device);
    node.has_keys = is_marked(device, "ID_INPUT_KEY");
    node.identity = device_identity(number ? (int)strtol(number, NULL, 10) : 0,
                                    udev_device_get_sysattr_value(parent, "name"),
                                    udev_device_get_sysattr_value(parent, "phys"));
    return node;
}

void input_nodes_each(struct udev *udev, void (*visit)(const InputNode *node, void *context),
                      void *context)
{
    struct udev_enumerate *nodes = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(nodes, "input");
    udev_enumerate_add_match_sysname(nodes, "event*");
    udev_enumerate_add_match_is_initialized(nodes);
    udev_enumerate_scan_devices(nodes);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(nodes); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (!device)
            continue;
        InputNode node = input_node_describe(device);
        if (node.kind != NODE_OTHER)
            visit(&node, context);
        udev_device_unref(device);
    }
    udev_enumerate_unref(nodes);
}
