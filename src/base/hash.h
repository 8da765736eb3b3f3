/* FNV-1a, 64 bits. It tells data apart; it is no defence against a forger.
 * Stored replays hold its results, so it can never change. */
#pragma once

#include "base/common.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_string(uint64_t hash, const char *text);

/* Takes the value in one step, so the result is the same in any byte order. */
uint64_t hash_int(uint64_t hash, int64_t value);
