#include "platform/input/event.h"

#include <string.h>

/* A device names itself, so control characters are treated as the spaces they should have been. */
static void copy_tidily(char out[MACHINE_NAME_SIZE], const char *text)
{
    int length = 0;
    for (; text && *text && length < MACHINE_NAME_SIZE - 1; text++) {
        if ((unsigned char)*text > ' ')
            out[length++] = *text;
        else if (length > 0 && out[length - 1] != ' ')
            out[length++] = ' ';
    }
    if (length > 0 && out[length - 1] == ' ')
        length--;
    out[length] = '\0';
}

DeviceIdentity device_identity(int id, const char *name, const char *port)
{
    DeviceIdentity device = {.id = id};
    copy_tidily(device.name, name);
    copy_tidily(device.port, port);
    return device;
}

bool device_matches(const DeviceIdentity *device, const char *part)
{
    char tidy[MACHINE_NAME_SIZE];
    copy_tidily(tidy, part);
    return strcasestr(device->name, tidy) || strcasestr(device->port, tidy);
}
