/* Strings, errors and the log. */
#include "testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/log.h"
#include "base/strings.h"
#include "base/utf8.h"

static void a_cut_never_splits_a_character(void **state)
{
    (void)state;
    static const char *const expected[] = {"",    "a",   "a",   "aé",  "aé",   "aé",
                                           "aé€", "aé€", "aé€", "aé€", "aé€🥔"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        char copied[16], formatted[16];
        bool whole = i == COUNT_OF(expected) - 1;
        assert_int_equal(string_copy(copied, (size_t)i + 1, "aé€🥔"), whole);
        assert_int_equal(string_format(formatted, (size_t)i + 1, "%s", "aé€🥔"), whole);
        assert_string_equal(copied, expected[i]);
        assert_string_equal(formatted, expected[i]);
    }
}

static void characters_are_read_and_erased_whole(void **state)
{
    (void)state;
    static const uint32_t expected[] = {'a', 0xE9, 0x1F954, '?', '?', '?', '?'};
    char text[] = "aé🥔\xC0\x80\xE2\x82"; /* then an overlong NUL, and part of a euro */
    const char *at = text;
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(utf8_next(&at), expected[i]);
    assert_string_equal(at, "");
    for (int left = COUNT_OF(expected); left > 0; left--) {
        assert_string_not_equal(text, "");
        utf8_erase_last(text);
    }
    assert_string_equal(text, "");
}

static void a_letter_is_erased_with_all_of_its_marks(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Cafe\u0301", "Caf"}, {"आलू", "आ"},    {"ポテト", "ポテ"},  {"か\u3099", ""},
        {"قهوةٌ", "قهو"},       {"🇩🇪🇫🇷", "🇩🇪"}, {"a👩\u200D🌾", "a"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Label text = label_format("%s", cases[i][0]);
        utf8_erase_last(text.text);
        assert_string_equal(text.text, cases[i][1]);
    }
    assert_int_equal(utf8_columns("Cafe\u0301 ポテト"), 11);
}

static void an_abridged_text_ends_in_whole_letters_and_says_so(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"ポテト横", "ポテト横"},
                                           {"ポテト横丁", "ポテト…"},
                                           {"Old Cafe\u0301 Bar", "Old Caf…"},
                                           {"आलू कैफ़े", "आलू…"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char out[13];
        utf8_abridge(out, sizeof out, cases[i][0]);
        assert_string_equal(out, cases[i][1]);
    }
}

static void numbers_get_thousands_separators(void **state)
{
    (void)state;
    assert_string_equal(label_number(0).text, "0");
    assert_string_equal(label_number(999).text, "999");
    assert_string_equal(label_number(1000).text, "1,000");
    assert_string_equal(label_number(-123456).text, "-123,456");
    assert_string_equal(label_number(INT64_MIN).text, "-9,223,372,036,854,775,808");
}

static void decimals_have_no_needless_zeros(void **state)
{
    (void)state;
    assert_string_equal(label_decimal(0, 3).text, "0");
    assert_string_equal(label_decimal(1500, 3).text, "1.5");
    assert_string_equal(label_decimal(100000, 3).text, "100");
    assert_string_equal(label_decimal(-20, 3).text, "-0.02");
    assert_string_equal(label_decimal(INT64_MIN, 6).text, "-9223372036854.775808");
}

static void only_a_whole_number_in_range_is_read(void **state)
{
    (void)state;
    static const char *const bad[] = {"",    " 1", "1 ", "1x",
                                      "0x1", "11", "-6", "99999999999999999999"};
    int64_t value = 0;
    assert_true(string_to_int("-5", -5, 10, &value));
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(string_to_int(bad[i], -5, 10, &value));
    assert_int_equal(value, -5);
}

static void an_error_names_its_place(void **state)
{
    (void)state;
    Error error;
    assert_false(error_at(&error, "a.ini", 3, "no %s", "%s%n"));
    assert_string_equal(error.text, "a.ini:3: no %s%n");
    error_at(&error, "a.ini", 0, "missing");
    assert_string_equal(error.text, "a.ini: missing");
}

static void the_log_keeps_to_one_line_and_stops_a_flood(void **state)
{
    (void)state;
    FILE *captured = tmpfile();
    int real = dup(STDERR_FILENO);
    dup2(fileno(captured), STDERR_FILENO);
    for (int i = 0; i < 500; i++)
        log_warning("%s", "stuck: a\nb\x1b");
    log_warning("%s", "another place");
    dup2(real, STDERR_FILENO);
    close(real);

    char line[100];
    int stuck = 0;
    rewind(captured);
    while (fgets(line, sizeof line, captured) && strstr(line, "stuck: a?b?\n"))
        stuck++;
    assert_in_range(stuck, 30, 31);
    assert_non_null(strstr(line, "another place"));
    fclose(captured);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_never_splits_a_character),
        cmocka_unit_test(characters_are_read_and_erased_whole),
        cmocka_unit_test(a_letter_is_erased_with_all_of_its_marks),
        cmocka_unit_test(an_abridged_text_ends_in_whole_letters_and_says_so),
        cmocka_unit_test(numbers_get_thousands_separators),
        cmocka_unit_test(decimals_have_no_needless_zeros),
        cmocka_unit_test(only_a_whole_number_in_range_is_read),
        cmocka_unit_test(an_error_names_its_place),
        cmocka_unit_test(the_log_keeps_to_one_line_and_stops_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
