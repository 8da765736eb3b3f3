/* Paths. */
#include "testing.h"

#include <glob.h>
#include <string.h>

#include "base/strings.h"
#include "scratch.h"

static void a_pattern_finds_only_its_own_folders_files(void **state)
{
    (void)state;
    static const char *const folders[] = {"a", "[a]", "?", "*", "\\a", "[", "USB [16 GB]"};
    Path scratch = scratch_make(), files[COUNT_OF(folders)];
    for (int i = 0; i < COUNT_OF(folders); i++)
        files[i] = scratch_write(&scratch, label_format("%s/x.ini", folders[i]).text, "");
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Path pattern = path_pattern(path_join(scratch.text, folders[i]).text, "*.[i]ni");
        glob_t found;
        assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
        assert_int_equal(found.gl_pathc, 1);
        assert_string_equal(found.gl_pathv[0], files[i].text);
        globfree(&found);
    }
    scratch_remove(&scratch);
}

static void a_pattern_is_whole_or_empty(void **state)
{
    (void)state;
    char folder[PATH_SIZE] = "";
    for (size_t length = 1; length < PATH_SIZE; length++) {
        folder[length - 1] = '[';
        size_t whole = 2 * length + strlen("/*.db");
        assert_int_equal(strlen(path_pattern(folder, "*.db").text), whole < PATH_SIZE ? whole : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_finds_only_its_own_folders_files),
        cmocka_unit_test(a_pattern_is_whole_or_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
