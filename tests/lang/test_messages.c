/* Finding the format of a finished English message, and saying it in another language. */
#include <string.h>

#include "base/random.h"
#include "lang/message.h"
#include "lang/speaking.h"

#define ENTRY(english, translation)                                                                \
    "msgctxt \"message\"\nmsgid \"" english "\"\nmsgstr \"" translation "\"\n\n"

// clang-format off
static const char CATALOG[] =
    ENTRY("%s: %s", "%s : %s")
    ENTRY("%s: %s -> %s (%s)", "%4$s : %1$s, da %2$s a %3$s")
    ENTRY("service menu", "menu di servizio")
    ENTRY("The coin%d switch is jammed.", "Inceppato: coin%d.")
    ENTRY("No sound: %s", "Silenzio (%s)")
    ENTRY("%s has stopped taking sound", "tace %s")
    ENTRY("join %.12s", "entra in %.12s")
    ENTRY("%d%% of %lld", "su %2$lld, %1$d%%")
    ENTRY("%s", "<%s>")
    "msgid \"Play\"\nmsgstr \"Gioca\"\n";
// clang-format on

static void a_message_is_translated_with_what_it_holds(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", ""},
        {"The coin6 switch is jammed.", "Inceppato: coin6."},
        {"-5% of 12345678901", "su 12345678901, -5%"},
        {"audio.volume: 80 -> 5 (service menu)", "menu di servizio : audio.volume, da 80 a 5"},
        {"No sound: hw:0 has stopped taking sound", "Silenzio (tace hw:0)"},
        {"service menu\n\nservice menu\n", "menu di servizio\n\nmenu di servizio\n"},
        /* Names, and the words of other programs, stay as they are. */
        {"join service menu", "entra in service menu"},
        {"join 100%s %n", "entra in 100%s %n"},
        {"No sound: Broken pipe", "Silenzio (Broken pipe)"},
        {"No sound: Play", "Silenzio (Play)"},
        {"join a name that is too long", "join a name that is too long"},
        {"The coins switch is jammed.", "The coins switch is jammed."},
        {"The coin6 switch is jammed. Or not.", "The coin6 switch is jammed. Or not."},
    };
    assert_string_equal(speak(CATALOG), "");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(tr_message(cases[i][0]).text, cases[i][1]);
}

/* Each format is its own translation, so any reading of any text must give that text back. */
static void nothing_is_lost_however_a_text_is_read(void **state)
{
    (void)state;
    static const char *const pieces[] = {": ", " -> ", " (", ")", "%", "7", "-", "é", "\n", "on "};
    speak(ENTRY("%s: %s", "%1$s: %2$s") ENTRY("%s -> %s (%s)", "%1$s -> %2$s (%3$s)")
              ENTRY("on %d%%%.4s", "on %1$d%%%2$.4s"));
    Random random = random_seeded(1, RANDOM_CABINET);
    for (int round = 0; round < 2000; round++) {
        char text[MESSAGE_SIZE] = "", *end = text;
        for (int i = 0; i <= round % 40; i++)
            end = stpcpy(end, pieces[random_below(&random, COUNT_OF(pieces))]);
        assert_string_equal(tr_message(text).text, text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_translated_with_what_it_holds),
        cmocka_unit_test(nothing_is_lost_however_a_text_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
