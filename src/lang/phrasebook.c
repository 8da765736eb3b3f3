#include "lang/phrasebook.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "lang/directives.h"
#include "lang/patterns.h"
#include "lang/plural.h"
#include "lang/tr.h"

enum { COUNTS_TRIED = 200, RULE_SIZE = 401 };

/* `english` is the start of a block that holds all of the texts. */
typedef struct {
    const char *english, *context;
    size_t context_length;
    const char *plural;               /* "" if it has none */
    const char *forms[PO_MOST_FORMS]; /* NULL where there is none to use */
    int line;
} Phrase;

struct Phrasebook {
    Phrase *phrases; /* sorted */
    size_t count;
    Label language;
    char rule[RULE_SIZE]; /* "" if the header's is not sound */
    int form_count;
};

typedef struct {
    Phrasebook *book;
    size_t capacity;
    const char *path;
    PoListener listener;
} Loading;

static void complain(const Loading *loading, int line, const char *cause)
{
    po_complain(loading->listener, loading->path, line, cause);
}

static bool read_rule(Phrasebook *book, const char *field)
{
    char count[2];
    if (sscanf(field, " nplurals = %1[1-6] ; plural = %400[^;\n]", count, book->rule) != 2 ||
        strlen(book->rule) == RULE_SIZE - 1)
        return false;
    book->form_count = *count - '0';
    for (uint64_t n = 0; n < COUNTS_TRIED; n++) {
        int form = plural_form(book->rule, n);
        if (form < 0 || form >= book->form_count)
            return false;
    }
    return true;
}

static void read_header(const Loading *loading, const PoEntry *entry)
{
    Phrasebook *book = loading->book;
    for (const char *line = entry->forms[0]; *line; line += *line == '\n') {
        int start = 0;
        if (sscanf(line, "Language:%*[ ]%31[-_@.0-9A-Za-z]", book->language.text) != 1 &&
            sscanf(line, "Plural-Forms:%n", &start) == 0 && start > 0 &&
            !strstr(line, "nplurals=INTEGER") && !read_rule(book, line + start)) {
            book->rule[0] = '\0';
            complain(loading, entry->line,
                     "Plural-Forms must give each count one of at most 6 forms, as in "
                     "nplurals=2; plural=(n != 1);");
        }
        line += strcspn(line, "\n");
    }
}

static bool is_sound(const PoEntry *entry, const char *form, Error *error)
{
    for (const char *at = form; *at; at++) {
        if ((unsigned char)*at < ' ' && *at != '\n')
            return error_set(error, "the translation holds a control character");
    }
    bool counted = entry->plural[0];
    return pattern_is_sound(entry->english, form, error) &&
           directives_match(counted ? entry->plural : entry->english, form, counted, error);
}

static const char *keep(char **end, const char *text)
{
    char *start = *end;
    *end = stpcpy(start, text) + 1;
    return start;
}

static void add_phrase(Loading *loading, const PoEntry *entry)
{
    Phrasebook *book = loading->book;
    size_t size = strlen(entry->english) + strlen(entry->context) + strlen(entry->plural) + 3;
    for (int i = 0; i < entry->form_count; i++)
        size += strlen(entry->forms[i]) + 1;
    char *end = memory_zeroed(size);
    Phrase phrase = {keep(&end, entry->english), .context_length = strlen(entry->context),
                     .line = entry->line};
    phrase.context = keep(&end, entry->context);
    phrase.plural = keep(&end, entry->plural);
    for (int i = 0; i < entry->form_count; i++) {
        Error error;
        if (entry->forms[i][0] && is_sound(entry, entry->forms[i], &error))
            phrase.forms[i] = keep(&end, entry->forms[i]);
        else if (entry->forms[i][0])
            complain(loading, entry->line, error.text);
    }
    if (book->count == loading->capacity) {
        loading->capacity *= 2;
        book->phrases = memory_resize(book->phrases, loading->capacity * sizeof phrase);
    }
    book->phrases[book->count++] = phrase;
}

static void take_entry(void *user, const PoEntry *entry)
{
    Loading *loading = user;
    const Phrasebook *book = loading->book;
    bool translated = false;
    for (int i = 0; i < entry->form_count; i++)
        translated |= entry->forms[i][0] && !entry->fuzzy;
    if (!entry->english[0] && !entry->context[0])
        read_header(loading, entry);
    else if (translated && entry->plural[0] && book->rule[0] &&
             entry->form_count != book->form_count)
        complain(loading, entry->line,
                 label_format("Plural-Forms in the header asks for %d forms, and here are %d",
                              book->form_count, entry->form_count)
                     .text);
    else if (translated)
        add_phrase(loading, entry);
}

