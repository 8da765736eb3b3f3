/* Whatever a PO file holds, what it gives may go to printf with the English's arguments. */
#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "fuzz/fuzz.h"
#include "lang/languages.h"
#include "lang/phrasebook.h"

enum { MOST_ADDED = 40 * PO_TEXT_SIZE };

/* The sanitizers see a stray argument, and the length a stray width. */
static void print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = format ? vsnprintf(NULL, 0, format, arguments) : 0;
    va_end(arguments);
    REQUIRE(length >= 0 && length < MOST_ADDED);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = fuzz_file(data, size);
    Phrasebook *book = phrasebook_load(path, (PoListener){0});
    if (!book)
        return 0;
    print(phrasebook_find(book, "Pick a game!"), 0);
    print(phrasebook_find(book, "%s has %02d of %lld, %.1f%%"), "Ada", 1, 2LL, 0.5);
    const char *alone = phrasebook_find(book, "One coin");
    REQUIRE(!alone || !strchr(alone, '%'));
    for (uint64_t count = 1; count != 0; count *= 16)
        print(phrasebook_find_n(book, "One coin", "%d coins", count), 1);
    phrasebook_free(book);

    Languages languages = {0};
    languages_add_file(&languages, path, (PoListener){0});
    REQUIRE(languages.count == 0 ||
            languages_find(&languages, languages.list[0].code) == languages.list);
    languages_find(&languages, languages.list[0].name);
    return 0;
}
