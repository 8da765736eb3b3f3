/* What the board offers through sysfs. `classes` is SYSFS_CLASSES. Any of these may wait for a slow
 * bus, so the frame loop calls none of them. */
#pragma once

#include "base/error.h"

/* Whether a Raspberry Pi's firmware has just seen its supply sag. */
bool board_under_voltage(const char *classes);

/* Whether a hardware clock set the system's at boot and still agrees with it. One that has no
 * battery starts again from 1970, and does not. */
bool board_clock_is_kept(const char *classes, int64_t utc);

/* Sets every backlight. Only 0 turns them off. */
void board_set_backlight(const char *classes, int percent);

/* Lights or darkens the LED output that lets the coin acceptor take coins. */
bool board_set_acceptor(const char *classes, const char *led, bool accepting, Error *error);
