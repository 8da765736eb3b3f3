/* Motion as a function of time. A timer is a start time, and progress is a subtraction. */
#pragma once

#include "base/geometry.h"

/* 0 before `start`, 1 from `start + length` on. Any unit of time will do; `length` is above 0. */
static inline float tween_progress(float now, float start, float length)
{
    return float_clamp((now - start) / length, 0, 1);
}

/* Each takes progress, 0..1, and runs from 0 to 1. */
float ease_in(float t);
float ease_out(float t);
float ease_in_out(float t);
float ease_out_back(float t);    /* Overshoots once. */
float ease_out_elastic(float t); /* Rings like jelly. */
float ease_out_bounce(float t);  /* Lands like a ball. */

/* The scale of a thing that pops up from nothing at `start`. */
static inline float tween_pop(float now, float start, float length)
{
    return ease_out_back(tween_progress(now, start, length));
}

/* Each takes progress and starts and ends at 0. */
float ease_hump(float t);   /* Up to 1 and back. */
float ease_wobble(float t); /* Swings to both sides and dies away. */

/* Swings between -1 and 1 once a period, for things at rest. */
float wave(float now, float period);

/* How far through its current period a loop is, 0..1. */
float cycle(float now, float period);

/* A number that counts toward its true value, and bounces when that changes. Zero is ready. */
typedef struct {
    int32_t shown, target;
    int32_t bounce_ticks;
} Counter;

/* Starts at a value without counting up to it. */
Counter counter_at(int32_t value);
void counter_tick(Counter *counter, int32_t target);

/* What to scale the number by: 1 at rest. */
float counter_bounce(const Counter *counter);
