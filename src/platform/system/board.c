#include "platform/system/board.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "lang/mark.h"
#include "platform/system/sysfs.h"

/* A hardware clock may be kept in local time, which is up to 14 hours from UTC. */
enum { CLOCK_AGREEMENT_SECONDS = 15 * 60 * 60 };

bool board_under_voltage(const char *classes)
{
    SysfsNames sensors = sysfs_list("hwmon*", "%s/hwmon", classes);
    for (int i = 0; i < sensors.count; i++) {
        const char *sensor = sensors.names[i].text;
        if (string_equal(sysfs_read("%s/hwmon/%s/name", classes, sensor).text, "rpi_volt"))
            return sysfs_number("%s/hwmon/%s/in0_lcrit_alarm", classes, sensor) > 0;
    }
    return false;
}

bool board_clock_is_kept(const char *classes, int64_t utc)
{
    SysfsNames clocks = sysfs_list("rtc*", "%s/rtc", classes);
    for (int i = 0; i < clocks.count; i++) {
        const char *clock = clocks.names[i].text;
        if (sysfs_number("%s/rtc/%s/hctosys", classes, clock) == 1 &&
            llabs(sysfs_number("%s/rtc/%s/since_epoch", classes, clock) - utc) <=
                CLOCK_AGREEMENT_SECONDS)
            return true;
    }
    return false;
}

void board_set_backlight(const char *classes, int percent)
{
    SysfsNames lights = sysfs_list("*", "%s/backlight", classes);
    for (int i = 0; i < lights.count; i++) {
        const char *light = lights.names[i].text;
        int64_t most = sysfs_number("%s/backlight/%s/max_brightness", classes, light);
        int64_t rounded_up = (most * percent + 99) / 100;
        if (most > 0 && !sysfs_write(rounded_up, "%s/backlight/%s/brightness", classes, light))
            log_warning("cannot set the backlight %s: %s", light, strerror(errno));
    }
}

bool board_set_acceptor(const char *classes, const char *led, bool accepting, Error *error)
{
    if (strchr(led, '/'))
        return error_set(error, TR_MESSAGE("Coin inhibit '%s' is not a name under /sys/class/leds"),
                         led);
    return sysfs_write(accepting, "%s/leds/%s/brightness", classes, led) ||
           error_set(error, TR_MESSAGE("Coin inhibit '%s' cannot be set: %s"), led,
                     strerror(errno));
}
