#include "platform/input/axis.h"

#include <stdint.h>

enum { PUSH_DIVISOR = 2, RELEASE_DIVISOR = 3 };

int axis_direction(int value, int minimum, int maximum, int previous)
{
    /* Both are doubled, since the centre of 0..255 lies between two values. */
    int64_t travel = (int64_t)maximum - minimum;
    int64_t offset = 2 * (int64_t)value - minimum - maximum;
    int direction = offset < 0 ? -1 : 1;
    int divisor = direction == previous ? RELEASE_DIVISOR : PUSH_DIVISOR;
    return travel > 0 && offset * direction * divisor > travel ? direction : 0;
}
