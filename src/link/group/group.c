#include "link/group/group.h"

#include "link/clock.h"

typedef struct {
    ServiceParts parts;
} Group;

static void open_group(void *own, const ServiceParts *parts)
{
    ((Group *)own)->parts = *parts;
}

static Wake tick(void *own, int64_t now_ms)
{
    (void)own, (void)now_ms;
    return (Wake){.after_ms = MS_PER_SECOND};
}

static void close_group(void *own)
{
    (void)own;
}

const Service group_service = {sizeof(Group), open_group, tick, close_group};
