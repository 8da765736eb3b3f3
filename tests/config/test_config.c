#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "config/config.h"
#include "config/currency.h"
#include "config/print.h"
#include "scratch.h"
#include "testing.h"

#define ETC "etc/spudcade/spudcade.ini"
#define BOOT "boot/firmware/spudcade.ini"

typedef struct {
    Path root, presets;
    const char *sets[2];
    ConfigSources sources;
    Config *config;
} Machine;

static int set_up(void **state)
{
    Machine *machine = calloc(1, sizeof *machine);
    machine->root = scratch_make();
    machine->presets = path_join(machine->root.text, "presets");
    machine->sources = (ConfigSources){.sets = machine->sets, .root = machine->root.text};
    *state = machine;
    return 0;
}

static int tear_down(void **state)
{
    Machine *machine = *state;
    config_free(machine->config);
    scratch_remove(&machine->root);
    free(machine);
    return 0;
}

/* Starts afresh, with this as the main file. */
static const Settings *load(Machine *machine, const char *text)
{
    static const char *const games[] = {"chips", "wedges", "hash-browns"};
    ConfigSchema schema = {games, COUNT_OF(games), machine->presets.text, NULL};
    scratch_write(&machine->root, ETC, text);
    config_free(machine->config);
    machine->config = config_load(&schema, &machine->sources);
    return config_settings(machine->config);
}

static void edit(Machine *machine, const char *text)
{
    scratch_write(&machine->root, ETC, text);
    config_reload(machine->config);
}

static Label value_of(const Machine *machine, const char *name)
{
    Label value = {""};
    assert_true(config_value(machine->config, name, value.text, sizeof value.text));
    return value;
}

static void change(Machine *machine, const char *name, const char *value)
{
    Error error;
    assert_true(config_change(machine->config, name, value, &error));
}

/* The only problem, from its line number on. */
static const char *problem(const Machine *machine)
{
    const Problems *problems = config_problems(machine->config);
    assert_int_equal(problems->count, 1);
    return strchr(problems->lines[0], ':') + 1;
}

static void each_layer_beats_the_one_before(void **state)
{
    Machine *machine = *state;
    assert_int_equal(load(machine, "")->audio.volume, 80);
    scratch_write(&machine->root, "presets/venues/bar.ini", "[audio]\nvolume=1\nmono=yes");
    assert_int_equal(load(machine, "[cabinet]\nvenue=BAR")->audio.volume, 1);
    const char *text = "[audio]\nvolume=2\n[cabinet]\nvenue=bar";
    assert_int_equal(load(machine, text)->audio.volume, 2);
    scratch_write(&machine->root, "etc/spudcade/conf.d/20-b.ini", "[audio]\nvolume=4");
    scratch_write(&machine->root, "etc/spudcade/conf.d/10-a.ini", "[audio]\nvolume=3");
    assert_int_equal(load(machine, text)->audio.volume, 4);
    Path boot = scratch_write(&machine->root, BOOT, "[audio]\n\nvolume=5");
    const Settings *settings = load(machine, text);
    assert_int_equal(settings->audio.volume, 5);
    Path origin;
    config_origin(machine->config, "audio.volume", origin.text, sizeof origin.text);
    assert_string_equal(origin.text, label_format("%s:3", boot.text).text);
    change(machine, "audio.volume", "6");
    assert_int_equal(settings->audio.volume, 6);

    machine->sets[machine->sources.set_count++] = "Audio.Volume=7";
    settings = load(machine, text);
    change(machine, "audio.volume", "6");
    assert_int_equal(settings->audio.volume, 7);
    assert_true(settings->audio.mono);
}

static void a_menu_change_lasts_until_a_file_changes_that_key(void **state)
{
    Machine *machine = *state;
    const Settings *settings = load(machine, "[audio]\nvolume=50");
    change(machine, "audio.volume", "20");
    change(machine, "audio.mono", "yes");
    edit(machine, "# tidied\n[audio]\nVolume = 50%\nmusic_volume=10");
    assert_int_equal(settings->audio.volume, 20);
    edit(machine, "\1\2\3\4\5\6\7\1\2\3");
    assert_int_equal(settings->audio.volume, 20);
    edit(machine, "[audio]\nvolume=60");
    assert_int_equal(settings->audio.volume, 60);
    edit(machine, "[audio]\nvolume=50");
    assert_int_equal(settings->audio.volume, 50);
    assert_true(settings->audio.mono);
    config_undo_change(machine->config, NULL);
    assert_false(settings->audio.mono);
}

