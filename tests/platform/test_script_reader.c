#include <string.h>

#include "platform/script/reader.h"
#include "testing.h"

static ScriptRead read_first(const char *text, size_t size, ScriptReader *reader, ScriptStep *step)
{
    *reader = (ScriptReader){.file = fmemopen((void *)text, size, "r")};
    ScriptRead read = script_read(reader, step);
    fclose(reader->file);
    return read;
}

static ScriptStep parsed(const char *text)
{
    ScriptReader reader;
    ScriptStep step;
    assert_int_equal(read_first(text, strlen(text), &reader, &step), SCRIPT_STEP);
    return step;
}

static void assert_refused(const char *text, int line, const char *cause)
{
    ScriptReader reader;
    ScriptStep step;
    assert_int_equal(read_first(text, strlen(text), &reader, &step), SCRIPT_BAD);
    assert_int_equal(reader.line, line);
    assert_string_equal(reader.cause, cause);
}

static void each_verb_takes_its_arguments(void **state)
{
    (void)state;
    assert_int_equal(parsed("wait 90").ticks, 90);
    ScriptStep step = parsed("until menu 120");
    assert_int_equal(step.verb, VERB_UNTIL);
    assert_string_equal(step.name, "menu");
    assert_int_equal(step.ticks, 120);
    step = parsed("down 10.5 -3 2");
    assert_true(step.verb == VERB_DOWN && step.x == 10.5f && step.y == -3 && step.finger == 2);
    assert_int_equal(parsed("up").finger, 0);
    assert_int_equal(parsed("press service_credit").role, ROLE_SERVICE_CREDIT);
    assert_int_equal(parsed("release coin2").role, ROLE_COIN2);
    assert_int_equal(parsed("play some-game 7").level, 7);
    assert_int_equal(parsed("play some-game").level, 0);
    assert_int_equal(parsed("clock 2027-01-01T12:00").local_time, 1798804800);
    assert_string_equal(parsed("shot my pictures/a b.png  # why").name, "my pictures/a b.png");
    assert_int_equal(parsed("state").verb, VERB_STATE);
}

static void a_script_from_windows_reads_the_same(void **state)
{
    (void)state;
    assert_int_equal(parsed("\xEF\xBB\xBF# first\r\n\r\n\t Wait\t5 \r\n").ticks, 5);
    assert_int_equal(parsed("wait\u00A0 5\u00A0\n").ticks, 5);
}

static void each_kind_of_line_end_ends_one_line(void **state)
{
    (void)state;
    assert_int_equal(parsed("# first\rwait 5\rstate\r").ticks, 5);
    assert_refused("#\r\r\n\n#\n\rtap 1\rstate", 6, "expected 'tap X Y'");
}

static void a_bad_line_is_named_with_its_cause(void **state)
{
    (void)state;
    assert_refused("# one\n\nwiat 3\n", 3, "no verb 'wiat'; did you mean 'wait'?");
    assert_refused("press coin7", 1, "no button 'coin7'; did you mean 'coin1'?");
    assert_refused("attach two_stick", 1, "no controls 'two_stick'; did you mean 'two_sticks'?");
    assert_refused("tap 1", 1, "expected 'tap X Y'");
    assert_refused("state now", 1, "expected 'state'");
    assert_refused("tap nan 4", 1, "'nan' is not a position in pixels");
    assert_refused("up 10", 1, "'10' is not a whole number from 0 to 9");
    assert_refused("wait 99999999999", 1,
                   "'99999999999' is not a whole number from 0 to 2147483647");
    assert_refused("clock 2027-02-30T10:00", 1,
                   "'2027-02-30T10:00' is not a date and time such as 2027-01-31T18:00");
    assert_refused("wait\x01 3", 1, "this is not plain text; save the script as UTF-8");
}

static void only_a_comment_may_be_longer_than_the_limit(void **state)
{
    (void)state;
    char line[2 * SCRIPT_LINE_SIZE] = {0};
    memset(line, 'x', sizeof line - 1);
    assert_refused(line, 1, "the line is longer than 1023 bytes");
    memcpy(line, "wait 4 #", strlen("wait 4 #"));
    assert_int_equal(parsed(line).ticks, 4);
}

static void it_reads_no_further_than_the_line_it_returns(void **state)
{
    (void)state;
    char text[] = "state\nwait 1";
    ScriptReader reader = {.file = fmemopen(text, strlen(text), "r")};
    ScriptStep step;
    assert_int_equal(script_read(&reader, &step), SCRIPT_STEP);
    assert_int_equal(ftell(reader.file), strlen("state\n"));
    assert_int_equal(script_read(&reader, &step), SCRIPT_STEP);
    assert_int_equal(script_read(&reader, &step), SCRIPT_END);
    fclose(reader.file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verb_takes_its_arguments),
        cmocka_unit_test(a_script_from_windows_reads_the_same),
        cmocka_unit_test(each_kind_of_line_end_ends_one_line),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(only_a_comment_may_be_longer_than_the_limit),
        cmocka_unit_test(it_reads_no_further_than_the_line_it_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
