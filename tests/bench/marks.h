/* How the probe tells the instruction counter, in the emulator around it, what to count: as the
 * argument of a system call that can only fail. */
#pragma once

#include <unistd.h>

typedef enum { MARK_FRAME_START = -0x53500003, MARK_FRAME_END, MARK_FINISH } Mark;

static inline void mark(Mark which)
{
    close(which);
}
