/* Days of the week and dates, as people write them: mon-fri, weekends, 24 Dec to 2 Jan. */
#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

enum { TM_YEAR_ZERO = 1900, FIRST_YEAR = 2000, LAST_YEAR = 2099, LEAP_YEAR = 2024 };
enum { WORKING_DAYS = 0x1f, WEEKEND = 0x60, EVERY_DAY = 0x7f, SHORT_NAME = 3 };

static const char *const DAY_NAMES[SETTINGS_WEEKDAYS] = {
    "mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"};
static const char THROUGH[] = "- – — .. to until till through thru";

static void skip_separators(const char **text)
{
    while (value_take_any(text, ", ; & + / and"))
        ;
    *text += strspn(*text, " \t");
}

static bool take_weekday(const char **text, int *weekday)
{
    const char *word = *text + strspn(*text, " \t");
    size_t length = 0;
    while (isalpha((unsigned char)word[length]))
        length++;
    for (*weekday = 0; *weekday < SETTINGS_WEEKDAYS && length >= 2; ++*weekday) {
        if (strncasecmp(word, DAY_NAMES[*weekday], length) == 0) {
            *text = word + length + (word[length] == '.' && word[length + 1] != '.');
            return true;
        }
    }
    return false;
}

static int take_days(const char **text)
{
    if (value_take_any(text, "weekdays weekday"))
        return WORKING_DAYS;
    if (value_take_any(text, "weekends weekend"))
        return WEEKEND;
    int first = 0;
    if (!take_weekday(text, &first))
        return 0;
    int last = first;
    if (value_take_any(text, THROUGH) && !take_weekday(text, &last))
        return 0;
    int days = 1 << last;
    for (int day = first; day != last; day = (day + 1) % SETTINGS_WEEKDAYS)
        days |= 1 << day;
    return days;
}

static bool parse_days(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char *const all[] = {"daily", "every day", "everyday", "all", "always", NULL};
    (void)context, (void)error;
    int *days = value;
    int word = 0;
    if (value_word(text, all, &word))
        *days = EVERY_DAY;
    if (*days || type_is_none(text))
        return true;
    value_take_any(&text, "every");
    do {
        int more = take_days(&text);
        if (!more)
            return false;
        *days |= more;
        skip_separators(&text);
    } while (*text);
    return true;
}

static void format_days(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    int days = *(const int *)value;
    string_copy(out, size, days == 0 ? "none" : days == EVERY_DAY ? "daily" : "");
    for (int day = 0; day < SETTINGS_WEEKDAYS && days != EVERY_DAY; day++) {
        if (days & (1 << day))
            value_append(out, size, ", ", label_format("%.*s", SHORT_NAME, DAY_NAMES[day]).text);
    }
}

const SettingType TYPE_DAYS = {
    parse_days, format_days,
    /* Translators: keep what is typed in English: none, daily, mon-fri, sat, sun. */
    .allowed = TR_MESSAGE("none, daily, or days such as mon-fri or sat, sun")};

static struct tm as_tm(SettingDate date)
{
    return (struct tm){.tm_year = (date.year ? date.year : LEAP_YEAR) - TM_YEAR_ZERO,
                       .tm_mon = date.month - 1,
                       .tm_mday = date.day};
}

static Label date_text(SettingDate date)
{
    struct tm parts = as_tm(date);
    Label text = {""};
    strftime(text.text, sizeof text.text, date.year ? "%F" : "%-d %b", &parts);
    return text;
}

static bool exists(SettingDate date)
{
    struct tm parts = as_tm(date);
    timegm(&parts);
    return parts.tm_mday == date.day &&
           (!date.year || (date.year >= FIRST_YEAR && date.year <= LAST_YEAR));
}

/* Returns where the date ends, or NULL if the text does not begin with one in that form. */
static const char *read_date(const char *text, const char *form, SettingDate *date)
{
    struct tm parts = {.tm_year = -TM_YEAR_ZERO};
    const char *end = strptime(text, form, &parts);
    *date = (SettingDate){parts.tm_year + TM_YEAR_ZERO, parts.tm_mon + 1, parts.tm_mday};
    /* In "1 May, 2027-06-14" the year is the next date's. */
    bool cut = end && (isdigit((unsigned char)*end) || *end == '/' ||
                       strptime(end, "-%m-%d", &parts) != NULL);
    return end && !cut && (date->year || !strchr(form, 'Y')) && exists(*date) ? end : NULL;
}

