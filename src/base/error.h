/* Why something failed, in words for the person who can mend it.
 *
 * A function that can fail on bad data takes an Error last and returns false or NULL. */
#pragma once

#include "base/common.h"

enum { ERROR_TEXT_SIZE = 400 };

typedef struct {
    char text[ERROR_TEXT_SIZE];
} Error;

/* Both return false, so that `return error_set(...)` ends a failing function. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes "file:line: cause", or "file: cause" when line is 0. */
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);
