/* base/ is what every folder may use, and knows nothing of games or cabinets. Bad input comes back
 * as an Error; a broken invariant, or no memory, aborts.
 *
 * This header, fixed.h, hash.h and random.h are integers only, so rules may use them too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

enum { TICKS_PER_SECOND = 60 };

/* A duration as the nearest whole number of ticks. */
#define TICKS_FROM_MS(ms) (((ms) * TICKS_PER_SECOND + 500) / 1000)

/* States an invariant. A broken one aborts, in every build, and systemd restarts the cabinet. */
#define REQUIRE(condition) ((condition) ? (void)0 : require_failed(__FILE__, __LINE__, #condition))
_Noreturn void require_failed(const char *file, int line, const char *condition);

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The remainder in 0..count-1, also of a negative value. */
static inline int32_t int_wrap(int32_t value, int32_t count)
{
    return (value % count + count) % count;
}
