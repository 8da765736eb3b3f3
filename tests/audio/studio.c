#include "audio/studio.h"

#include "base/memory.h"
#include "base/strings.h"
#include "scratch.h"
#include "testing.h"

int studio_set_up(void **state)
{
    Studio *studio = memory_zeroed(sizeof *studio);
    *state = studio;
    studio->folder = scratch_make();
    studio_write(studio, "cabinet", "cues.txt", "");
    studio_write(studio, "cabinet", "instruments.txt",
                 "instrument tone room=0 level=-12\n sine attack=0.005 sustain=1 release=0.03\n");
    return 0;
}

int studio_tear_down(void **state)
{
    Studio *studio = *state;
    scratch_remove(&studio->folder);
    sound_close(studio->sound);
    free(studio);
    return 0;
}

Path studio_write(const Studio *studio, const char *bank, const char *file, const char *text)
{
    return scratch_write(&studio->folder, label_format("%s/sound/%s", bank, file).text, text);
}

Sound *studio_open(Studio *studio)
{
    sound_close(studio->sound);
    studio->sound = sound_open(studio->folder.text);
    return studio->sound;
}
