#include "platform/system/bus.h"

#include <string.h>
#include <systemd/sd-bus.h>

#include "platform/monotonic.h"

enum { NOT_INTERACTIVE = 0, ABSOLUTE = 0, SET_TIME_ATTEMPTS = 10 };

typedef struct {
    const char *name, *path, *interface;
} Peer;

static const Peer LOGIND = {"org.freedesktop.login1", "/org/freedesktop/login1",
                            "org.freedesktop.login1.Manager"};
static const Peer TIMEDATED = {"org.freedesktop.timedate1", "/org/freedesktop/timedate1",
                               "org.freedesktop.timedate1"};

static bool call(const Peer *peer, Error *error, const char *method, const char *types, ...)
{
    sd_bus *bus = NULL;
    int status = sd_bus_open_system(&bus);
    if (status < 0)
        return error_set(error, "no system bus: %s", strerror(-status));
    sd_bus_error refusal = SD_BUS_ERROR_NULL;
    va_list arguments;
    va_start(arguments, types);
    status = sd_bus_call_methodv(bus, peer->name, peer->path, peer->interface, method, &refusal,
                                 NULL, types, arguments);
    va_end(arguments);
    if (status < 0)
        error_set(error, "%s", refusal.message ? refusal.message : strerror(-status));
    sd_bus_error_free(&refusal);
    sd_bus_flush_close_unref(bus);
    return status >= 0;
}

bool bus_restart(Error *error)
{
    return call(&LOGIND, error, "Reboot", "b", NOT_INTERACTIVE);
}

bool bus_shut_down(Error *error)
{
    return call(&LOGIND, error, "PowerOff", "b", NOT_INTERACTIVE);
}

static bool uses_network_time(void)
{
    sd_bus *bus = NULL;
    int enabled = 0;
    if (sd_bus_open_system(&bus) >= 0)
        sd_bus_get_property_trivial(bus, TIMEDATED.name, TIMEDATED.path, TIMEDATED.interface, "NTP",
                                    NULL, 'b', &enabled);
    sd_bus_flush_close_unref(bus);
    return enabled;
}

/* `boot_us` is the UTC at which the monotonic clock read zero, so that waiting loses no time. */
static bool set_time(int64_t boot_us, Error *error)
{
    return call(&TIMEDATED, error, "SetTime", "xbb", boot_us + monotonic_us(), ABSOLUTE,
                NOT_INTERACTIVE);
}

bool bus_set_time(int64_t utc, Error *error)
{
    int64_t boot_us = utc * MICROS_PER_SECOND - monotonic_us();
    if (!uses_network_time())
        return set_time(boot_us, error);

    /* timedated refuses while network time is on, as it is by default even with no network, and
     * for a moment after it has been turned off. */
    if (!call(&TIMEDATED, error, "SetNTP", "bb", false, NOT_INTERACTIVE))
        return false;
    bool done = set_time(boot_us, error);
    for (int attempt = 1; !done && attempt < SET_TIME_ATTEMPTS; attempt++) {
        monotonic_sleep_until(monotonic_us() + MICROS_PER_SECOND / 2, NULL, 0);
        done = set_time(boot_us, error);
    }
    return call(&TIMEDATED, error, "SetNTP", "bb", true, NOT_INTERACTIVE) && done;
}
