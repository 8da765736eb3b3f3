/* The lease on an output, against a made-up sysfs tree. tests/vm shows what the kernel makes of it.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "platform/system/outputs.h"
#include "platform/system/sysfs.h"
#include "testing.h"

static const char *const FILES[] = {"trigger", "pattern", "repeat"};
static const char LEASE[] = "1 200 1 0 0 0 0 0", DARK[] = "0 0 0 0";

typedef struct {
    char classes[32];
    Settings settings;
    Outputs outputs;
    MachineReport report;
} Bench;

static Path file_of(const Bench *bench, const char *name)
{
    return path_join(bench->classes, label_format("leds/motor/%s", name).text);
}

static void blank(const Bench *bench, const char *name)
{
    assert_int_equal(fclose(fopen(file_of(bench, name).text, "w")), 0);
}

/* Returns what has been written since the last call. */
static Label take(const Bench *bench, const char *name)
{
    Label text = sysfs_read("%s", file_of(bench, name).text);
    blank(bench, name);
    return text;
}

static int set_up(void **state)
{
    Bench *bench = *state = test_calloc(1, sizeof *bench);
    *bench = (Bench){"/tmp/spudcade-leds-XXXXXX", .settings.outputs.ticket_motor = "motor"};
    bench->outputs.classes = mkdtemp(bench->classes);
    assert_true(folder_make(file_of(bench, "").text, &(Error){""}));
    for (int i = 0; i < COUNT_OF(FILES); i++)
        blank(bench, FILES[i]);
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    for (int i = 0; i < COUNT_OF(FILES); i++)
        unlink(file_of(bench, FILES[i]).text);
    rmdir(file_of(bench, "").text);
    rmdir(path_join(bench->classes, "leds").text);
    int status = rmdir(bench->classes);
    test_free(bench);
    return status;
}

/* Returns the motor's fault. */
static const char *tick(Bench *bench, bool on, int64_t ms)
{
    outputs_drive(&bench->outputs, &bench->settings,
                  (MachineOutputs){.start_lamp = true, .ticket_motor = on}, ms * 1000);
    outputs_report(&bench->outputs, &bench->report);
    return bench->report.faults[MACHINE_FAULT_TICKET_MOTOR];
}

static void a_lease_is_renewed_only_as_time_passes(void **state)
{
    assert_string_equal(tick(*state, false, 0), "");
    assert_string_equal(take(*state, "trigger").text, "pattern");
    assert_string_equal(take(*state, "pattern").text, DARK);
    tick(*state, true, 10);
    assert_string_equal(take(*state, "pattern").text, LEASE);
    assert_string_equal(take(*state, "repeat").text, "1");
    for (int i = 0; i < 100; i++)
        tick(*state, true, 20);
    assert_string_equal(take(*state, "repeat").text, "");
    tick(*state, true, 110);
    assert_string_equal(take(*state, "repeat").text, "1");
    tick(*state, false, 111);
    assert_string_equal(take(*state, "pattern").text, DARK);
}

static void a_line_falls_at_a_stop_and_when_it_gets_a_second_use(void **state)
{
    Bench *bench = *state;
    tick(bench, true, 0);
    outputs_stop(&bench->outputs);
    assert_string_equal(take(bench, "pattern").text, DARK);
    tick(bench, true, 0);
    strcpy(bench->settings.outputs.start_lamp, "motor");
    assert_non_null(strstr(tick(bench, false, 200), "another use"));
    assert_string_equal(take(bench, "pattern").text, DARK);
    bench->settings.outputs.start_lamp[0] = '\0';
    assert_string_equal(tick(bench, false, 300), "");
}

static void without_the_trigger_it_is_a_fault_until_that_comes(void **state)
{
    unlink(file_of(*state, "pattern").text);
    assert_non_null(strstr(tick(*state, true, 0), "ticket_motor output 'motor' cannot be set"));
    blank(*state, "pattern");
    assert_string_equal(tick(*state, true, 1000), "");
    assert_string_equal(take(*state, "pattern").text, LEASE);
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_lease_is_renewed_only_as_time_passes),
        ON_BENCH(a_line_falls_at_a_stop_and_when_it_gets_a_second_use),
        ON_BENCH(without_the_trigger_it_is_a_fault_until_that_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
