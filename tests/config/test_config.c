#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "config/config.h"
#include "config/currency.h"
#include "config/machine.h"
#include "config/print.h"
#include "scratch.h"
#include "testing.h"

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
    edit(machine, "");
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
         "2: monday: that could mean two things; write 9:00am-5:00pm or 9:00am-5:00am"},
        {"[hours]\nmonday=9:00-5:00",
         "2: monday: that could mean two things; write 9:00am-5:00pm or 9:00am-5:00am"},
        {"[hours]\nmonday=11:00-10:00",
         "2: monday: that could mean two things; write 11:00am-10:00pm or 11:00am-10:00am"},
        {"[hours]\nmonday=9-12, 1-5:30",
         "2: monday: that could mean two things; write 1:00pm-5:30pm or 1:00am-5:30am"},
    };
    Machine *machine = *state;
    scratch_write(&machine->root, "presets/venues/bar.ini", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(machine, cases[i][0]);
        assert_string_equal(problem(machine), cases[i][1]);
    }
}

static void drop_ins_past_the_limit_are_named_and_not_obeyed(void **state)
{
    Machine *machine = *state;
    for (int i = 1; i <= 61; i++)
        scratch_write(&machine->root, label_format("etc/spudcade/conf.d/%02d.ini", i).text,
                      label_format("[audio]\nvolume=%d", i).text);
    assert_int_equal(load(machine, "")->audio.volume, 60);
    assert_int_equal(config_problems(machine->config)->count, 1);
    assert_non_null(strstr(config_problems(machine->config)->lines[0],
                           "61.ini: is not read; it is over the limit of 60 files"));
}

static void a_misnamed_file_is_pointed_out(void **state)
{
    static const char *const cases[][2] = {
        {BOOT ".txt", "spudcade.ini"},
        {"boot/firmware/spudcade (1).ini", "spudcade.ini"},
        {"boot/firmware/Copy of spudcade.ini", "spudcade.ini"},
        {"boot/firmware/spudcade.ini.ini", "spudcade.ini"},
        {"boot/firmware/spudcade.txt", "spudcade.ini"},
        {"boot/spudcad.ini", "spudcade.ini"},
        {"etc/spudcade/spudcade.conf", "spudcade.ini in place of the present one, or delete it"},
        {"etc/spudcade/conf.d/10-quiet", "10-quiet.ini"},
        {"etc/spudcade/conf.d/quiet.ini.txt", "quiet.ini"},
    };
    static const char *const innocent[] = {
        "boot/firmware/._spudcade.ini", "boot/firmware/config.txt", "boot/spudcade_1.0_arm64.deb",
        ETC ".dpkg-dist", "etc/spudcade/conf.d/quiet.ini~"};
    Machine *machine = *state;
    for (int i = 0; i < COUNT_OF(innocent); i++)
        scratch_write(&machine->root, innocent[i], "[credits]\nmode=coin");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path path = scratch_write(&machine->root, cases[i][0], "[audio]\nvolume=5");
        const Settings *settings = load(machine, "");
        assert_int_equal(settings->audio.volume, 80);
        assert_int_equal(settings->credits.pricing.mode, CREDITS_FREE);
        assert_int_equal(config_problems(machine->config)->count, 1);
        const char *said = config_problems(machine->config)->lines[0];
        assert_memory_equal(said, path.text, strlen(path.text));
        assert_string_equal(said + strlen(path.text),
                            label_format(": is not read; rename it to %s", cases[i][1]).text);
        assert_int_equal(remove(path.text), 0);
    }
}

static void a_key_with_two_values_in_one_file_names_both_lines(void **state)
{
    Machine *machine = *state;
    load(machine, "[audio]\nvolume=5\nmono=on\n[audio]\nvolume=6\nmono=yes");
    assert_string_equal(
        problem(machine),
        "5: 'volume' has one value on line 2 and another on line 5; delete one of them");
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
        {"credits", "inhibit", "/sys/class/leds/ coins", "coins"},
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

static void hours_mean_what_was_written(void **state)
{
    static const char *const cases[][2] = {
        {"5-11pm", "17:00-23:00"},       {"6:00-11:00 pm", "18:00-23:00"},
        {"9-5pm", "09:00-17:00"},        {"11-2am", "23:00-02:00"},
        {"10-10pm", "10:00-22:00"},      {"12-5 p.m.", "12:00-17:00"},
        {"10-12pm", "10:00-12:00"},      {"6-midnight", "18:00-24:00"},
        {"11am-2", "11:00-14:00"},       {"6pm-2", "18:00-02:00"},
        {"6pm-11", "18:00-23:00"},       {"noon till 12", "12:00-24:00"},
        {"09:00-11pm", "09:00-23:00"},   {"11am-02:00", "11:00-02:00"},
        {"18-2", "18:00-02:00"},         {"10:00-02:00", "10:00-02:00"},
        {"9-12", "09:00-12:00"},         {"7-22", "07:00-22:00"},
        {"9h30-18h", "09:30-18:00"},     {"0900-1700", "09:00-17:00"},
        {"11am-10am", "11:00am-10:00am"}};
    Machine *machine = *state;
    load(machine, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int form = 0; form < 2; form++) {
            change(machine, "hours.friday", cases[i][form]);
            assert_string_equal(value_of(machine, "hours.friday").text, cases[i][1]);
        }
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
        before.books.tax_said = before.books.venue_share_said = SAID_WELL;
        assert_string_equal(settings->cabinet.name, names[i]);
        assert_memory_equal(settings, &before, sizeof before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_layer_beats_the_one_before),
        TEST(a_menu_change_lasts_until_a_file_changes_that_key),
        TEST(a_bad_value_keeps_the_layer_below),
        TEST(mistakes_name_what_was_meant),
        TEST(drop_ins_past_the_limit_are_named_and_not_obeyed),
        TEST(a_misnamed_file_is_pointed_out),
        TEST(a_key_with_two_values_in_one_file_names_both_lines),
        TEST(values_are_read_as_people_type_them),
        TEST(hours_mean_what_was_written),
        TEST(amounts_follow_the_currency_wherever_it_is_set),
        TEST(stepping_stays_on_round_values_and_in_range),
        TEST(what_is_printed_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