static void a_bad_value_keeps_the_layer_below(void **state)
{
    Machine *machine = *state;
    scratch_write(&machine->root, BOOT, "[audio]\nvolume=loud\nmono=on");
    const Settings *settings = load(machine, "[audio]\nvolume=30");
    assert_int_equal(settings->audio.volume, 30);
    assert_true(settings->audio.mono);
    assert_string_equal(problem(machine),
                        "2: volume must be a percentage from 0 to 100, not 'loud'");
}

static void mistakes_name_what_was_meant(void **state)
{
    static const char *const cases[][2] = {
        {"[audio]\nvolme=1", "2: unknown key 'volme' in [audio]; the nearest is 'volume'"},
        {"[cabinet]\nidle=9", "2: unknown key 'idle' in [cabinet]; the nearest is 'idle_seconds'"},
        {"[dispaly]\nmargin=1\nrotation=0",
         "1: unknown section [dispaly]; the nearest is [display]"},
        {"[wedges]\ncredits=2", "1: unknown section [wedges]; the nearest is [game.wedges]"},
        {"[audio]\nrotation=90", "2: 'rotation' belongs under [display]"},
        {"mode=coin", "1: 'mode' belongs under [credits]"},
        {"[display]\nrotation=45", "2: rotation must be 0, 90, 180 or 270, not '45'"},
        {"[cabinet]\ngames=chips,mash",
         "2: games: there is no game 'mash'; choose from chips, wedges or hash-browns"},
        {"[cabinet]\nvenue=pub", "2: venue must be none or bar, not 'pub'"},
        {"[service]\npin=12x4", "2: pin must be none, or 4 to 8 digits"},
        {"[hours]\nmonday=9-5",
         "2: monday: 9-5 could mean two things; use the 24-hour clock, as 09:00-17:00"},
    };
    Machine *machine = *state;
    scratch_write(&machine->root, "presets/venues/bar.ini", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(machine, cases[i][0]);
        assert_string_equal(problem(machine), cases[i][1]);
    }
}

static void a_file_that_notepad_misnamed_is_pointed_out(void **state)
{
    Machine *machine = *state;
    scratch_write(&machine->root, BOOT ".txt", "[audio]\nvolume=5");
    assert_int_equal(load(machine, "")->audio.volume, 80);
    assert_string_equal(problem(machine), " is not read; take the .txt off its name");
}

static void values_are_read_as_people_type_them(void **state)
{
    static const char *const cases[][4] = {
        {"audio", "volume", "55 %;half", "55"},
        {"audio", "mono", "ON", "yes"},
        {"attract", "sound", "Every 4", "4"},
        {"attract", "sound", "no", "off"},
        {"cabinet", "games", "Wedges; chips, wedges", "wedges, chips"},
        {"credits", "price", "$1", "1.00"},
        {"credits", "bonus", "5,00:15,2,00:5", "2.00:5, 5.00:15"},
        {"display", "mode", "1920 X 1080 @ 60Hz", "1920x1080@60"},
        {"display", "connector", "hdmi-a-1", "HDMI-A-1"},
        {"touch", "calibration", "-1,02 0 1,01 0 1 0", "-1.02 0 1.01 0 1 0"},
        {"touch", "calibration", "0,1,0,1,0,0", "0 1 0 1 0 0"},
        {"buttons", "a", "key_a,btn_south@Pad", "KEY_A, BTN_SOUTH@Pad"},
        {"hours", "monday", "9.30am to 12pm; 6 PM – 2am", "09:30-12:00, 18:00-02:00"},
        {"hours", "sunday", "Closed", "closed"},
        {"hours", "friday", "00:00-24:00", "always"},
        {"service", "pin", "0042", "0042"},
    };
    Machine *machine = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(machine, label_format("[%s]\n%s = %s", cases[i][0], cases[i][1], cases[i][2]).text);
        assert_int_equal(config_problems(machine->config)->count, 0);
        assert_string_equal(
            value_of(machine, label_format("%s.%s", cases[i][0], cases[i][1]).text).text,
            cases[i][3]);
    }
}

static void amounts_follow_the_currency_wherever_it_is_set(void **state)
{
    Machine *machine = *state;
    assert_int_equal(load(machine, "[credits]\nprice=100\ncurrency=jpy")->credits.pricing.price,
                     100);
    assert_int_equal(load(machine, "[credits]\nprice=0,5 €\ncurrency=EUR")->credits.pricing.price,
                     50);
    load(machine, "[credits]\nprice=£1");
    assert_string_equal(problem(machine),
                        "2: price must be an amount from 0.01 to 10000.00 USD, not '£1'");

    static const char *const shown[][2] = {{"GBP", "£1.05"},
                                           {"CHF", "1.05 CHF"},
                                           {"¥", "¥105"},
                                           {"KWD", "0.105 KWD"},
                                           {"tokens", "105 tokens"}};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        char text[CURRENCY_TEXT_SIZE];
        currency_format(shown[i][0], 105, text, sizeof text);
        assert_string_equal(text, shown[i][1]);
    }
}

