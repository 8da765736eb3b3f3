/* Paths, and what is read from them. */
#include "testing.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void only_a_regular_file_is_even_opened(void **state)
{
    (void)state;
    Path scratch = scratch_make(), fifo = path_join(scratch.text, "fifo");
    Path file = scratch_write(&scratch, "file", "");
    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    int openings = inotify_init1(IN_NONBLOCK);
    assert_true(inotify_add_watch(openings, scratch.text, IN_OPEN) >= 0);
    char events[256];
    size_t size = 0;
    Error error;
    assert_null(file_read(fifo.text, 1, &size, &error));
    assert_non_null(strstr(error.text, "not a regular file"));
    assert_int_equal(read(openings, events, sizeof events), -1);
    free(file_read(file.text, 1, &size, &error));
    assert_true(read(openings, events, sizeof events) > 0);
    close(openings);
    scratch_remove(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_finds_only_its_own_folders_files),
        cmocka_unit_test(a_pattern_is_whole_or_empty),
        cmocka_unit_test(only_a_regular_file_is_even_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
