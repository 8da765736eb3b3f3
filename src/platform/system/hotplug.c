#include "platform/system/hotplug.h"

#include <libudev.h>
#include <stdlib.h>

#include "base/memory.h"

struct Hotplug {
    struct udev *udev;
    struct udev_monitor *monitor;
};

Hotplug *hotplug_open(const char *subsystem)
{
    Hotplug *hotplug = memory_zeroed(sizeof *hotplug);
    hotplug->udev = udev_new();
    hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, "udev");
    if (hotplug->monitor) {
        udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, subsystem, NULL);
        udev_monitor_enable_receiving(hotplug->monitor);
    }
    return hotplug;
}

void hotplug_close(Hotplug *hotplug)
{
    udev_monitor_unref(hotplug->monitor);
    udev_unref(hotplug->udev);
    free(hotplug);
}

bool hotplug_changed(Hotplug *hotplug)
{
    bool changed = false;
    struct udev_device *device;
    while (hotplug->monitor && (device = udev_monitor_receive_device(hotplug->monitor))) {
        udev_device_unref(device);
        changed = true;
    }
    return changed;
}

int hotplug_fd(const Hotplug *hotplug)
{
    return hotplug->monitor ? udev_monitor_get_fd(hotplug->monitor) : -1;
}
