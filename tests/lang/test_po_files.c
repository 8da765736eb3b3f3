/* PO files as people save them, and with every kind of mistake. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lang/plural.h"
#include "lang/po.h"
#include "lang/speaking.h"
#include "lang/tr.h"

#define ENTRY(english, translation) "msgid \"" english "\"\nmsgstr \"" translation "\"\n"
#define HEADER(field) ENTRY("", field "\\n")
#define COINS(forms) "msgid \"%d coin\"\nmsgid_plural \"%d coins\"\n" forms
#define FORM(index, text) "msgstr[" #index "] \"" text "\"\n"
#define GOOD ENTRY("Play", "Gioca")

static void assert_begins(const char *text, const char *start)
{
    assert_string_equal(label_format("%.*s", (int)strlen(start), text).text, start);
}

static Label coins(int count)
{
    return label_format(tr_n("%d coin", "%d coins", count), count);
}

static void contexts_part_senses_and_the_rest_is_english(void **state)
{
    (void)state;
    assert_string_equal(speak(ENTRY("Back", "Indietro") "msgctxt \"body\"\n" ENTRY(
                            "Back", "Schiena") ENTRY("Help", "")),
                        "");
    assert_string_equal(tr("Back"), "Indietro");
    assert_string_equal(tr_in("body", "Back"), "Schiena");
    assert_string_equal(tr(TR_IN("body", "Back")), "Schiena");
    assert_string_equal(tr(TR_IN("chair", "Back")), "Back");
    assert_string_equal(tr("Help"), "Help");
    assert_string_equal(tr(""), "");
    assert_string_equal(tr_source("body", 0), "Back");
    assert_null(tr_source("body", 1));
    assert_null(tr_source("chair", 0));
}

static void it_reads_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const files[] = {
        "\xEF\xBB\xBF" ENTRY("Yes", "Sì"),
        "msgid\u00A0\"Yes\"\n\u00A0msgstr\u00A0\"Sì\"\u00A0\n",
        "msgid \"Yes\"\r\nmsgstr \"Sì\"\r\n",
        "msgid \"Yes\"\rmsgstr \"Sì\"",
        "  msgid\t\"\"\n\"Y\" \n\n \"es\"\nmsgstr\"S\\303\\xAC\" # so\n",
        HEADER("Content-Type: text/plain; charset=ISO-8859-1") ENTRY("Yes", "S\xEC"),
        HEADER("Content-Type: text/plain; charset=ISO-8859-1") ENTRY("Yes", "Sì"),
        HEADER("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;") ENTRY("Yes", "Sì"),
        "#, fuzzy\n" HEADER("Language: it") "\n" ENTRY("Yes", "Sì"),
        "#, fuzzy\n#~ msgid \"Yes\"\n#~ msgstr \"No\"\n\n" ENTRY("Yes", "Sì"),
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(speak(files[i]), "");
        assert_string_equal(tr("Yes"), "Sì");
    }
    static const uint16_t wide[] = u"\uFEFFmsgid \"Yes\"\r\nmsgstr \"Sì\"\r\n";
    assert_string_equal(speak_bytes((const char *)wide, sizeof wide - sizeof *wide), "");
    assert_string_equal(tr("Yes"), "Sì");
    /* The second byte of this letter is a backslash. */
    assert_string_equal(speak(HEADER("charset=SHIFT_JIS") ENTRY("Table", "\x95\x5C")), "");
    assert_string_equal(tr("Table"), "表");
}

static void a_fuzzy_entry_is_not_used(void **state)
{
    (void)state;
    assert_string_equal(speak("#, fuzzy, c-format\n#| msgid \"Ye\"\n" ENTRY("Yes", "%n") GOOD), "");
    assert_string_equal(tr("Yes"), "Yes");
    assert_string_equal(tr("Play"), "Gioca");
}

static void a_broken_entry_is_named_and_spoils_no_other(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"msgid \"Yes\"\nmsgstr \"S\n", "4: the closing quote"},
        {"msgid \"Yes\"\nmsgstr \"S\\", "4: a backslash"},
        {"msgid \"Yes\"\nmsgstr “Sì”\n", "4: a text in straight quotes"},
        {"msgid \"Yes\"\n", "3: no msgstr"},
        {"msgid \"Yes\"\nmsgstring\n", "4: msgstr should"},
        {"msgid \"Yes\"\n" FORM(0, "Sì"), "4: msgstr should"},
        {"msgid \"Yes\"\n<<<<<<< HEAD\nmsgstr \"Sì\"\n", "4: a line should begin"},
        {ENTRY("Yes", "\"Sì\""), "4: more follows"},
        {ENTRY("Yes", "S\\0"), "4: a backslash"},
        {ENTRY("Yes", "S\xEC"), "4: this text is not in"},
        {ENTRY("Yes", "\\355\\240\\200"), "4: this text is not in"},
        {ENTRY("Yes", "\\033[2J"), "4: the translation holds a control"},
        {ENTRY("Play", "Suona"), "4: this text is translated on line 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_begins(speak(label_format("%s%s\n%s", GOOD, cases[i][0], ENTRY("No", "Mai")).text),
                      cases[i][1]);
        assert_string_equal(tr("Yes"), "Yes");
        assert_string_equal(tr("Play"), "Gioca");
        assert_string_equal(tr("No"), "Mai");
    }
}

