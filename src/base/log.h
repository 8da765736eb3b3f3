/* Messages on stderr, which systemd keeps in the journal. Safe on any thread.
 *
 * A message is always one line: control characters are replaced, so that nobody's text can forge
 * another. Each place in the code may log a burst and is then held to a line a minute, which
 * spares the SD card when a fault repeats. */
#pragma once

#include "base/common.h"

void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Logs a line of any length that somebody asked for, without the rate limit. */
void log_requested(const char *line);
