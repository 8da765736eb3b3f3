#include "ui/tween.h"

#define BACK_OVERSHOOT 1.70158f
#define ELASTIC_SWINGS 3.0f
#define WOBBLE_SWINGS 2.5f
#define BOUNCE_HUMPS 2.5f
#define COUNTER_SWELL 0.22f

enum { COUNTER_BOUNCE_TICKS = 14, COUNTER_CATCH_UP_DIVISOR = 7 };

float ease_in(float t)
{
    return t * t;
}

float ease_out(float t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

float ease_in_out(float t)
{
    return t * t * (3 - 2 * t);
}

float ease_out_back(float t)
{
    float u = t - 1;
    return 1 + u * u * ((BACK_OVERSHOOT + 1) * u + BACK_OVERSHOOT);
}

float ease_out_elastic(float t)
{
    float left = 1 - ease_out(t);
    return 1 - left * (1 - t) * cosf(t * TURN * ELASTIC_SWINGS);
}

float ease_out_bounce(float t)
{
    return 1 - (1 - t) * (1 - t) * fabsf(cosf(t * TURN / 2 * BOUNCE_HUMPS));
}

float ease_hump(float t)
{
    return 4 * t * (1 - t);
}

float ease_wobble(float t)
{
    return sinf(t * TURN * WOBBLE_SWINGS) * (1 - t) * (1 - t);
}

float wave(float now, float period)
{
    return sinf(cycle(now, period) * TURN);
}

float cycle(float now, float period)
{
    float turns = now / period;
    return turns - floorf(turns);
}

Counter counter_at(int32_t value)
{
    return (Counter){.shown = value, .target = value};
}

void counter_tick(Counter *counter, int32_t target)
{
    counter->bounce_ticks =
        target != counter->target ? COUNTER_BOUNCE_TICKS : int_max(counter->bounce_ticks - 1, 0);
    counter->target = target;
    int32_t gap = target - counter->shown;
    counter->shown += gap / COUNTER_CATCH_UP_DIVISOR + int_sign(gap);
}

float counter_bounce(const Counter *counter)
{
    return 1 + COUNTER_SWELL * ease_hump((float)counter->bounce_ticks / COUNTER_BOUNCE_TICKS);
}
