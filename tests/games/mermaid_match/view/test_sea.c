#include "testing.h"

#include <stdlib.h>

#include "games/mermaid_match/view/sea.h"
#include "gfx/easel.h"
#include "gfx/gpu/batcher.h"

static const struct {
    int width, height;
} PANELS[] = {{800, 480}, {480, 800}, {1920, 1080}, {1280, 400}};

static Easel painted_sea(int panel)
{
    Error error;
    Viewport viewport = viewport_make(PANELS[panel].width, PANELS[panel].height, 0, 0);
    ArtCache *art = art_cache_create(path_data_dir().text, viewport.scale, LOAD_AT_ONCE);
    art_cache_want(art, (const char *[]){"mermaid-match/play"}, 1);
    Easel easel = {viewport, art, canvas_create(art, path_data_dir().text, &error),
                   painter_create()};
    easel_begin(&easel);
    Rect screen = canvas_bounds(easel.canvas);
    mermaid_draw_sea(easel.canvas, screen, 0);
    easel_paint(&easel);
    return easel;
}

static int green_at(Easel *easel, int x, int y)
{
    return (int)(easel_pixel(easel, x, y) >> 8 & 0xFF);
}

/* The colours at which the pictures end are written in the code as well. */
static void no_seam_crosses_the_water(void **state)
{
    (void)state;
    const int visible_step = 4;
    for (int panel = 0; panel < COUNT_OF(PANELS); panel++) {
        Easel easel = painted_sea(panel);
        int width = PANELS[panel].width, height = PANELS[panel].height;
        for (int y = height / 8; y < height * 7 / 8; y++) {
            int steps = 0;
            for (int x = 0; x < width; x++)
                steps += abs(green_at(&easel, x, y) - green_at(&easel, x, y - 1)) >= visible_step;
            assert_in_range(steps, 0, width * 3 / 4);
        }
        easel_close(&easel);
    }
}

static void the_sea_is_shaded_little_more_than_once(void **state)
{
    (void)state;
    Batcher *batcher = batcher_create();
    for (int panel = 0; panel < COUNT_OF(PANELS); panel++) {
        Easel easel = painted_sea(panel);
        assert_int_equal(canvas_report(easel.canvas).missing_sprites, 0);
        assert_true(batcher_build(batcher, canvas_list(easel.canvas)).screens_shaded < 1.35f);
        easel_close(&easel);
    }
    batcher_destroy(batcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seam_crosses_the_water),
        cmocka_unit_test(the_sea_is_shaded_little_more_than_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
