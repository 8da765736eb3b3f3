/* Lets the program link while the parts that define these are on their way. */
#include "base/common.h"

#define PENDING(name)                                                                              \
    void name(void);                                                                               \
    __attribute__((weak)) void name(void)                                                          \
    {                                                                                              \
        require_failed(__FILE__, __LINE__, #name " is not built yet");                             \
    }

PENDING(cabinet_create)
PENDING(cabinet_destroy)
PENDING(cabinet_draw)
PENDING(cabinet_is_watching)
PENDING(cabinet_practise)
PENDING(cabinet_state_line)
PENDING(cabinet_status)
PENDING(cabinet_tick)
PENDING(cabinet_use_bot)
PENDING(cabinet_watch)
PENDING(cabinet_widget)
PENDING(config_free)
PENDING(config_load)
PENDING(config_reload)
PENDING(config_settings)
