#include "audio/studio.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "testing.h"

enum { OPEN_FOLDERS = 4 };

int studio_set_up(void **state)
{
    Studio *studio = memory_zeroed(sizeof *studio);
    *state = studio;
    studio->folder = path_join(P_tmpdir, "spudcade-sound-XXXXXX");
    assert_non_null(mkdtemp(studio->folder.text));
    studio_write(studio, "cabinet", "cues.txt", "");
    studio_write(studio, "cabinet", "instruments.txt",
                 "instrument tone room=0 level=-12\n sine attack=0.005 sustain=1 release=0.03\n");
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int studio_tear_down(void **state)
{
    Studio *studio = *state;
    int result = nftw(studio->folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    sound_close(studio->sound);
    free(studio);
    return result;
}

Path studio_write(const Studio *studio, const char *bank, const char *file, const char *text)
{
    Error error;
    Path folder = path_join(studio->folder.text, label_format("%s/sound", bank).text);
    assert_true(folder_make(folder.text, &error));
    Path path = path_join(folder.text, file);
    assert_true(file_write(path.text, text, strlen(text), &error));
    return path;
}

Sound *studio_open(Studio *studio)
{
    sound_close(studio->sound);
    studio->sound = sound_open(studio->folder.text);
    return studio->sound;
}
