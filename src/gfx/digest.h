/* A 64-bit hash for cache keys and for noticing change. Unlike base/hash.h it takes a word at a
 * time, inline, because every frame needs thousands; and it is free to change. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define DIGEST_START UINT64_C(0xCBF29CE484222325)

/* Folds a value into a digest. Order matters. */
static inline uint64_t digest_add(uint64_t digest, uint64_t value)
{
    digest = (digest ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return digest ^ (digest >> 32);
}

static inline uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        digest = digest_add(digest, word);
    }
    for (word = size; size > 0; size--)
        word = word << 8 | *next++;
    return digest_add(digest, word);
}
