#include "lang/patterns.h"

#include <stdio.h>
#include <string.h>

#include "base/strings.h"

bool pattern_number_marks(const char *sample, NumberMarks *marks)
{
    *marks = (NumberMarks){0};
    int end = 0;
    return (sscanf(sample, "1234%3[^0-9]5%n", marks->point, &end) == 1 ||
            sscanf(sample, "1%3[^0-9]234%3[^0-9]5%n", marks->thousands, marks->point, &end) == 2) &&
           end > 0 && !sample[end] && !string_equal(marks->thousands, marks->point);
}

/* Whether it has one of strftime's `letters`, with or without a flag for its padding. */
static bool has_field(const char *pattern, const char *letters)
{
    for (const char *at = pattern; (at = strchr(at, '%')); at++) {
        at += 1 + strspn(at + 1, "-_0");
        if (!*at)
            return false;
        if (strchr(letters, *at))
            return true;
    }
    return false;
}

bool pattern_is_sound(const char *english, const char *translation, Error *error)
{
    if (string_equal(english, "1,234.5") && !pattern_number_marks(translation, &(NumberMarks){0}))
        return error_set(error, "keep the digits 1 to 5, and give the thousands and the decimals "
                                "different marks, as in 1.234,5");
    if (string_equal(english, "%Y-%m-%d") &&
        !(has_field(translation, "Yy") && has_field(translation, "m") &&
          has_field(translation, "de")))
        return error_set(error, "a date needs %%d, %%m and %%Y, as in %%d/%%m/%%Y");
    if (string_equal(english, "%H:%M") &&
        !(has_field(translation, "M") &&
          (has_field(translation, "Hk") ||
           (has_field(translation, "Il") && has_field(translation, "pP")))))
        return error_set(error, "a time needs %%H and %%M, as in %%H.%%M");
    return true;
}
