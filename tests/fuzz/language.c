/* PO files, and what is in them. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "lang/directives.h"
#include "lang/languages.h"
#include "lang/message.h"
#include "lang/patterns.h"
#include "lang/phrasebook.h"
#include "lang/plural.h"
#include "lang/speak.h"

enum { MOST_ADDED = 40 * PO_TEXT_SIZE, ADDED_ONE_IN = 16 };

#define EVERY_KIND "%s has %02d of %lld, %.1f%%"
#define ITS_ARGUMENTS "Ada", 1, 2LL, 0.5

/* The sanitizers see a stray argument, and the length a stray width. */
static void print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = format ? vsnprintf(NULL, 0, format, arguments) : 0;
    va_end(arguments);
    REQUIRE(length >= 0 && length < MOST_ADDED);
}

static void hear(void *user, const char *path, int line, const char *cause)
{
    REQUIRE(!user && *path && line >= 0 && *cause);
}

static void add_language(const char *path)
{
    static Languages languages;
    languages_begin(&languages);
    languages_add_file(&languages, path, (PoListener){hear, NULL});
    const Language *last = &languages.list[languages.count - 1];
    REQUIRE(languages_find(&languages, last->code) == last);
    languages_find(&languages, last->name);
}

/* Whatever a file holds, what it gives may go to printf with the English's arguments. */
READER(po)
{
    const char *path = fuzz_file("translation.po", input.bytes, input.size);
    Phrasebook *book = phrasebook_load(path, (PoListener){hear, NULL});
    if (!book)
        return;
    print(phrasebook_find(book, "Pick a game!"), 0);
    print(phrasebook_find(book, EVERY_KIND), ITS_ARGUMENTS);
    const char *alone = phrasebook_find(book, "One coin");
    REQUIRE(!alone || !strchr(alone, '%'));
    print(phrasebook_find_n(book, "One coin", "%d coins", input.size), 1);
    const char *source = phrasebook_source(book, "message", 0);
    if (source)
        phrasebook_find_in(book, "message", source);
    phrasebook_free(book);
    if (fuzz_one_in(ADDED_ONE_IN, input))
        add_language(path);
}

READER(plural)
{
    const uint64_t counts[] = {0, 1, input.size, UINT64_MAX};
    for (int i = 0; i < COUNT_OF(counts); i++)
        REQUIRE(plural_form(input.text, counts[i]) >= -1);
}

/* The text as the translation of each kind of format and pattern. */
READER(format)
{
    static const char *const patterns[] = {"1,234.5", "%Y-%m-%d", "%H:%M"};
    Error error;
    if (directives_match(EVERY_KIND, input.text, false, &error))
        print(input.text, ITS_ARGUMENTS);
    if (directives_match("%s: %d coins", input.text, true, &error))
        print(input.text, "Ada", 1);
    if (directives_match("Pause", input.text, false, &error))
        print(input.text, 0);
    const char *english = fuzz_take(&input, "|");
    directives_match(english, input.text, input.size % 2, &error);
    for (int i = 0; i < COUNT_OF(patterns); i++)
        pattern_is_sound(patterns[i], english, &error);
}

/* A fault in English, with anyone's words in it, as a screen would translate it. */
READER(message)
{
    static const char book[] = "msgctxt \"message\"\nmsgid \"%s: %s\"\nmsgstr \"%s : %s\"\n"
                               "msgctxt \"message\"\nmsgid \"%s must be %s, not '%.60s'\"\n"
                               "msgstr \"'%3$.60s' non va: %1$s vuole %2$s\"\n"
                               "msgctxt \"message\"\nmsgid \"from %d to %lld%%\"\n"
                               "msgstr \"da %d a %lld%%\"\n";
    static Language language = {.code = "it"};
    if (!language.file.text[0]) {
        language.file = path_with_suffix(fuzz_file("it.po", book, strlen(book)), "");
        tr_speak(&language);
    }
    Message message = tr_message(input.text);
    REQUIRE(strpbrk(input.text, ":'%") || string_equal(message.text, input.text));
}
