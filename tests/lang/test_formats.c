/* Numbers, money and dates follow a language's entries. */
#include "cabinet/time/calendar.h"
#include "cabinet/time/dates.h"
#include "config/currency.h"
#include "lang/numbers.h"
#include "lang/speaking.h"
#include "lang/tr.h"

#define PATTERN(context, english, translation)                                                     \
    "msgctxt \"" context "\"\nmsgid \"" english "\"\nmsgstr \"" translation "\"\n"
#define NUMBERS(sample) PATTERN("how numbers are written", "1,234.5", sample)
#define DATES(pattern) PATTERN("how dates are written", "%Y-%m-%d", pattern)
#define TIMES(pattern) PATTERN("how times of day are written", "%H:%M", pattern)
#define UNIT(digits) PATTERN("the unit of a short score", "1000000", digits)
#define WEEK(digit) PATTERN("the first day of the week", "1", digit)

static const int64_t SUNDAY_EVENING = 1801418400;

static void in_english(void **state)
{
    (void)state;
    speak("");
    assert_string_equal(tr_number(0).text, "0");
    assert_string_equal(tr_number(INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(tr_decimal(-5, 2).text, "-0.05");
    assert_string_equal(tr_short_number(999999).text, "999,999");
    assert_string_equal(tr_short_number(1299999).text, "1.2M");
    assert_string_equal(tr_money("USD", -123450).text, "-$1,234.50");
    assert_string_equal(tr_money("JPY", 100).text, "¥100");
    assert_string_equal(tr_money("IDR", 1500000).text, "15,000 IDR");
    assert_string_equal(tr_money("KWD", 100).text, "0.100 KWD");
    assert_string_equal(tr_money("tokens", 1).text, "1 token");
    assert_string_equal(tr_date_time(SUNDAY_EVENING).text, "2027-01-31 18:00");
    assert_string_equal(tr_time(MINUTES_PER_DAY).text, "24:00");
    assert_string_equal(tr_time(MINUTES_PER_DAY + 90).text, "01:30");
    assert_string_equal(tr_weekday(tr_weekday_at(0)), "Monday");
}

static void in_another_language_and_unchanged_for_files(void **state)
{
    (void)state;
    speak(NUMBERS("1\u202F234,5") DATES("%-d.%-m.%Y") UNIT("10000") WEEK("7") PATTERN(
        "a short score", "%sM", "%s万") PATTERN("money with a symbol", "%s%s", "%2$s %1$s"));
    assert_string_equal(tr_money("EUR", 123450).text, "1\u202F234,50 €");
    assert_string_equal(tr_short_number(1299999).text, "129万");
    assert_string_equal(tr_date(SUNDAY_EVENING).text, "31.1.2027");
    assert_string_equal(tr_weekday(tr_weekday_at(0)), "Sunday");
    assert_string_equal(tr_weekday(tr_weekday_at(1)), "Monday");
    assert_string_equal(tr_points("1.125 XRP. No. 1.").text, "1,125 XRP. No. 1.");
    Label plain;
    currency_format("EUR", 123450, plain.text, sizeof plain.text);
    assert_string_equal(plain.text, "€1234.50");
    speak(NUMBERS("1234,5"));
    assert_string_equal(tr_decimal(123456789, 1).text, "12345678,9");
}

static void a_senseless_pattern_gives_way_to_the_english(void **state)
{
    (void)state;
    assert_string_equal(
        speak(NUMBERS("1,234.5") DATES("%d%m%Y%999999Y") UNIT("0") WEEK("lunedì")),
        "12: the first day of the week is a digit, from 1 for Monday to 7 for Sunday");
    assert_string_equal(tr_short_number(1299999999).text, "1,299.9M");
    assert_string_equal(tr_date(SUNDAY_EVENING).text, "2027-01-31");
    assert_int_equal(tr_weekday_at(0), 0);
}

static void a_pattern_that_would_mislead_is_a_mistake(void **state)
{
    (void)state;
    static const char *const bad[] = {NUMBERS("uno"),    NUMBERS("1.234.5"), NUMBERS("1234,56"),
                                      NUMBERS("1.234,"), NUMBERS("١٬٢٣٤٫٥"), DATES("gg/mm/aaaa"),
                                      DATES("%d/%M/%Y"), DATES("%d %B %Y"),  TIMES("%H:%m"),
                                      TIMES("%I:%M"),    TIMES("%H:%")};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_memory_equal(speak(bad[i]), "3: ", 3);
        assert_string_equal(tr_money("USD", 123450).text, "$1,234.50");
        assert_string_equal(tr_date_time(SUNDAY_EVENING).text, "2027-01-31 18:00");
    }
    assert_string_equal(speak(NUMBERS("1’234.5") DATES("%e/%-m/%y") TIMES("%-I:%M %p")), "");
    assert_string_equal(tr_date_time(SUNDAY_EVENING).text, "31/1/27 6:00 PM");
}

static void a_week_begins_on_its_first_day(void **state)
{
    (void)state;
    enum { MONDAY = 0, SUNDAY = 6 };
    int64_t saturday = SUNDAY_EVENING - SECONDS_PER_DAY, monday = SUNDAY_EVENING + SECONDS_PER_DAY;
    assert_int_equal(calendar_week(saturday, MONDAY), calendar_week(SUNDAY_EVENING, MONDAY));
    assert_int_not_equal(calendar_week(monday, MONDAY), calendar_week(SUNDAY_EVENING, MONDAY));
    assert_int_not_equal(calendar_week(saturday, SUNDAY), calendar_week(SUNDAY_EVENING, SUNDAY));
    assert_int_equal(calendar_week(monday, SUNDAY), calendar_week(SUNDAY_EVENING, SUNDAY));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_english),
        cmocka_unit_test(in_another_language_and_unchanged_for_files),
        cmocka_unit_test(a_senseless_pattern_gives_way_to_the_english),
        cmocka_unit_test(a_pattern_that_would_mislead_is_a_mistake),
        cmocka_unit_test(a_week_begins_on_its_first_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
