/* The database's layout, as the steps that build it. For use inside store/. */
#pragma once

/* Step N takes a file from version N to N + 1, so `version` is the number of steps. A step that
 * has been released never changes: add another. */
typedef struct {
    const char *const *steps;
    int version;
} Schema;

Schema schema_current(void);
