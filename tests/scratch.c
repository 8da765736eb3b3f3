#include "scratch.h"

#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "testing.h"

/* In memory where there is such a place: these tests sync thousands of times. */
Path scratch_make(void)
{
    const char *parent = access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
    Path path = path_join(parent, "spudcade-test-XXXXXX");
    assert_non_null(mkdtemp(path.text));
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_remove(const Path *scratch)
{
    enum { OPEN_FOLDERS = 8 };
    assert_int_equal(nftw(scratch->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

Path scratch_write(const Path *scratch, const char *name, const char *text)
{
    Path path = path_join(scratch->text, name);
    Path folder = path;
    Error error;
    assert_true(folder_make(dirname(folder.text), &error));
    assert_true(file_write(path.text, text, strlen(text), &error));
    return path;
}
