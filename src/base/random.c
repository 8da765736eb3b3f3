#include "base/random.h"

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

Random random_seeded(uint64_t seed, RandomStream stream)
{
    return (Random){scramble(scramble(seed + GOLDEN_GAMMA) + (uint64_t)stream)};
}

uint32_t random_next(Random *random)
{
    random->state += GOLDEN_GAMMA;
    return (uint32_t)(scramble(random->state) >> 32);
}

int32_t random_below(Random *random, int32_t count)
{
    REQUIRE(count > 0);
    return (int32_t)(((uint64_t)random_next(random) * (uint32_t)count) >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int32_t percent)
{
    return random_below(random, 100) < percent;
}

int32_t random_weighted(Random *random, const int32_t *weights, int32_t count)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    int32_t ticket = random_below(random, total);
    int32_t index = 0;
    while (index < count - 1 && ticket >= weights[index])
        ticket -= weights[index++];
    return index;
}

void random_shuffle(Random *random, void *items, int32_t count, size_t item_size)
{
    for (int32_t last = count - 1; last > 0; last--) {
        uint8_t *a = (uint8_t *)items + (size_t)last * item_size;
        uint8_t *b = (uint8_t *)items + (size_t)random_below(random, last + 1) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            uint8_t kept = a[i];
            a[i] = b[i];
            b[i] = kept;
        }
    }
}
