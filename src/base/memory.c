#include "base/memory.h"

#include "base/common.h"

void *memory_zeroed(size_t size)
{
    void *block = calloc(1, size > 0 ? size : 1);
    REQUIRE(block != NULL);
    return block;
}

void *memory_resize(void *block, size_t size)
{
    void *resized = realloc(block, size > 0 ? size : 1);
    REQUIRE(resized != NULL);
    return resized;
}
