#include "lang/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "lang/speak.h"
#include "lang/tr.h"

enum { MILLION = 1000000, MOST_DECIMALS = 9 };

/* Gives the marks between digits the language's spelling: each point, and commas if asked. */
static Label respelled(const char *text, bool commas)
{
    const NumberMarks *marks = tr_number_marks();
    Label label = {""};
    char *end = label.text;
    for (const char *at = text; *at; at++) {
        bool is_mark = (*at == '.' || (*at == ',' && commas)) && at > text &&
                       isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]);
        if (end + MARK_SIZE > label.text + sizeof label.text)
            return label_format("%s", text);
        if (is_mark)
            end = stpcpy(end, *at == '.' ? marks->point : marks->thousands);
        else
            *end++ = *at;
    }
    return label;
}

Label tr_points(const char *text)
{
    return respelled(text, false);
}

Label tr_number(int64_t value)
{
    return respelled(label_number(value).text, true);
}

Label tr_decimal(int64_t scaled, int decimals)
{
    REQUIRE(decimals >= 0 && decimals <= MOST_DECIMALS);
    int64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    if (decimals == 0)
        return tr_number(scaled);
    return label_format("%s%s%s%0*d", scaled < 0 ? "-" : "", tr_number(llabs(scaled / unit)).text,
                        tr_number_marks()->point, decimals, abs((int)(scaled % unit)));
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
