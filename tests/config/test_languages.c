/* `language` and `languages` as people type them, and an operator's own PO files. */
#include <string.h>

#include "cabinet/records/censor.h"
#include "config/machine.h"
#include "config/setup.h"
#include "scratch.h"

#define ITALIAN                                                                                    \
    "msgid \"\"\nmsgstr \"Language: it_IT\\n\"\n"                                                  \
    "msgctxt \"the name of this language\"\nmsgid \"English\"\nmsgstr \"Italiano\"\n"              \
    "msgctxt \"the first day of the week\"\nmsgid \"1\"\nmsgstr \"7\"\n"

static Label read_as(Machine *machine, const char *key, const char *typed)
{
    load(machine, label_format("[cabinet]\n%s = %s\n", key, typed).text);
    assert_string_equal(config_problems(machine->config)->count ? problem(machine) : "", "");
    return value_of(machine, label_format("cabinet.%s", key).text);
}

static void a_language_goes_by_many_names(void **state)
{
    static const char *const cases[][2] = {{"DE", "de"},
                                           {"de_DE.UTF-8", "de"},
                                           {"de_AT@euro", "de"},
                                           {"Deutsch", "de"},
                                           {"\"German\"", "de"},
                                           {"Deutsch (Schweiz)", "de"},
                                           {"pt_BR", "pt-BR"},
                                           {"pt", "pt-BR"},
                                           {"Portugue\u0302s", "pt-BR"},
                                           {"pt br", "pt-BR"},
                                           {"Português (Brasil)", "pt-BR"},
                                           {"ESPAÑOL", "es"},
                                           {"espanol", "es"},
                                           {"es-419", "es"},
                                           {"francais", "fr"},
                                           {"日本語", "ja"},
                                           {"jp", "ja"},
                                           {"ｊａ", "ja"},
                                           {"en-GB", "en"},
                                           {"C.UTF-8", "en"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(read_as(*state, "language", cases[i][0]).text, cases[i][1]);
}

static void a_list_is_parted_in_many_ways(void **state)
{
    static const char *const cases[][2] = {{"fr,de", "fr, de"},
                                           {"fr de fr", "fr, de"},
                                           {"fr_FR.UTF-8 de_DE.UTF-8", "fr, de"},
                                           {"French and German", "fr, de"},
                                           {"[\"fr\", \"de\"]", "fr, de"},
                                           {"fr / Brazilian Portuguese", "fr, pt-BR"},
                                           {"Português (Brasil), English", "pt-BR, en"},
                                           {"日本語、English", "ja, en"},
                                           {"", "none"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(read_as(*state, "languages", cases[i][0]).text, cases[i][1]);
    assert_non_null(strstr(read_as(*state, "languages", "All").text, "fr, ja, pt-BR"));
}

static void an_unknown_language_is_named(void **state)
{
    static const char *const cases[][2] = {{"language = it", "no language 'it'"},
                                           {"language = de, fr", "give one language"},
                                           {"language = de_DE.UTF-8, fr", "give one language"},
                                           {"languages = de Klingon", "no language 'Klingon'"},
                                           {"languages = de_DE.UTF-8 tlh", "no language 'tlh'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Settings *settings = load(*state, label_format("[cabinet]\n%s\n", cases[i][0]).text);
        assert_non_null(strstr(problem(*state), cases[i][1]));
        assert_string_equal(settings->cabinet.language, "en");
        assert_int_equal(settings->cabinet.languages.count, 0);
    }
}

static void a_file_beside_the_settings_adds_a_language(void **state)
{
    Machine *machine = *state;
    scratch_write(&machine->root, "boot/firmware/._IT.PO", "\x05\x16");
    scratch_write(&machine->root, "boot/firmware/spudcade-it (1).po", ITALIAN);
    assert_string_equal(read_as(machine, "language", "italiano").text, "it-IT");
    scratch_write(&machine->root, "boot/firmware/IT.PO.txt", ITALIAN);
    assert_string_equal(read_as(machine, "language", "it").text, "it");
    assert_int_equal(config_settings(machine->config)->scores.first_weekday, 6);
    assert_int_equal(load(machine, "[cabinet]\nlanguages = it\n")->scores.first_weekday, 0);
}

static void its_mistakes_are_listed_and_its_initials_are_blocked(void **state)
{
    Machine *machine = *state;
    assert_false(blocked_word("QQZ", &load(machine, "")->scores));
    scratch_write(&machine->root, "etc/spudcade/it.po",
                  label_format("msgid \"Play\"\nmsgstr \"%%n\"\nmsgctxt \"blocked initials\"\n"
                               "msgid \"%s\"\nmsgstr \"QQA, qqz\"\n",
                               languages_english_initials())
                      .text);
    assert_true(blocked_word("QQ2", &load(machine, "")->scores));
    assert_non_null(
        strstr(config_mistranslations(machine->config)->lines[0], "spudcade/it.po:2: "));
    assert_int_equal(config_problems(machine->config)->count, 0);
}

static void both_travel_with_a_set_up(void **state)
{
    Machine *machine = *state;
    scratch_write(&machine->root, "etc/spudcade/it.po", ITALIAN);
    load(machine, "");
    Path file = scratch_write(&machine->root, "stick/setup.ini",
                              "[cabinet]\nlanguage = it\nlanguages = ja\n[credits]\nmode = free\n"
                              "price = 1\n[books]\ntax = 0\nvenue_share = 0\n");
    const char *path = file.text;
    Error error;
    Config *setup = setup_load(config_schema(machine->config), &path, &error);
    assert_non_null(setup);
    assert_true(config_adopt(machine->config, setup, setup_is_shared, &error));
    config_free(setup);
    assert_string_equal(value_of(machine, "cabinet.language").text, "it");
    assert_string_equal(value_of(machine, "cabinet.languages").text, "ja");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_language_goes_by_many_names),
        TEST(a_list_is_parted_in_many_ways),
        TEST(an_unknown_language_is_named),
        TEST(a_file_beside_the_settings_adds_a_language),
        TEST(its_mistakes_are_listed_and_its_initials_are_blocked),
        TEST(both_travel_with_a_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
