/* What someone meant by a section or key that does not exist. For use inside config/. */
#pragma once

#include "config/table.h"

typedef struct {
    int setting; /* the one surely meant, or -1 */
    bool section_is_wrong;
    Error advice;
} Guess;

Guess guess_setting(const ConfigSchema *schema, const char *section, const char *key,
                    const char *value);
