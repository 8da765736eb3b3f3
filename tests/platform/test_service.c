#include <stdlib.h>
#include <unistd.h>

#include "platform/system/monotonic.h"
#include "platform/system/service.h"
#include "scratch.h"
#include "testing.h"

#define FIRST_US (100 * MICROS_PER_SECOND)
#define HEALTHY_US (FIRST_US + 10 * MICROS_PER_SECOND)

static bool marks_at(Service *service, int64_t now_us)
{
    service_note_stored(service, now_us);
    return unlink(path_join(getenv("RUNTIME_DIRECTORY"), "healthy").text) == 0;
}

static void it_is_healthy_ten_seconds_after_it_first_stored_and_says_so_once(void **state)
{
    (void)state;
    Path scratch = scratch_make();
    setenv("RUNTIME_DIRECTORY", scratch.text, 1);
    Service service = service_open();
    assert_false(marks_at(&service, FIRST_US));
    assert_false(marks_at(&service, HEALTHY_US - 1));
    assert_true(marks_at(&service, HEALTHY_US));
    assert_false(marks_at(&service, HEALTHY_US + 1));
    service_close(&service);

    /* A cabinet that keeps crashing gets no credit for its earlier runs. */
    service = service_open();
    assert_false(marks_at(&service, HEALTHY_US + 2));
    service_close(&service);
    scratch_remove(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_healthy_ten_seconds_after_it_first_stored_and_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
