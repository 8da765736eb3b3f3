#include "lang/languages.h"

#include <ctype.h>
#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "base/memory.h"
#include "lang/phrasebook.h"
#include "lang/tr.h"
#include "shipped_languages.h"

enum { SUNDAY = 7 };

/* Translators: not the word for English, but your language's name for itself, such as Deutsch.
 * Players choose it by this. */
static const char OWN_NAME[] = TR_IN("the name of this language", "English");

/* Translators: a digit. 1 is Monday, 6 is Saturday and 7 is Sunday. */
static const char FIRST_WEEKDAY[] = TR_IN("the first day of the week", "1");

/* Translators: do not translate these. List the words of three letters, A to Z, that are too rude
 * or hateful in your language for a public score table. Every list applies in every language, so
 * leave out what is an everyday name or word elsewhere. Digits that look like letters are caught.
 */
static const char BLOCKED_INITIALS[] = TR_IN(
    "blocked initials", "ASS AZZ COC COK COQ CUM CNT DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX GOY "
                        "JAP JEW JIZ KKK KYS NAZ NGR NIG PIS PUS SEX SHT SOB SUK TIT TWT VAG WOP "
                        "WTF XXX");

static const struct {
    const char *code, *name, *file;
    int first_weekday;
} SHIPPED[] = {{"en", "English", NULL, 0}, SHIPPED_LANGUAGES};

/* What else people call them, folded. */
static const char *const ALIASES[][2] = {
    {"en", " english eng c posix "},
    {"de", " german deu ger "},
    {"es", " spanish spa castellano "},
    {"fr", " french fra fre "},
    {"ja", " japanese jpn jp nihongo "},
    {"pt", " portuguese por brazilian brazilianportuguese portuguesdobrasil portuguesbrasileiro "},
};

void languages_begin(Languages *languages)
{
    *languages = (Languages){.count = COUNT_OF(SHIPPED)};
    Path folder = path_join(path_data_dir().text, "languages");
    for (int i = 0; i < COUNT_OF(SHIPPED); i++) {
        Language *language = &languages->list[i];
        string_copy(language->code, sizeof language->code, SHIPPED[i].code);
        string_copy(language->name, sizeof language->name, SHIPPED[i].name);
        language->first_weekday = SHIPPED[i].first_weekday;
        if (SHIPPED[i].file)
            language->file = path_join(folder.text, SHIPPED[i].file);
    }
}

const char *languages_english_initials(void)
{
    return tr_english(BLOCKED_INITIALS);
}

const char *languages_shipped_initials(void)
{
    return SHIPPED_INITIALS;
}

/* Notepad adds ".txt", and a Mac leaves "._it.po" beside "it.po". */
bool languages_is_file(const char *name)
{
    return fnmatch("[!.]*.po", basename(name), FNM_CASEFOLD) == 0 ||
           fnmatch("[!.]*.po.txt", basename(name), FNM_CASEFOLD) == 0;
}

/* Makes "pt-BR" of "pt_br.po", and "zh-Hant" of "zh_Hant". */
static bool read_code(const char *text, char code[LANGUAGE_CODE_SIZE])
{
    char tongue[4], place[5] = "";
    int end = 0;
    if (sscanf(text, "%3[A-Za-z]%n%*1[-_]%4[0-9A-Za-z]%n", tongue, &end, place, &end) < 1 ||
        strlen(tongue) < 2 || !strchr(".@", text[end]))
        return false;
    string_format(code, LANGUAGE_CODE_SIZE, "%s%s%s", tongue, *place ? "-" : "", place);
    size_t first = strlen(tongue) + 1;
    for (size_t i = 0; code[i]; i++) {
        bool capital = i == first || (i > first && strlen(place) == 2);
        code[i] = (char)(capital ? toupper(code[i]) : tolower(code[i]));
    }
    return true;
}

static uint64_t edition_of(const char *path)
{
    struct stat status = {0};
    (void)stat(path, &status);
    uint64_t hash = hash_int(hash_string(HASH_START, path), status.st_size);
    return hash_int(hash_int(hash, status.st_mtim.tv_sec), status.st_mtim.tv_nsec);
}