static int compare_contexts(const Phrase *a, const Phrase *b)
{
    if (a->context_length != b->context_length)
        return a->context_length < b->context_length ? -1 : 1;
    return memcmp(a->context, b->context, a->context_length);
}

static int compare_keys(const void *first, const void *second)
{
    const Phrase *a = first, *b = second;
    int order = compare_contexts(a, b);
    return order ? order : strcmp(a->english, b->english);
}

static int compare_keys_and_lines(const void *first, const void *second)
{
    const Phrase *a = first, *b = second;
    int order = compare_keys(a, b);
    return order ? order : a->line - b->line;
}

static void sort_phrases(const Loading *loading)
{
    Phrasebook *book = loading->book;
    qsort(book->phrases, book->count, sizeof *book->phrases, compare_keys_and_lines);
    size_t kept = 0;
    for (size_t i = 0; i < book->count; i++) {
        const Phrase *phrase = &book->phrases[i];
        if (kept == 0 || compare_keys(&book->phrases[kept - 1], phrase) != 0) {
            book->phrases[kept++] = *phrase;
            continue;
        }
        int first = book->phrases[kept - 1].line;
        complain(loading, phrase->line,
                 label_format("this text is translated on line %d already", first).text);
        free((void *)phrase->english);
    }
    book->count = kept;
}

Phrasebook *phrasebook_load(const char *path, PoListener listener)
{
    Phrasebook *book = memory_zeroed(sizeof *book);
    *book = (Phrasebook){memory_zeroed(sizeof(Phrase)), .rule = "n != 1", .form_count = 2};
    Loading loading = {book, 1, path, listener};
    if (!po_read(path, take_entry, &loading, listener)) {
        phrasebook_free(book);
        return NULL;
    }
    sort_phrases(&loading);
    return book;
}

void phrasebook_free(Phrasebook *book)
{
    if (!book)
        return;
    for (size_t i = 0; i < book->count; i++)
        free((void *)book->phrases[i].english);
    free(book->phrases);
    free(book);
}

const char *phrasebook_language(const Phrasebook *book)
{
    return book->language.text;
}

static const Phrase *look_up(const Phrasebook *book, const char *context, size_t context_length,
                             const char *english)
{
    Phrase wanted = {english, context, .context_length = context_length};
    return bsearch(&wanted, book->phrases, book->count, sizeof wanted, compare_keys);
}

static const Phrase *look_up_key(const Phrasebook *book, const char *key)
{
    const char *english = tr_english(key);
    return look_up(book, key, english == key ? 0 : (size_t)(english - key - 1), english);
}

static const char *form_for(const Phrasebook *book, const Phrase *phrase, uint64_t count)
{
    int form = plural_form(book->rule, count);
    return form >= 0 && form < book->form_count ? phrase->forms[form] : NULL;
}

/* A template has one entry for a text that is used both alone and as a plural's singular. Its forms
 * have been held only to the plural's arguments. */
static const char *single_form(const Phrasebook *book, const Phrase *phrase)
{
    if (!phrase || !phrase->plural[0])
        return phrase ? phrase->forms[0] : NULL;
    const char *form = form_for(book, phrase, 1);
    Error error;
    return form && directives_match(phrase->english, form, true, &error) ? form : NULL;
}

const char *phrasebook_find(const Phrasebook *book, const char *key)
{
    return single_form(book, look_up_key(book, key));
}

const char *phrasebook_find_in(const Phrasebook *book, const char *context, const char *english)
{
    return single_form(book, look_up(book, context, strlen(context), english));
}

const char *phrasebook_find_n(const Phrasebook *book, const char *one, const char *many,
                              uint64_t count)
{
    const Phrase *phrase = look_up_key(book, one);
    return phrase && string_equal(phrase->plural, many) ? form_for(book, phrase, count) : NULL;
}

const char *phrasebook_source(const Phrasebook *book, const char *context, size_t index)
{
    Phrase wanted = {.context = context, .context_length = strlen(context)};
    size_t first = 0;
    for (size_t end = book->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (compare_contexts(&book->phrases[middle], &wanted) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    const Phrase *phrase = index < book->count - first ? &book->phrases[first + index] : NULL;
    return phrase && compare_contexts(phrase, &wanted) == 0 ? phrase->english : NULL;
}

int phrasebook_line(const Phrasebook *book, const char *key)
{
    const Phrase *phrase = look_up_key(book, key);
    return phrase ? phrase->line : 0;
}
