#include "lang/speaking.h"

#include <string.h>

#include "config/value.h"
#include "lang/speak.h"
#include "scratch.h"

enum { HEARD_SIZE = 2000 };

static void hear(void *heard, const char *path, int line, const char *cause)
{
    (void)path;
    value_append(heard, HEARD_SIZE, "\n", label_format("%d: %s", line, cause).text);
}

const char *speak_bytes(const char *bytes, size_t size)
{
    static char heard[HEARD_SIZE];
    Path scratch = scratch_make();
    Path path = path_join(scratch.text, "it.po");
    Error error;
    assert_true(file_write(path.text, bytes, size, &error));
    Languages languages;
    languages_begin(&languages);
    heard[0] = '\0';
    languages_add_folder(&languages, scratch.text, (PoListener){hear, heard});
    const Language *added = languages_find(&languages, "it");
    tr_speak(added ? added : &languages.list[0]);
    scratch_remove(&scratch);
    return heard;
}

const char *speak(const char *text)
{
    return speak_bytes(text, strlen(text));
}
