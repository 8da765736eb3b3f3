/* What must hold for the frames of every game and match in play. */
#include "testing.h"

#include <stdlib.h>

#include "game/game.h"
#include "games/catalog.h"
#include "gfx/gpu/batcher.h"
#include "gfx/soft_gpu.h"
#include "gfx/trial.h"

enum { MOST_DRAW_CALLS = 12, MOST_TEXTURE_BYTES = 96 << 20, PLAY_TICKS = 900 };

static const Arguments SMALL_PANEL = {.config_files = {{"tests/scripts/empty.ini"}, 1},
                                      .overrides = {{"display.mode=480x320"}, 1}};
static const Arguments USUAL_PANEL = {.config_files = {{"tests/scripts/empty.ini"}, 1},
                                      .overrides = {{"display.mode=800x480"}, 1}};
static const Arguments LARGE_PANEL = {.config_files = {{"tests/scripts/empty.ini"}, 1},
                                      .overrides = {{"display.mode=1920x1080"}, 1}};

static const Arguments SMALL_TABLE = {
    .config_files = {{"tests/scripts/empty.ini"}, 1},
    .overrides = {{"display.mode=320x480", "display.table=yes"}, 2}};

/* Every game for one, and then every match. There is no game past the last. */
static TrialPlan plan_of(int index)
{
    GameCatalog catalog = catalog_games();
    if (index < catalog.count)
        return (TrialPlan){catalog.games[index]->core->id, 1, "casual", true};
    index -= catalog.count;
    for (int i = 0; i < catalog.count; i++) {
        if (catalog.games[i]->core->match && index-- == 0)
            return (TrialPlan){catalog.games[i]->core->id, TRIAL_MATCH, "casual", true};
    }
    return (TrialPlan){0};
}

static void open_game(Trial *trial, const Arguments *arguments, int index)
{
    TrialPlan plan = plan_of(index);
    bool on_table = plan.level == TRIAL_MATCH && arguments == &SMALL_PANEL;
    trial_open(trial, on_table ? &SMALL_TABLE : arguments, plan);
}

static void painting_damage_or_culling_equals_painting_everything(void **state)
{
    (void)state;
    for (int game = 0; plan_of(game).game; game++) {
        Trial trial;
        open_game(&trial, &SMALL_PANEL, game);
        Painter *painter = painter_create();
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            const DrawList *list = trial_step(&trial);
            if (tick % 5 == 0)
                painter_paint(painter, list);
            if (tick % 100 == 0)
                assert_true(equals_fresh_painting(painter_image(painter), list));
        }
        assert_true(culling_is_unseen(trial_step(&trial)));
        painter_destroy(painter);
        assembly_close(&trial.assembly);
    }
}

static int greatest_difference(const Image *one, const Image *other)
{
    const uint8_t *a = (const uint8_t *)one->pixels, *b = (const uint8_t *)other->pixels;
    int greatest = 0;
    for (size_t i = 0; i < image_bytes(one); i++)
        greatest = int_max(greatest, abs(a[i] - b[i]));
    return greatest;
}

static void loose_art_looks_as_paged_art_does(void **state)
{
    (void)state;
    const int rounding = 4; /* a turned sprite's samples depend on where it lies on its page */
    for (int game = 0; game < catalog_games().count; game++) {
        Trial trials[2];
        Painter *painters[] = {painter_create(), painter_create()};
        for (int i = 0; i < 2; i++) {
            open_game(&trials[i], &SMALL_PANEL, game);
            if (i == 0)
                art_cache_keep_loose(trials[i].assembly.art);
            for (int tick = 0; tick < PLAY_TICKS / 4; tick++)
                trial_step(&trials[i]);
            painter_paint(painters[i], trial_step(&trials[i]));
            assembly_close(&trials[i].assembly);
        }
        assert_in_range(greatest_difference(painter_image(painters[0]), painter_image(painters[1])),
                        0, rounding);
        painter_destroy(painters[0]);
        painter_destroy(painters[1]);
    }
}

static int longest_black_run(const Image *image)
{
    int longest = 0;
    for (int i = 0, run = 0; i < image->width * image->height; i++) {
        run = image->pixels[i] == PIXEL_BLACK ? run + 1 : 0;
        longest = int_max(longest, run);
    }
    return longest;
}