static bool take_date(const char **text, SettingDate *date, Error *error)
{
    /* Longest first. Where there are two, countries differ on the order. */
    static const char *const forms[][2] = {
        {"%Y-%m-%d"},
        {"%Y/%m/%d"},
        {"%d.%m.%Y"},
        {"%d/%m/%Y", "%m/%d/%Y"},
        {"%d-%m-%Y", "%m-%d-%Y"},
        {"%d-%b-%Y"},
        {"%d %b %Y"},
        {"%d %b, %Y"},
        {" %b %d, %Y"},
        {" %b %d %Y"},
        {"%d %b"},
        {"%d-%b"},
        {" %b %d"},
        {"%d.%m."},
        {"%d.%m"},
        {"%d/%m", "%m/%d"},
        {"%d-%m", "%m-%d"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        SettingDate other = {0};
        const char *end = read_date(*text, forms[i][0], date);
        const char *other_end = forms[i][1] ? read_date(*text, forms[i][1], &other) : NULL;
        if (end && other_end && date->day != other.day)
            return error_set(error, TR_MESSAGE("that could mean two things; write %s or %s"),
                             date_text(*date).text, date_text(other).text);
        if (other_end)
            *date = other;
        if (end || other_end) {
            *text = end ? end : other_end;
            return true;
        }
    }
    return false;
}

/* Both ends in one named month: 24-26 Dec, or Dec 24-26. */
static bool take_days_of_month(const char **text, DateSpan *span)
{
    static const char *const forms[][2] = {{"%d", "%d %b %Y"}, {"%d", "%d %b"}, {" %b %d", "%d"}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *end = read_date(*text, forms[i][0], &span->first);
        if (!end || !value_take_any(&end, THROUGH) ||
            !(end = read_date(end, forms[i][1], &span->last)) || span->last.day < span->first.day)
            continue;
        span->first.month = span->last.month = int_max(span->first.month, span->last.month);
        const char *next = end + strspn(end, " \t");
        if (!*next || strchr(",;&", *next)) {
            *text = end;
            return true;
        }
    }
    return false;
}

static bool take_ends(const char **text, DateSpan *span, Error *error)
{
    if (take_days_of_month(text, span))
        return true;
    if (!take_date(text, &span->first, error))
        return false;
    span->last = span->first;
    return !value_take_any(text, THROUGH) || take_date(text, &span->last, error);
}

static bool take_span(const char **text, DateSpan *span, Error *error)
{
    SettingDate *first = &span->first;
    SettingDate *last = &span->last;
    if (!take_ends(text, span, error))
        return false;
    /* One year serves both ends: 24 Dec to 2 Jan 2028. */
    int wraps = setting_date_in_year(*last) < setting_date_in_year(*first);
    if (!first->year && last->year)
        first->year = last->year - wraps;
    if (first->year && !last->year)
        last->year = first->year + wraps;
    if (!exists(*first) || !exists(*last))
        return false;
    return !first->year || last->year >= first->year + wraps ||
           error_set(error, TR_MESSAGE("%s comes before %s"), date_text(*last).text,
                     date_text(*first).text);
}

static void format_dates(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    const DateList *list = value;
    string_copy(out, size, list->count == 0 ? "none" : "");
    for (int i = 0; i < list->count; i++) {
        Label first = date_text(list->spans[i].first);
        Label last = date_text(list->spans[i].last);
        value_append(out, size, "; ", first.text);
        if (!string_equal(first.text, last.text))
            value_append(out, size, " to ", last.text);
    }
}

static void drop_ordinals(char *text)
{
    for (; *text; text++) {
        const char *rest = text + 1;
        if (isdigit((unsigned char)*text) && isalpha((unsigned char)*rest) &&
            value_take_any(&rest, "st nd rd th"))
            memmove(text + 1, rest, strlen(rest) + 1);
    }
}

static bool parse_dates(const SettingContext *context, const char *text, void *value, Error *error)
{
    DateList *list = value;
    char plain[SETTING_VALUE_SIZE];
    string_copy(plain, sizeof plain, type_is_none(text) ? "" : text);
    drop_ordinals(plain);
    for (text = plain; *text && list->count < SETTINGS_MAX_DATE_SPANS; skip_separators(&text)) {
        if (!take_span(&text, &list->spans[list->count++], error))
            return false;
    }
    bool all_read = !*text;
    format_dates(context, list, plain, sizeof plain);
    return (all_read && strlen(plain) < SETTINGS_TEXT_SIZE) ||
           error_set(error,
                     TR_MESSAGE("a schedule holds %d dates, or half as many spans; start another"),
                     SETTINGS_MAX_DATE_SPANS);
}

const SettingType TYPE_DATES = {
    parse_dates, format_dates,
    /* Translators: keep what is typed in English: none, "24 Dec to 2 Jan". */
    .allowed = TR_MESSAGE("none, or dates such as 2027-03-14, or 24 Dec to 2 Jan for every year")};
