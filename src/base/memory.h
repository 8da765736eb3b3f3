/* Allocation that cannot fail: a cabinet that is out of memory aborts and is restarted.
 * Release with free(). */
#pragma once

#include <stdlib.h>

void *memory_zeroed(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
