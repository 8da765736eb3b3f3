#include "lang/tr.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "lang/phrasebook.h"
#include "lang/speak.h"

typedef struct Tongue {
    Language language;
    Phrasebook *book; /* NULL for English */
    struct Tongue *next;
    NumberMarks marks;
} Tongue;

static Tongue english_tongue = {.language.code = "en", .marks = {",", "."}};
static Tongue *known = &english_tongue;
static const Tongue *spoken = &english_tongue;

static void log_problem(void *user, const char *path, int line, const char *cause)
{
    (void)user;
    Error error;
    error_at(&error, path, line, "%s", cause);
    log_warning("%s", error.text);
}

void tr_speak(const Language *language)
{
    for (spoken = known; spoken; spoken = spoken->next) {
        if (spoken->language.edition == language->edition &&
            string_equal(spoken->language.code, language->code))
            return;
    }
    /* The mistakes in an operator's file were reported when it was found. */
    PoListener listener = {language->edition ? NULL : log_problem, NULL};
    Tongue *tongue = memory_zeroed(sizeof *tongue);
    *tongue = (Tongue){*language, phrasebook_load(language->file.text, listener), .next = known};
    spoken = known = tongue;
    /* Translators: write this same number as your language does, such as 1.234,5 or 1234,5.
     * All numbers take their two marks from it. For a space, use the no-break one, U+00A0. */
    if (!pattern_number_marks(tr_in("how numbers are written", "1,234.5"), &tongue->marks))
        tongue->marks = english_tongue.marks;
}

const char *tr_code(void)
{
    return spoken->language.code;
}

int tr_first_weekday(void)
{
    return spoken->language.first_weekday;
}

const NumberMarks *tr_number_marks(void)
{
    return &spoken->marks;
}

const char *tr(const char *key)
{
    const char *found = spoken->book ? phrasebook_find(spoken->book, key) : NULL;
    return found ? found : tr_english(key);
}

const char *tr_in(const char *context, const char *english)
{
    const char *found = spoken->book ? phrasebook_find_in(spoken->book, context, english) : NULL;
    return found ? found : english;
}

const char *tr_n(const char *one, const char *many, int64_t count)
{
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    const char *found = spoken->book ? phrasebook_find_n(spoken->book, one, many, size) : NULL;
    return found ? found : count == 1 ? one : many;
}

const char *tr_source(const char *context, int index)
{
    return spoken->book ? phrasebook_source(spoken->book, context, (size_t)index) : NULL;
}

const char *tr_english(const char *key)
{
    const char *end_of_context = strchr(key, '\004');
    return end_of_context ? end_of_context + 1 : key;
}
