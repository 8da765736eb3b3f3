/* Requests to logind and timedated, which polkit grants to the cabinet's user. They wait for the
 * answer. */
#pragma once

#include "base/error.h"

bool bus_restart(Error *error);
bool bus_shut_down(Error *error);
bool bus_set_time(int64_t utc, Error *error);
