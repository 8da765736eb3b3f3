#include "base/hash.h"

#include <string.h>

#define FNV_PRIME UINT64_C(0x100000001b3)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ byte[i]) * FNV_PRIME;
    return hash;
}

uint64_t hash_string(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

uint64_t hash_int(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * FNV_PRIME;
    /* A product only carries upward; this lets the high bits reach the low ones. */
    return hash ^ (hash >> 32);
}
