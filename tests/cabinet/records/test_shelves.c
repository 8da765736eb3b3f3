#include "cabinet/records/rig.h"
#include "testing.h"

static const ShelfLevel FIRST = {.title = "One", .author = "AMY", .text = "a"};
static const ShelfLevel SECOND = {.title = "O'Two\"; --", .author = "BOB", .text = "moves = 9\n"};

static void levels_keep_their_words_and_plays(void **state)
{
    Rig *rig = *state;
    Shelves *shelves = &rig->records->shelves;
    int32_t first = shelves_add(shelves, 1, &FIRST);
    int32_t second = shelves_add(shelves, 1, &SECOND);
    assert_true(shelves_count_play(shelves, 1, second));
    assert_false(shelves_delete(shelves, &rig->records->audit, 0, first));
    assert_true(shelves_delete(shelves, &rig->records->audit, 1, first));
    assert_false(shelves_delete(shelves, &rig->records->audit, 1, first));
    rig_restart(rig);
    shelves = &rig->records->shelves;
    const Shelf *shelf = &shelves->of[1];
    assert_int_equal(rig->records->audit.count, 1);
    assert_string_equal(rig->records->audit.rows[0].detail, "the level One");
    assert_int_equal(shelves->of[0].count, 0);
    assert_int_equal(shelf->count, 1);
    assert_string_equal(shelf->levels[0].title, SECOND.title);
    assert_string_equal(shelf->levels[0].author, "BOB");
    assert_int_equal(shelf->levels[0].plays, 1);
    assert_int_equal(shelves_offer(shelves, 1, &SECOND), SHELF_HAD_IT);
    assert_int_equal(shelves_add(shelves, 0, &FIRST), second + 1);
    assert_int_equal(shelves_offer(shelves, 1, &FIRST), SHELF_ADDED);
}

static void a_full_shelf_takes_no_more(void **state)
{
    Rig *rig = *state;
    Shelves *shelves = &rig->records->shelves;
    for (int i = 1; i <= SHELF_CAPACITY; i++)
        assert_int_equal(shelves_add(shelves, 0, &FIRST), i);
    assert_int_equal(shelves_add(shelves, 0, &SECOND), 0);
    assert_true(shelves_delete(shelves, &rig->records->audit, 0, SHELF_CAPACITY));
    assert_int_equal(shelves_add(shelves, 0, &SECOND), SHELF_CAPACITY + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(levels_keep_their_words_and_plays),
        RIG_TEST(a_full_shelf_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
