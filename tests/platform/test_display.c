/* Displays that fail, come and go. The outputs, the kernel's files, udev and the clock are fakes,
 * which the linker takes in place of the real ones. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/display/display.h"
#include "platform/display/output.h"
#include "platform/system/hotplug.h"
#include "platform/system/monotonic.h"
#include "platform/system/sysfs.h"
#include "testing.h"

typedef enum { NOTHING, GPU, CPU } Route;
typedef enum { WORKS, CANNOT_PAINT, NEVER_FLIPS } Health;

static struct {
    int64_t now_us;
    const char *connected;
    bool news;
    Health health[3];
    Route open, on_screen;
    DisplaySettings settings;
    Display *display;
    DrawList list;
} world;

int64_t monotonic_us(void)
{
    return world.now_us;
}

Hotplug *hotplug_open(const char *subsystem)
{
    (void)subsystem;
    return NULL;
}

void hotplug_close(Hotplug *hotplug)
{
    (void)hotplug;
}

bool hotplug_changed(Hotplug *hotplug)
{
    (void)hotplug;
    bool news = world.news;
    world.news = false;
    return news;
}

SysfsNames sysfs_list(const char *pattern, const char *path_format, ...)
{
    (void)path_format;
    if (!world.connected || !strstr(pattern, "card"))
        return (SysfsNames){0};
    return (SysfsNames){1, {label_format("card1-%s", world.connected)}};
}

Label sysfs_read(const char *path_format, ...)
{
    return label_format(strstr(path_format, "status") ? "connected" : "800x480");
}

static bool present(Output *output, const DrawList *list, bool whole, Error *error)
{
    (void)output, (void)list, (void)whole;
    return world.health[world.open] != CANNOT_PAINT || error_set(error, "cannot paint");
}

static bool await_frame(Output *output)
{
    (void)output;
    world.on_screen = world.health[world.open] == WORKS ? world.open : NOTHING;
    return world.on_screen != NOTHING;
}

static void close_output(Output *output)
{
    world.open = world.on_screen = NOTHING;
    free(output);
}

static Output *open_path(Route path)
{
    world.open = path;
    Output *output = memory_zeroed(sizeof *output);
    *output =
        (Output){800, 480, .present = present, .await_frame = await_frame, .close = close_output};
    return output;
}

Output *output_open_gpu(const Connector *connector, DisplayMode mode, bool smooth, Error *error)
{
    (void)connector, (void)mode, (void)smooth, (void)error;
    return open_path(GPU);
}

Output *output_open_dumb(const Connector *connector, DisplayMode mode, Error *error)
{
    (void)connector, (void)mode, (void)error;
    return open_path(CPU);
}

Output *output_open_surface(DisplayMode mode, Error *error)
{
    (void)mode, (void)error;
    return open_path(CPU);
}

static int set_up(void **state)
{
    (void)state;
    memset(&world, 0, sizeof world);
    world.connected = "HDMI-A-1";
    world.settings.renderer = RENDERER_GPU;
    world.display = display_create(&world.settings, false);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    display_destroy(world.display);
    return 0;
}

/* Returns what has painted the screen by the end. */
static Route run(int seconds)
{
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        world.now_us += MICROS_PER_SECOND / TICKS_PER_SECOND;
        display_await_frame(world.display);
        display_tend(world.display);
        world.list.width++; /* so that no frame is like the last */
        display_show(world.display, &world.list);
    }
    return world.on_screen;
}

static void a_gpu_that_cannot_paint_gives_way_to_the_cpu(void **state)
{
    (void)state;
    world.health[GPU] = CANNOT_PAINT;
    assert_int_equal(run(5), CPU);
    assert_string_equal(display_fault(world.display), "");
    assert_int_equal(run(100), CPU);
}

static void so_does_one_whose_frames_never_arrive_until_the_settings_change(void **state)
{
    (void)state;
    world.health[GPU] = NEVER_FLIPS;
    assert_int_equal(run(5), CPU);
    world.health[GPU] = WORKS;
    world.settings.mode = (DisplayMode){800, 480, 0};
    assert_int_equal(run(1), GPU);
}

static Route stumble(int seconds_after)
{
    world.health[GPU] = NEVER_FLIPS;
    assert_int_equal(run(1), NOTHING);
    world.health[GPU] = WORKS;
    return run(seconds_after);
}

static void rare_stumbles_are_forgiven_and_frequent_ones_are_not(void **state)
{
    (void)state;
    for (int i = 0; i < 3; i++)
        assert_int_equal(stumble(70), GPU);
    assert_int_equal(stumble(10), GPU);
    assert_int_equal(stumble(10), CPU);
}

static void the_gpu_is_tried_again_if_the_cpu_does_no_better(void **state)
{
    (void)state;
    world.health[GPU] = world.health[CPU] = NEVER_FLIPS;
    assert_int_equal(run(5), NOTHING);
    world.health[GPU] = WORKS;
    assert_int_equal(run(20), GPU);
}

static void a_television_that_wakes_late_is_news_for_the_sound(void **state)
{
    (void)state;
    world.connected = NULL;
    run(3);
    assert_false(display_take_change(world.display));
    assert_int_equal(display_hdmi_socket(world.display), 0);
    world.connected = "HDMI-A-2";
    assert_int_equal(run(2), GPU);
    assert_true(display_take_change(world.display));
    assert_int_equal(display_hdmi_socket(world.display), 2);
    run(2);
    assert_false(display_take_change(world.display));
    world.news = true; /* It seemed connected in standby, and has now woken. */
    run(1);
    assert_true(display_take_change(world.display));
}

#define WITH_DISPLAY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DISPLAY(a_gpu_that_cannot_paint_gives_way_to_the_cpu),
        WITH_DISPLAY(so_does_one_whose_frames_never_arrive_until_the_settings_change),
        WITH_DISPLAY(rare_stumbles_are_forgiven_and_frequent_ones_are_not),
        WITH_DISPLAY(the_gpu_is_tried_again_if_the_cpu_does_no_better),
        WITH_DISPLAY(a_television_that_wakes_late_is_news_for_the_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