static void describe(Language *language, Languages *languages, const Phrasebook *book,
                     PoListener listener)
{
    const char *path = language->file.text;
    const char *name = phrasebook_find(book, OWN_NAME);
    const char *weekday = phrasebook_find(book, FIRST_WEEKDAY);
    const char *initials = phrasebook_find(book, BLOCKED_INITIALS);
    if (name || !language->name[0])
        string_copy(language->name, sizeof language->name, name ? name : language->code);
    int64_t day;
    if (weekday && string_to_int(weekday, 1, SUNDAY, &day))
        language->first_weekday = (int)day - 1;
    else if (weekday)
        po_complain(listener, path, phrasebook_line(book, FIRST_WEEKDAY),
                    "the first day of the week is a digit, from 1 for Monday to 7 for Sunday");
    size_t used = strlen(languages->added_initials);
    if (initials && !string_format(languages->added_initials + used, LANGUAGE_WORDS_SIZE - used,
                                   "%s ", initials))
        po_complain(listener, path, phrasebook_line(book, BLOCKED_INITIALS),
                    "added languages can block 250 initials in all");
}

void languages_add_file(Languages *languages, const char *path, PoListener listener)
{
    Phrasebook *book = phrasebook_load(path, listener);
    if (!book)
        return;
    char code[LANGUAGE_CODE_SIZE] = "";
    bool named = read_code(basename(path), code) || read_code(phrasebook_language(book), code);
    int at = 0;
    while (at < languages->count && !string_equal(languages->list[at].code, code))
        at++;
    if (!named) {
        po_complain(listener, path, 0, "name it after its language's code, such as it.po");
    } else if (at == LANGUAGES_MOST) {
        po_complain(listener, path, 0, "a cabinet has room for 16 languages");
    } else {
        Language *language = &languages->list[at];
        languages->count = int_max(languages->count, at + 1);
        string_copy(language->code, sizeof language->code, code);
        language->file = path_of(path);
        language->edition = edition_of(path);
        describe(language, languages, book, listener);
    }
    phrasebook_free(book);
}

static int is_po_file(const struct dirent *entry)
{
    return languages_is_file(entry->d_name);
}

void languages_add_folder(Languages *languages, const char *folder, PoListener listener)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_po_file, alphasort);
    for (int i = 0; i < count; i++) {
        Path path = path_join(folder, entries[i]->d_name);
        if (i < LANGUAGES_MOST)
            languages_add_file(languages, path.text, listener);
        else if (i == LANGUAGES_MOST)
            po_complain(listener, path.text, 0, "only a folder's first 16 PO files are read");
        free(entries[i]);
    }
    free(entries);
}

/* The text up to any of `stops`, without capitals, accents, spaces or punctuation. */
static Label folded(const char *text, const char *stops)
{
    Label plain = label_format("%.*s", (int)strcspn(text, stops), text);
    utf8proc_uint8_t *mapped = NULL;
    if (utf8proc_map((const uint8_t *)plain.text, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_STRIPMARK) >= 0)
        plain = label_format("%s", (const char *)mapped);
    free(mapped);
    char *end = plain.text;
    for (const char *at = plain.text; *at; at++) {
        if (!ispunct((unsigned char)*at) && *at != ' ')
            *end++ = *at;
    }
    *end = '\0';
    return plain;
}

static bool is_exactly(const Language *language, const char *typed)
{
    return string_equal(folded(typed, ".@").text, folded(language->code, "").text) ||
           string_equal(folded(typed, "").text, folded(language->name, "").text);
}

/* Whatever the country. */
static bool is_roughly(const Language *language, const char *typed)
{
    char code[LANGUAGE_CODE_SIZE];
    Label tongue = folded(language->code, "-");
    Label wanted = folded(typed, read_code(typed, code) ? "-_.@" : "(.");
    for (int i = 0; i < COUNT_OF(ALIASES); i++) {
        if (string_equal(ALIASES[i][0], tongue.text) &&
            strstr(ALIASES[i][1], label_format(" %s ", wanted.text).text))
            return true;
    }
    return string_equal(wanted.text, tongue.text) ||
           string_equal(wanted.text, folded(language->name, "(").text);
}

const Language *languages_find(const Languages *languages, const char *typed)
{
    /* The settings hold codes, which are looked up often. */
    for (int i = 0; i < languages->count; i++) {
        if (string_equal(languages->list[i].code, typed))
            return &languages->list[i];
    }
    /* What follows a locale's charset or a country in brackets would be another language. */
    const char *last = typed + strcspn(typed, ".@)");
    if (!folded(typed, "(.@").text[0] || strpbrk(last, " ,;"))
        return NULL;
    for (int i = 0; i < 2 * languages->count; i++) {
        const Language *language = &languages->list[i % languages->count];
        if ((i < languages->count ? is_exactly : is_roughly)(language, typed))
            return language;
    }
    return NULL;
}