static void every_game_fills_a_long_panel(void **state)
{
    (void)state;
    static const Arguments long_panel = {.config_files = {{"tests/scripts/empty.ini"}, 1},
                                         .overrides = {{"display.mode=1280x320"}, 1}};
    for (int game = 0; plan_of(game).game; game++) {
        Trial trial;
        open_game(&trial, &long_panel, game);
        for (int tick = 0; !trial_in_play(&trial); tick++) {
            assert_true(tick < PLAY_TICKS);
            trial_step(&trial);
        }
        Painter *painter = painter_create();
        painter_paint(painter, trial_step(&trial));
        assert_in_range(longest_black_run(painter_image(painter)), 0, 8);
        painter_destroy(painter);
        assembly_close(&trial.assembly);
    }
}

static size_t texture_bytes(const DrawList *list)
{
    size_t bytes = 0;
    for (int i = 0; i < list->page_count; i++)
        bytes += image_bytes(&list->pages[i]->image);
    return bytes;
}

static void play_keeps_to_its_draw_calls_and_texture_memory(void **state)
{
    (void)state;
    Batcher *batcher = batcher_create();
    for (int game = 0; plan_of(game).game; game++) {
        Trial trial;
        open_game(&trial, &LARGE_PANEL, game);
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            const DrawList *list = trial_step(&trial);
            assert_in_range(texture_bytes(list), 1, MOST_TEXTURE_BYTES);
            if (trial_in_play(&trial))
                assert_in_range(batcher_build(batcher, list).count, 1, MOST_DRAW_CALLS);
        }
        assembly_close(&trial.assembly);
    }
    batcher_destroy(batcher);
}

static size_t most_art_bytes(TrialPlan plan)
{
    const size_t half_mib = 1 << 19;
    size_t alone = (string_equal(plan.game, "spud-brawl") ? 17 : 14) * half_mib;
    return plan.level == TRIAL_MATCH ? alone + half_mib : alone;
}

static void play_holds_little_art(void **state)
{
    (void)state;
    for (int game = 0; plan_of(game).game; game++) {
        Trial trial;
        open_game(&trial, &USUAL_PANEL, game);
        for (int tick = 0; !trial_in_play(&trial); tick++) {
            assert_true(tick < PLAY_TICKS);
            trial_step(&trial);
        }
        assert_in_range(art_cache_bytes(trial.assembly.art), 1, most_art_bytes(trial.plan));
        assembly_close(&trial.assembly);
    }
}

#ifdef __SANITIZE_ADDRESS__
/* AddressSanitizer calls this at each allocation, by any library. */
static _Thread_local int allocations;

void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    (void)block, (void)size;
    allocations++;
}

/* FreeType allocates while it rasterises a letter that is not cached, so such frames are excused.
 */
static void assert_frames_allocate_nothing(Trial *trial, Painter *painter, Batcher *batcher)
{
    int frames_checked = 0;
    for (int tick = 0; tick < PLAY_TICKS / 2; tick++) {
        allocations = 0;
        const DrawList *list = trial_step(trial);
        bool new_letters = take_fresh_entries(list);
        if (tick % 5 == 0)
            painter_paint(painter, list);
        if (batcher)
            batcher_build(batcher, list);
        take_fresh_entries(list);
        if (trial_in_play(trial) && !new_letters) {
            assert_int_equal(allocations, 0);
            frames_checked++;
        }
    }
    assert_true(frames_checked > PLAY_TICKS / 4);
}

static void play_allocates_nothing(void **state)
{
    (void)state;
    for (int game = 0; plan_of(game).game; game++) {
        Trial trial;
        open_game(&trial, &SMALL_PANEL, game);
        allocations = 0;
        Painter *painter = painter_create();
        Batcher *batcher = batcher_create();
        assert_int_equal(allocations, 2);
        assert_frames_allocate_nothing(&trial, painter, batcher);
        batcher_destroy(batcher);
        painter_destroy(painter);
        assembly_close(&trial.assembly);
    }
}

static void unpacking_loose_art_allocates_nothing(void **state)
{
    (void)state;
    Trial trial;
    open_game(&trial, &SMALL_PANEL, 0);
    art_cache_keep_loose(trial.assembly.art);
    Painter *painter = painter_create();
    assert_frames_allocate_nothing(&trial, painter, NULL);
    painter_destroy(painter);
    assembly_close(&trial.assembly);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_damage_or_culling_equals_painting_everything),
        cmocka_unit_test(loose_art_looks_as_paged_art_does),
        cmocka_unit_test(play_keeps_to_its_draw_calls_and_texture_memory),
        cmocka_unit_test(play_holds_little_art),
        cmocka_unit_test(every_game_fills_a_long_panel),
#ifdef __SANITIZE_ADDRESS__
        cmocka_unit_test(play_allocates_nothing),
        cmocka_unit_test(unpacking_loose_art_allocates_nothing),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
