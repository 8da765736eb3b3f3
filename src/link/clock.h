/* Time, for waits and back-offs. */
#pragma once

#include <stdint.h>

enum { MS_PER_SECOND = 1000 };

/* Milliseconds on a clock that is never set. */
int64_t clock_now_ms(void);
