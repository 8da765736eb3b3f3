#include "testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "games/merge_it/level_file.h"

typedef struct {
    MergeLevels levels;
    Problems problems;
    bool playable;
} Reading;

/* Reads a file that starts with this text, and then has good levels from `good_from` on. */
static Reading read_text(const char *text, int good_from)
{
    char path[] = "/tmp/merge-levels-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    for (int level = good_from; level <= MERGE_LEVEL_COUNT; level++) {
        Label good = label_format("\n[level %d]\ntarget = 8\nseconds = 70\nblocks = 1-4\n", level);
        assert_int_equal(write(file, good.text, strlen(good.text)), strlen(good.text));
    }
    close(file);
    Reading reading = {0};
    reading.playable = merge_levels_read(path, &reading.levels, &reading.problems);
    unlink(path);
    return reading;
}

static void assert_reports(const Reading *reading, const char *message)
{
    assert_int_equal(reading->problems.count, 1);
    if (!strstr(reading->problems.lines[0], message))
        fail_msg("\"%s\" lacks \"%s\"", reading->problems.lines[0], message);
}

static void a_level_is_read_as_people_type_it(void **state)
{
    (void)state;
    Reading reading = read_text("\xEF\xBB\xBF[Level 1]\r\n  Target=9\r\nSeconds = 45 ; quick\r\n"
                                "weights = 3, 2 : 1\r\nblocks = \"2 - 4\"\r\n",
                                2);
    const MergeLevel weighted = {9, 45, {0, 3, 2, 1}}, even = {8, 70, {1, 1, 1, 1}};
    assert_int_equal(reading.problems.count, 0);
    assert_memory_equal(merge_level(&reading.levels, 1), &weighted, sizeof weighted);
    assert_memory_equal(merge_level(&reading.levels, 10), &even, sizeof even);
}

static void a_bad_level_is_named_by_line_and_the_others_still_play(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"target = 11\nseconds = 60\nblocks = 1-3", ":2: "},
        {"target = 6\nsecnds = 60\nblocks = 1-3", "seconds"},
        {"target = 6\nblocks = 1-3", ":1: level 1 has no seconds"},
        {"target = 6\nseconds = 60\nblocks = 3-1", ":4: blocks must be a range"},
        {"target = 6\nseconds = 60\nblocks = 1-2-3", ":4: blocks must be a range"},
        {"target = 6\nseconds = 60\nblocks = 1-6", ":4: blocks must all be lower than the target"},
        {"target = 6\nseconds = 60\nblocks = 1-3\nweights = 1:2", ":5: there must be 3 weights"},
        {"target = 6\nseconds = 60\nblocks = 1-3\nweights = 1:0:2", ":5: weights must be"},
        {"target = 6\nseconds = 60\nblocks = 1-3\nweights 3 2 1", ":5: expected 'key = value'"},
        {"target = 6\ntarget = 7\nseconds = 60\nblocks = 1-3",
         ":3: target is already set on line 2"},
        {"", ": there is no [level 1]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Reading reading = read_text(label_format("[level 1]\n%s", CASES[i][0]).text, 2);
        assert_reports(&reading, CASES[i][1]);
        assert_true(reading.playable);
        assert_int_equal(merge_level_from(&reading.levels, 1), 2);
    }
}

static void a_garbled_comment_is_reported_and_costs_no_level(void **state)
{
    (void)state;
    Reading reading = read_text("[level 1]\n# \x01\ntarget = 6\nseconds = 60\nblocks = 1-3", 2);
    assert_reports(&reading, ":2: ");
    assert_int_equal(merge_level_from(&reading.levels, 1), 1);
}

static void an_unknown_section_is_reported(void **state)
{
    (void)state;
    Reading reading = read_text("[level 11]\ntarget = 6", 1);
    assert_reports(&reading, ":2: target must be in a section from [level 1] to [level 10]");
}

static void nothing_can_be_played_without_the_file(void **state)
{
    (void)state;
    Reading reading = {0};
    assert_false(merge_levels_read("/nonexistent/levels.ini", &reading.levels, &reading.problems));
    assert_reports(&reading, "/nonexistent/levels.ini");
}

static void the_hash_follows_the_meaning_and_not_the_spelling(void **state)
{
    (void)state;
    Reading plain = read_text("", 1);
    Reading same = read_text("[level 1]\nblocks=1-4\nweights=Even\nseconds=70\ntarget=8", 2);
    Reading other = read_text("[level 1]\nblocks=1-4\nweights=1:1:1:2\nseconds=70\ntarget=8", 2);
    assert_int_equal(merge_levels_hash(&plain.levels), merge_levels_hash(&same.levels));
    assert_int_not_equal(merge_levels_hash(&plain.levels), merge_levels_hash(&other.levels));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_read_as_people_type_it),
        cmocka_unit_test(a_bad_level_is_named_by_line_and_the_others_still_play),
        cmocka_unit_test(a_garbled_comment_is_reported_and_costs_no_level),
        cmocka_unit_test(an_unknown_section_is_reported),
        cmocka_unit_test(nothing_can_be_played_without_the_file),
        cmocka_unit_test(the_hash_follows_the_meaning_and_not_the_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
