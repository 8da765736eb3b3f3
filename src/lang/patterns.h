/* The entries that are no words, but say how a language writes numbers, dates and times. */
#pragma once

#include "base/error.h"

enum { MARK_SIZE = 4 };

typedef struct {
    char thousands[MARK_SIZE], point[MARK_SIZE];
} NumberMarks;

/* From a language's spelling of 1,234.5. False if amounts could not be read by those marks. */
bool pattern_number_marks(const char *sample, NumberMarks *marks);

/* True also for an entry that is no pattern. */
bool pattern_is_sound(const char *english, const char *translation, Error *error);
