/* Seeded random numbers (SplitMix64), the same on every machine.
 *
 * Never draw twice in one expression: C leaves the order to the compiler. */
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t state;
} Random;

/* One seed gives unrelated numbers on each stream, so that sparkles cannot change a game. */
typedef enum { RANDOM_GAMEPLAY, RANDOM_BOT, RANDOM_COSMETIC, RANDOM_CABINET } RandomStream;

Random random_seeded(uint64_t seed, RandomStream stream);
uint32_t random_next(Random *random);

/* 0..count-1. */
int32_t random_below(Random *random, int32_t count);

/* low..high, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);

bool random_chance(Random *random, int32_t percent);

/* An index into `weights`, each as likely as its weight. */
int32_t random_weighted(Random *random, const int32_t *weights, int32_t count);

void random_shuffle(Random *random, void *items, int32_t count, size_t item_size);
