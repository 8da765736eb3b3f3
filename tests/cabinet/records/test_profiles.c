#include <string.h>

#include "cabinet/records/rig.h"
#include "testing.h"

static void set_progress(Rig *rig, const char *text)
{
    profiles_set_progress(&rig->records->profiles, WEDGES, (Blob){text, strlen(text) + 1});
}

static const char *progress(const Rig *rig)
{
    Blob blob = profiles_progress(&rig->records->profiles, WEDGES);
    return blob.size > 0 ? blob.bytes : "";
}

static void progress_belongs_to_whoever_is_signed_in(void **state)
{
    Rig *rig = *state;
    set_progress(rig, "house");
    assert_int_equal(profiles_create(&rig->records->profiles, "AMY", 42), SIGN_IN_DONE);
    assert_string_equal(progress(rig), "");
    set_progress(rig, "amy");
    assert_int_equal(profiles_create(&rig->records->profiles, "AMY", 7), SIGN_IN_DONE);
    set_progress(rig, "other amy");
    rig_restart(rig);
    Profiles *profiles = &rig->records->profiles;
    assert_null(profiles_initials(profiles));
    assert_string_equal(progress(rig), "house");
    assert_int_equal(profiles_sign_in(profiles, "AMY", 42), SIGN_IN_DONE);
    assert_string_equal(progress(rig), "amy");
    assert_int_equal(profiles_progress(profiles, CHIPS).size, 0);
    assert_int_equal(profiles_create(profiles, "A55", 1), SIGN_IN_BLOCKED);
}

static void there_are_five_tries_a_minute_by_either_door(void **state)
{
    Rig *rig = *state;
    Profiles *profiles = &rig->records->profiles;
    profiles_create(profiles, "AMY", 42);
    profiles_sign_out(profiles);
    rig_pass(rig, 60000);
    for (int code = 0; code < 5; code++) {
        assert_int_equal(profiles_sign_in(profiles, "AMY", code), SIGN_IN_UNKNOWN);
        rig_pass(rig, 2000);
    }
    assert_int_equal(profiles_sign_in(profiles, "AMY", 42), SIGN_IN_WAIT);
    assert_int_equal(profiles_create(profiles, "AMY", 42), SIGN_IN_WAIT);
    assert_int_equal(profiles_wait_seconds(profiles), 50);
    rig_pass(rig, 50000);
    assert_int_equal(profiles_sign_in(profiles, "AMY", 42), SIGN_IN_DONE);
}

static void the_operator_can_reset_and_delete(void **state)
{
    Rig *rig = *state;
    Profiles *profiles = &rig->records->profiles;
    set_progress(rig, "house");
    profiles_create(profiles, "AMY", 42);
    set_progress(rig, "amy");
    records_drain(rig->records);
    profiles_delete(profiles, profiles->current);
    assert_string_equal(progress(rig), "house");
    profiles_create(profiles, "BOB", 1);
    profiles_reset(profiles, PROFILE_HOUSE);
    rig_restart(rig);
    assert_string_equal(progress(rig), "");
    assert_int_equal(profiles_sign_in(&rig->records->profiles, "AMY", 42), SIGN_IN_UNKNOWN);
    assert_int_equal(profiles_sign_in(&rig->records->profiles, "BOB", 1), SIGN_IN_DONE);
    assert_string_equal(progress(rig), "");
}

static void when_full_only_an_abandoned_profile_gives_way(void **state)
{
    Rig *rig = *state;
    Profiles *profiles = &rig->records->profiles;
    for (int code = 0; code < PROFILES_MAX; code++) {
        assert_int_equal(profiles_create(profiles, "AMY", code), SIGN_IN_DONE);
        set_progress(rig, "some");
        rig_pass(rig, 15000);
    }
    assert_int_equal(profiles_create(profiles, "NEW", 1), SIGN_IN_FULL);
    rig_pass(rig, INT64_C(181) * 86400000);
    assert_int_equal(profiles_sign_in(profiles, "AMY", 0), SIGN_IN_DONE);
    assert_int_equal(profiles_create(profiles, "NEW", 1), SIGN_IN_DONE);
    assert_int_equal(profiles_sign_in(profiles, "AMY", 0), SIGN_IN_DONE);
    assert_int_equal(profiles_sign_in(profiles, "AMY", 1), SIGN_IN_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(progress_belongs_to_whoever_is_signed_in),
        RIG_TEST(there_are_five_tries_a_minute_by_either_door),
        RIG_TEST(the_operator_can_reset_and_delete),
        RIG_TEST(when_full_only_an_abandoned_profile_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