static const char *const BAD_PRICINGS[] = {
    "[credits]\nmode=coins",         "[credits]\nmode coin",
    "[credits]\nmdoe=coin",          "[credit]\nmode=coin",
    "[cabinet]\nmode=coin",          "[credits]\nmode=coin\ncoin1=0.10\nprice=0",
    "[credits]\nmode=coin\nprise=2", "[credits]\nmode=coin\nbonus=2.00",
};

static void bad_pricing_with_none_before_is_out_of_order(void **state)
{
    for (int i = 0; i < COUNT_OF(BAD_PRICINGS); i++) {
        const Settings *settings = load(*state, "");
        edit(*state, BAD_PRICINGS[i]);
        assert_true(settings->credits.out_of_order);
        assert_int_equal(settings->credits.pricing.mode, CREDITS_COIN);
    }
    assert_false(load(*state, "[credits]\nmode=free\nprice=x")->credits.out_of_order);
    assert_false(load(*state, "[credits]\nmode=coin\nmax=x")->credits.out_of_order);
}

static void bad_pricing_keeps_the_last_good_one_whole(void **state)
{
    const Settings *settings = load(*state, "[credits]\nmode=coin\nprice=0.75\ncoin1=0.05");
    Pricing good = settings->credits.pricing;
    for (int i = 0; i <= COUNT_OF(BAD_PRICINGS); i++) {
        edit(*state, i < COUNT_OF(BAD_PRICINGS) ? BAD_PRICINGS[i] : "{\\rtf1 mode=coin}");
        assert_false(settings->credits.out_of_order);
        assert_memory_equal(&settings->credits.pricing, &good, sizeof good);
    }
}

static void the_service_menu_can_mend_bad_pricing(void **state)
{
    const Settings *settings = load(*state, "[credits]\nmode=coin\nprice=cheap");
    change(*state, "credits.price", "1.00");
    assert_false(settings->credits.out_of_order);
    assert_int_equal(settings->credits.pricing.price, 100);
}

static void stepping_stays_on_round_values_and_in_range(void **state)
{
    Machine *machine = *state;
    const Settings *settings = load(machine, "[audio]\nvolume=93");
    assert_true(config_step(machine->config, "audio.volume", 1));
    assert_int_equal(settings->audio.volume, 95);
    assert_true(config_step(machine->config, "audio.volume", 1));
    assert_false(config_step(machine->config, "audio.volume", 1));
    assert_true(config_step(machine->config, "display.rotation", -1));
    assert_int_equal(settings->display.rotation, 270);
    assert_true(config_step(machine->config, "credits.price", -1));
    assert_int_equal(settings->credits.pricing.price, 45);
    assert_true(config_step(machine->config, "game.wedges.credits", 1));
    assert_int_equal(settings->game[1].credits, 2);
    assert_int_equal(settings->game[0].credits, 1);
    assert_false(config_step(machine->config, "cabinet.name", 1));
}

static void what_is_printed_reads_back_the_same(void **state)
{
    static const char *const names[] = {"=1+1", "\";--", "%s%n",           "a ; b",
                                        "'x'",  "# 1",   "say \"hi\" #now"};
    Machine *machine = *state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Settings *settings =
            load(machine, "[credits]\nmode=coin\nbonus=2:5\n[hours]\nmonday=20:00-24:00");
        change(machine, "cabinet.name", names[i]);
        Settings before = *settings;
        char *text = NULL;
        size_t size = 0;
        FILE *stream = open_memstream(&text, &size);
        config_print(machine->config, i % 2, stream);
        fclose(stream);
        settings = load(machine, text);
        free(text);
        before.generation = settings->generation;
        assert_string_equal(settings->cabinet.name, names[i]);
        assert_memory_equal(settings, &before, sizeof before);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_layer_beats_the_one_before),
        TEST(a_menu_change_lasts_until_a_file_changes_that_key),
        TEST(a_bad_value_keeps_the_layer_below),
        TEST(mistakes_name_what_was_meant),
        TEST(a_file_that_notepad_misnamed_is_pointed_out),
        TEST(values_are_read_as_people_type_them),
        TEST(amounts_follow_the_currency_wherever_it_is_set),
        TEST(bad_pricing_with_none_before_is_out_of_order),
        TEST(bad_pricing_keeps_the_last_good_one_whole),
        TEST(the_service_menu_can_mend_bad_pricing),
        TEST(stepping_stays_on_round_values_and_in_range),
        TEST(what_is_printed_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
