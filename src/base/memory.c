#include "base/memory.h"

#include <malloc.h>
#include <pthread.h>
#include <sys/prctl.h>

#include "base/log.h"

enum { THREAD_STACK_BYTES = 1 << 20 };

void memory_reserve_little(void)
{
    mallopt(M_ARENA_MAX, 1);
    /* Large blocks are mostly left untouched, which saves nothing if they are in pages of 2 MB. */
    prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL);
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    pthread_attr_setstacksize(&usual, THREAD_STACK_BYTES);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
}

static void *or_abort(void *block, size_t size)
{
    if (!block) {
        log_error("out of memory: no room for %zu bytes", size);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return or_abort(calloc(1, size > 0 ? size : 1), size);
}

void *memory_resize(void *block, size_t size)
{
    return or_abort(realloc(block, size > 0 ? size : 1), size);
}
