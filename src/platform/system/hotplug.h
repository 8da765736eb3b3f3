/* Tells when udev has news of one kind of device. Whoever is told looks at the devices afresh,
 * so a lost or doubled message does no harm. */
#pragma once

#include <stdbool.h>

typedef struct Hotplug Hotplug;

/* Where there is no udev to hear, there is simply never any news. */
Hotplug *hotplug_open(const char *subsystem);
void hotplug_close(Hotplug *hotplug);

/* Whether there has been news since the last call. Does not wait. */
bool hotplug_changed(Hotplug *hotplug);

/* Readable when there is news; negative without udev. */
int hotplug_fd(const Hotplug *hotplug);
