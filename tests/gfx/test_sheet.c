#include "testing.h"

#include "gfx/sheet.h"

static void pictures_never_overlap_those_in_use(void **state)
{
    (void)state;
    enum { PICTURES = 30 };
    Sheet *sheet = sheet_create(256, 320);
    for (unsigned frame = 0; frame < 200; frame++) {
        Box boxes[PICTURES];
        sheet_next_frame(sheet);
        for (unsigned i = 0; i < PICTURES; i++) {
            unsigned key = frame * 3 + i;
            const SheetEntry *entry = sheet_find(sheet, key);
            entry = entry ? entry : sheet_add(sheet, key, 5 + key * 7 % 30, 3 + key * 11 % 30);
            assert_non_null(entry);
            boxes[i] = entry->box;
            assert_true(box_contains((Box){0, 2, 256, 256}, boxes[i]));
            for (unsigned other = 0; other < i; other++)
                assert_true(box_is_empty(box_intersect(boxes[other], boxes[i])));
        }
    }
    sheet_destroy(sheet);
}

static void the_shelf_unused_longest_makes_way(void **state)
{
    (void)state;
    Sheet *sheet = sheet_create(16, 44);
    assert_non_null(sheet_add(sheet, 1, 16, 16));
    assert_non_null(sheet_add(sheet, 2, 16, 16));
    assert_null(sheet_add(sheet, 3, 16, 16));
    sheet_next_frame(sheet);
    sheet_find(sheet, 1);
    sheet_next_frame(sheet);
    assert_non_null(sheet_add(sheet, 3, 16, 16));
    assert_non_null(sheet_find(sheet, 1));
    assert_null(sheet_find(sheet, 2));
    sheet_destroy(sheet);
}

static void an_urgent_picture_fits_though_every_shelf_is_in_use(void **state)
{
    (void)state;
    Sheet *sheet = sheet_create(16, 200);
    uint64_t key = 0;
    while (sheet_add(sheet, ++key, 16, 4))
        continue;
    assert_null(sheet_add(sheet, key, 16, 40));
    assert_non_null(sheet_add_urgently(sheet, key, 16, 40));
    assert_non_null(sheet_find(sheet, 1));
    sheet_next_frame(sheet);
    assert_null(sheet_find(sheet, 1));
    sheet_destroy(sheet);
}

static void clearing_waits_for_the_next_frame_and_is_rare(void **state)
{
    (void)state;
    Sheet *sheet = sheet_create(64, 64);
    int clears = 0;
    for (int frame = 0; frame < 120; frame++) {
        sheet_next_frame(sheet);
        if (!sheet_find(sheet, 1) && sheet_add(sheet, 1, 8, 8))
            clears += frame > 0;
        assert_null(sheet_add_urgently(sheet, 2, 64, 64));
        assert_non_null(sheet_find(sheet, 1));
    }
    assert_int_equal(clears, 2);
    sheet_destroy(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_never_overlap_those_in_use),
        cmocka_unit_test(the_shelf_unused_longest_makes_way),
        cmocka_unit_test(an_urgent_picture_fits_though_every_shelf_is_in_use),
        cmocka_unit_test(clearing_waits_for_the_next_frame_and_is_rare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