static void directives_must_be_those_of_the_english(void **state)
{
    (void)state;
    static const struct {
        const char *english, *translation;
        bool sound;
    } cases[] = {
        {"%s has %d", "%2$d a %1$s", true},
        {"%s", "%1$s, %1$s", true},
        {"%d%%", "%d %%", true},
        {"+20% damage", "+20 % Schaden", true},
        {"%.*s!", "¡%.*s!", true},
        {"%d", "%n", false},
        {"%d", "%d%n", false},
        {"%d", "%999999d", false},
        {"%d", "%s", false},
        {"%d", "%lld", false},
        {"%d", "%*d", false},
        {"%d", "%d %d", false},
        {"%d", "%d %", false},
        {"%d", "%0$d", false},
        {"%d", "%01$d", false},
        {"%d", "%99999999999$d", false},
        {"%d", "many", false},
        {"%s has %d", "%2$d", false},
        {"%s has %d", "%d a %s", false},
        {"%s has %d", "%1$s %d", false},
        {"%s has %d", "%1$s %1$d", false},
        {"%.*s!", "%1$.*s", false},
        {"%.3s", "%s", false},
        {"Play", "%s", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *heard =
            speak(label_format(ENTRY("%s", "%s"), cases[i].english, cases[i].translation).text);
        assert_string_equal(label_format("%.2s", heard).text, cases[i].sound ? "" : "2:");
        assert_string_equal(tr(cases[i].english),
                            cases[i].sound ? cases[i].translation : cases[i].english);
    }
}

static void plurals_follow_the_rule_and_may_drop_their_number(void **state)
{
    (void)state;
    assert_string_equal(
        speak(HEADER("Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
                     "(n%100<10 || n%100>=20) ? 1 : 2);")
                  COINS(FORM(0, "moneta") FORM(1, "%d monety") FORM(2, "%d monet"))),
        "");
    assert_string_equal(coins(1).text, "moneta");
    assert_string_equal(coins(22).text, "22 monety");
    assert_string_equal(coins(-2).text, "-2 monety");
    assert_string_equal(coins(112).text, "112 monet");
    assert_string_equal(tr_n("%d coin", "%d pennies", 5), "%d pennies");

    assert_begins(speak(COINS(FORM(0, "%d moneta") FORM(1, "%s monete"))), "3: argument 1 is %d");
    assert_string_equal(coins(1).text, "1 moneta");
    assert_string_equal(coins(2).text, "2 coins");
    assert_begins(speak(COINS(FORM(0, "%d枚"))), "3: Plural-Forms in the header asks for 2");

    /* Alone, it is given no number. */
    speak("msgid \"A coin\"\nmsgid_plural \"%d coins\"\n" FORM(0, "%d moneta") FORM(1, "%d"));
    assert_string_equal(tr("A coin"), "A coin");
}

static void a_bad_plural_rule_leaves_plurals_in_english(void **state)
{
    (void)state;
    static const char *const rules[] = {"n%0", "1/(n-7)", "n", "(n!=1", "n!=1 1", "n?1", "x", " "};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        assert_begins(speak(label_format(HEADER("Plural-Forms: nplurals=2; plural=%s;") "%s",
                                         rules[i], GOOD COINS(FORM(0, "a") FORM(1, "b")))
                                .text),
                      "2: Plural-Forms must");
        assert_string_equal(coins(1).text, "1 coin");
        assert_string_equal(tr("Play"), "Gioca");
    }
    speak(HEADER("Plural-Forms: nplurals=2; plural=n/500;") COINS(FORM(0, "a") FORM(1, "b")));
    assert_string_equal(coins(9000).text, "9000 coins");
    assert_int_equal(plural_form("9 - 4 - 2 * 2 + (0 || n <= 3 == 1)", 3), 2);

    enum { DEEP = 1000000 };
    char *deep = memory_zeroed(DEEP + 1);
    assert_int_equal(plural_form(memset(deep, '(', DEEP), 1), -1);
    assert_int_equal(plural_form(memset(deep, '!', DEEP), 1), -1);
    free(deep);
}

static void what_is_too_large_is_refused(void **state)
{
    (void)state;
    char *text = memory_zeroed(PO_MOST_BYTES + 2);
    char *end = stpcpy(text, GOOD "msgid \"Yes\"\nmsgstr \"");
    memset(end, 'a', PO_TEXT_SIZE);
    end[PO_TEXT_SIZE] = '"';
    assert_begins(speak(text), "4: this text is longer than 2,000");
    assert_string_equal(tr("Play"), "Gioca");
    memset(end, '\n', (size_t)(text + PO_MOST_BYTES + 1 - end));
    assert_begins(speak(text), "0: ");
    assert_string_equal(tr("Play"), "Play");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contexts_part_senses_and_the_rest_is_english),
        cmocka_unit_test(it_reads_however_it_was_saved),
        cmocka_unit_test(a_fuzzy_entry_is_not_used),
        cmocka_unit_test(a_broken_entry_is_named_and_spoils_no_other),
        cmocka_unit_test(directives_must_be_those_of_the_english),
        cmocka_unit_test(plurals_follow_the_rule_and_may_drop_their_number),
        cmocka_unit_test(a_bad_plural_rule_leaves_plurals_in_english),
        cmocka_unit_test(what_is_too_large_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
