#include "base/common.h"

#include <stdlib.h>

#include "base/log.h"

void require_failed(const char *file, int line, const char *condition)
{
    log_error("bug at %s:%d: expected %s", file, line, condition);
    abort();
}
