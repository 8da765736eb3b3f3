#include "lang/numbers.h"

#include <ctype.h>
#include <string.h>

#include "lang/patterns.h"
#include "lang/tr.h"

enum { GROUP = 3, MILLION = 1000000, MOST_DECIMALS = 9 };

static NumberMarks spoken_marks(void)
{
    /* Translators: write this same number as your language does, such as 1.234,5 or 1234,5.
     * All numbers take their two marks from it. For a space, use the no-break one, U+00A0. */
    const char *sample = tr_in("how numbers are written", "1,234.5");
    NumberMarks marks;
    if (!string_equal(sample, "1,234.5") && pattern_number_marks(sample, &marks))
        return marks;
    return (NumberMarks){",", "."};
}

Label tr_decimal(int64_t scaled, int decimals)
{
    REQUIRE(decimals >= 0 && decimals <= MOST_DECIMALS);
    char reversed[sizeof "18446744073709551615"];
    int count = 0;
    uint64_t rest = scaled < 0 ? 0 - (uint64_t)scaled : (uint64_t)scaled;
    for (; rest > 0 || count <= decimals; rest /= 10)
        reversed[count++] = (char)('0' + rest % 10);

    NumberMarks marks = spoken_marks();
    Label label;
    char *end = stpcpy(label.text, scaled < 0 ? "-" : "");
    while (count-- > 0) {
        *end++ = reversed[count];
        if (count > 0 && count >= decimals && (count - decimals) % GROUP == 0)
            end = stpcpy(end, count == decimals ? marks.point : marks.thousands);
    }
    *end = '\0';
    return label;
}

Label tr_points(const char *text)
{
    NumberMarks marks = spoken_marks();
    Label label = {""};
    char *end = label.text;
    for (const char *at = text; *at; at++) {
        bool is_point = *at == '.' && at > text && isdigit((unsigned char)at[-1]) &&
                        isdigit((unsigned char)at[1]);
        if (end + MARK_SIZE > label.text + sizeof label.text)
            return label_format("%s", text);
        end = stpcpy(end, is_point ? marks.point : (char[]){*at, '\0'});
    }
    return label;
}

Label tr_number(int64_t value)
{
    return tr_decimal(value, 0);
}

Label tr_short_number(int64_t value)
{
    if (value < MILLION)
        return tr_number(value);
    /* Translators: the unit that shortens a score of a million or more, in bare digits.
     * Japanese has 10000 here, for 万. */
    const char *written_unit = tr_in("the unit of a short score", "1000000");
    int64_t unit;
    if (!string_to_int(written_unit, 10, MILLION, &unit))
        unit = MILLION;
    Label count = unit == MILLION ? tr_decimal(value / (unit / 10), 1) : tr_number(value / unit);
    /* Translators: %s counts that unit, as in 1.2M. Keep it very short. */
    return label_format(tr_in("a short score", "%sM"), count.text);
}
