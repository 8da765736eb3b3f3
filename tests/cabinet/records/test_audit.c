#include "cabinet/records/rig.h"
#include "cabinet/records/service_credits.h"
#include "testing.h"

enum { HOUR_MS = 3600 * 1000 };

static int count_of(const Rig *rig, AuditKind kind)
{
    const Audit *audit = &rig->records->audit;
    int count = 0;
    for (int i = 0; i < audit->count; i++)
        count += audit->rows[i].kind == kind;
    return count;
}

static void a_flood_pushes_out_only_its_own_kind(void **state)
{
    Rig *rig = *state;
    Error error;
    assert_true(config_change(rig->config, "credits.price", "0.25", &error));
    assert_true(config_change(rig->config, "hours.monday", "closed", &error));
    records_add_service_credit(rig->records, GIVEN_BY_BUTTON);
    for (int i = 0; i < AUDIT_KEPT + 20; i++) {
        audit_note(&rig->records->audit, AUDIT_SETTING, "%d", i);
        audit_note(&rig->records->audit, AUDIT_STAFF_CREDIT, "%d", i);
    }
    rig_pass(rig, 16);
    rig_cut_power(rig);
    rig_start(rig);
    assert_int_equal(count_of(rig, AUDIT_SETTING), AUDIT_KEPT);
    assert_int_equal(count_of(rig, AUDIT_STAFF_CREDIT), AUDIT_KEPT);
    assert_int_equal(count_of(rig, AUDIT_GUARDED_SETTING), 2);
    assert_int_equal(count_of(rig, AUDIT_SERVICE_CREDIT), 1);
    assert_string_equal(rig->records->audit.rows[1].detail, "20");
}

static void a_deed_and_its_entry_land_or_are_lost_together(void **state)
{
    Rig *rig = *state;
    for (int lands = 0; lands <= 1; lands++) {
        records_add_service_credit(rig->records, GIVEN_BY_STAFF);
        if (lands)
            records_tick(rig->records, &rig->report);
        store_wait(rig->records->store);
        rig_cut_power(rig);
        rig_start(rig);
        assert_int_equal(rig_credits(rig), lands);
        assert_int_equal(count_of(rig, AUDIT_STAFF_CREDIT), lands);
        assert_int_equal(records_staff_credits_left(rig->records), 5 - lands);
    }
}

static void with_no_clock_the_staffs_day_is_24_hours_switched_on(void **state)
{
    Rig *rig = *state;
    rig->report.clock.trusted = false;
    rig_pass(rig, 16);
    records_add_service_credit(rig->records, GIVEN_BY_STAFF);
    rig_pass(rig, 16);
    assert_false(rig->records->audit.rows[0].trusted);
    for (int hours = 0; hours < 24; hours += 8) {
        rig_cut_power(rig);
        rig->report.clock.utc += 7 * SECONDS_PER_DAY;
        rig_start(rig);
        rig_pass(rig, 16);
        assert_int_equal(records_staff_credits_left(rig->records), 4);
        rig_pass(rig, 8 * HOUR_MS);
    }
    assert_int_equal(records_staff_credits_left(rig->records), 5);
    assert_int_equal(count_of(rig, AUDIT_CLOCK), 0);
}

static void setting_an_unset_clock_brings_no_more_credits(void **state)
{
    Rig *rig = *state;
    rig->report.clock.trusted = false;
    rig_pass(rig, 16);
    records_add_service_credit(rig->records, GIVEN_BY_STAFF);
    rig->report.clock.trusted = true;
    rig->report.clock.utc += 7 * SECONDS_PER_DAY;
    rig_pass(rig, 16);
    assert_int_equal(records_staff_credits_left(rig->records), 4);
}

static void nor_does_a_clock_that_jumps_but_a_night_switched_off_does(void **state)
{
    Rig *rig = *state;
    records_add_service_credit(rig->records, GIVEN_BY_STAFF);
    for (const int *days = (const int[]){2, -5, 0}; *days; days++) {
        rig->report.clock.utc += *days * SECONDS_PER_DAY;
        rig_pass(rig, 16);
        assert_int_equal(records_staff_credits_left(rig->records), 4);
    }
    for (int left = 4; left <= 5; left++) {
        rig_stop(rig);
        rig->report.clock.utc += 4 * SECONDS_PER_DAY;
        rig_start(rig);
        assert_int_equal(records_staff_credits_left(rig->records), left);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_flood_pushes_out_only_its_own_kind),
        RIG_TEST(a_deed_and_its_entry_land_or_are_lost_together),
        RIG_TEST(with_no_clock_the_staffs_day_is_24_hours_switched_on),
        RIG_TEST(setting_an_unset_clock_brings_no_more_credits),
        RIG_TEST(nor_does_a_clock_that_jumps_but_a_night_switched_off_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
