/* A pool of short-lived sprites, and one of floating words. Both are ready when zeroed, and make
 * room by dropping their oldest. */
#pragma once

#include "base/random.h"
#include "gfx/text.h"

typedef struct {
    float low, high;
} Range;

/* A value in the range, for cosmetic use. */
float range_pick(Range range, Random *random);

/* A kind of burst. Lengths are in units and times in seconds. Keep these in static constants:
 * particles point to theirs. */
typedef struct {
    SpriteId sprite;
    int count;
    Range speed;
    float heading, fan; /* Radians, clockwise from the right. A fan of 0 is all round. */
    float scatter;      /* How far from the point they may start. */
    float gravity;
    float drag; /* The share of its speed that one loses in a second; may exceed 1. */
    Range life;
    Range scale;
    float growth; /* -1 shrinks to nothing over its life; 1 doubles. */
    float spin;   /* Radians a second at most, either way. */
    bool additive;
} Burst;

enum { PARTICLE_CAPACITY = 384, FLOATER_CAPACITY = 16, FLOATER_TEXT_SIZE = 96 };

typedef struct {
    const Burst *kind;
    Vec2 at, velocity;
    float age, life, scale, spin;
    Color tint;
} Particle;

typedef struct {
    Particle pool[PARTICLE_CAPACITY];
    int first, count;
} Particles;

void particles_burst(Particles *particles, const Burst *burst, Vec2 at, Color tint, Random *random);
void particles_tick(Particles *particles);

/* `blend` is how far the frame is into the next tick. */
void particles_draw(const Particles *particles, Canvas *canvas, float blend);

typedef struct {
    const TextStyle *style;
    char text[FLOATER_TEXT_SIZE];
    Vec2 at;
    int ticks_left;
} Floater;

typedef struct {
    Floater pool[FLOATER_CAPACITY];
    int next;
} Floaters;

/* Pops up a word such as "+60", which rises and fades, staying on screen. `style` must be static.
 */
void floaters_add(Floaters *floaters, const TextStyle *style, Vec2 at, const char *text);
void floaters_tick(Floaters *floaters);
void floaters_draw(const Floaters *floaters, Canvas *canvas, float blend);
