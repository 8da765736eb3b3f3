#include "testing.h"

#include "base/files.h"
#include "game/host.h"
#include "games/merge_it/merge_bench.h"
#include "games/merge_it/view/blocks.h"
#include "games/merge_it/view/stage.h"
#include "gfx/canvas_host.h"
#include "gfx/easel.h"
#include "gfx/gpu/batcher.h"

enum { MOST_DRAW_CALLS = 12, MOST_TRIANGLES = 6000 };

static const Rect SCREENS[] = {{0, 0, 800, 480}, {0, 0, 480, 800}, {0, 0, 853, 480},
                               {0, 0, 720, 480}, {0, 0, 480, 720}, {0, 0, 480, 1536}};

static void every_part_of_a_blocks_front_picks_it(void **state)
{
    (void)state;
    MergeBench bench = merge_bench(MERGE_DEAD_BOARD);
    Jelly blocks[MERGE_CELLS];
    merge_pose_blocks(&bench.state, 0, blocks);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        MergeStage stage = merge_stage(SCREENS[i]);
        assert_false(rect_overlaps(stage.reach, stage.pause));
        assert_false(rect_overlaps(stage.grid, stage.plaque));
        for (int cell = 0; cell < MERGE_CELLS; cell++) {
            for (int eighth = 0; eighth < 8; eighth++) {
                Vec2 offset = vec2_polar(TURN * (float)eighth / 8, 0.43f * stage.cell_size);
                Vec2 at = vec2_add(jelly_front(&stage.camera, &blocks[cell]), offset);
                assert_true(rect_contains(stage.reach, at) && rect_contains(SCREENS[i], at));
                assert_int_equal(jelly_pick(&stage.camera, blocks, MERGE_CELLS, at), cell);
            }
        }
    }
}

static void a_falling_block_is_picked_where_it_is_drawn_and_a_gap_picks_nothing(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("34343 43434 34343 43534 34543 43534");
    MergeStage stage = merge_stage(SCREENS[0]);
    Jelly resting[MERGE_CELLS], falling[MERGE_CELLS];
    merge_pose_blocks(&bench.state, 0, resting);
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 27);
    merge_bench_wait(&bench, MERGE_SLIDE_TICKS + 3);
    merge_pose_blocks(&bench.state, 0, falling);
    /* The block that was in cell 12 now belongs two rows down, but has hardly moved. */
    Vec2 was = jelly_front(&stage.camera, &resting[12]);
    Vec2 gap = jelly_front(&stage.camera, &resting[17]);
    assert_int_equal(jelly_pick(&stage.camera, falling, MERGE_CELLS, was), 22);
    assert_int_equal(jelly_pick(&stage.camera, falling, MERGE_CELLS, gap), JELLY_NONE);
}

typedef struct {
    int calls, triangles;
} Cost;

static void note_frame(Cost *worst, Batcher *batcher, const Canvas *canvas)
{
    Batches batches = batcher_build(batcher, canvas_list(canvas));
    int vertices = 0;
    for (int i = 0; i < batches.count; i++)
        vertices += batches.batches[i].vertex_count;
    assert_int_equal(canvas_report(canvas).missing_sprites + canvas_report(canvas).dropped, 0);
    worst->calls = int_max(worst->calls, batches.count);
    worst->triangles = int_max(worst->triangles, vertices / 3);
}

/* Eight taps a second, each on the highest group. */
static void hammer(InputCollector *input, const Host *host, Rect screen)
{
    const Run *run = host_run(host);
    const MergeState *state = run->state;
    MergeCells group = merge_board_highest_group(&state->board);
    if (run->tick % 8 != 0 || !group || state->phase != MERGE_PLAYING)
        return;
    MergeStage stage = merge_stage(screen);
    Jelly blocks[MERGE_CELLS];
    merge_pose_blocks(state, 0, blocks);
    Vec2 at = jelly_front(&stage.camera, &blocks[__builtin_ctz(group)]);
    input_touch(input, (TouchEvent){.phase = TOUCH_DOWN, .at = at});
    input_touch(input, (TouchEvent){.phase = TOUCH_UP});
}

static Cost cost_of_winning(const Game *game, int32_t level, Viewport viewport)
{
    static const char *const ATLASES[] = {"cabinet/common", "merge-it/cast", "merge-it/play"};
    Error error;
    Cost worst = {0};
    InputCollector input = {0};
    Rect screen = {0, 0, viewport.size.x, viewport.size.y};
    ArtCache *art = art_cache_create(path_data_dir().text, viewport.scale, LOAD_AT_ONCE);
    Canvas *canvas = canvas_create(art, path_data_dir().text, &error);
    Batcher *batcher = batcher_create();
    Sound *sound = sound_open(path_data_dir().text);
    uint32_t lessons = 0;
    Host *host = host_create(game, &(HostParts){.sound = sound, .lessons = &lessons}, screen);
    art_cache_want(art, ATLASES, COUNT_OF(ATLASES));
    sound_use_bank(sound, "merge-it");
    assert_true(host_start(host, &(GameSetup){.seed = 1, .level = level}, &error));
    const MergeState *state = host_run(host)->state;
    while (!merge_level_is_won(state) || state->phase_ticks < 150) {
        assert_false(merge_level_is_lost(state));
        hammer(&input, host, screen);
        host_tick(host, input_next_frame(&input), screen);
        if (host_run(host)->tick % 5 != 0)
            continue;
        canvas_begin(canvas, &viewport);
        host_draw(host, canvas, 0.5f);
        note_frame(&worst, batcher, canvas);
    }
    assert_int_equal(sound_unknown_names(sound), 0);
    host_destroy(host);
    sound_close(sound);
    batcher_destroy(batcher);
    canvas_destroy(canvas);
    art_cache_destroy(art);
    return worst;
}

static void frantic_play_and_its_celebration_stay_within_the_budget(void **state)
{
    (void)state;
    Game game = merge_shipped_game();
    Cost costs[] = {cost_of_winning(&game, 1, viewport_make(1920, 1080, 0, 0)),
                    cost_of_winning(&game, 10, viewport_make(480, 800, 0, 0))};
    for (int i = 0; i < COUNT_OF(costs); i++) {
        print_message("at most %d draw calls and %d triangles\n", costs[i].calls,
                      costs[i].triangles);
        assert_in_range(costs[i].calls, 1, MOST_DRAW_CALLS);
        assert_in_range(costs[i].triangles, 1, MOST_TRIANGLES);
    }
    game_unload(&game);
}

static Easel easel_for_blocks(void)
{
    Error error;
    ArtCache *art = art_cache_create(path_data_dir().text, 1, LOAD_AT_ONCE);
    art_cache_want(art, (const char *[]){"merge-it/cast"}, 1);
    return (Easel){viewport_make(800, 480, 0, 0), art,
                   canvas_create(art, path_data_dir().text, &error), painter_create()};
}

/* Returns the pixels painted. */
static int64_t paint_blocks(Easel *easel, const Camera *camera, const Jelly *blocks)
{
    easel_begin(easel);
    merge_draw_blocks(easel->canvas, camera, blocks, MERGE_CELLS);
    return painter_paint(easel->painter, canvas_list(easel->canvas))->pixels_painted;
}

static void all_the_blocks_are_one_batch(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("12345 67891 23456 78912 34567 89123");
    MergeStage stage = merge_stage(SCREENS[0]);
    Easel easel = easel_for_blocks();
    Batcher *batcher = batcher_create();
    Jelly blocks[MERGE_CELLS];
    Cost cost = {0};
    bench.state.board.numbers[0] = MERGE_HIGHEST_NUMBER;
    merge_pose_blocks(&bench.state, 0, blocks);
    paint_blocks(&easel, &stage.camera, blocks);
    note_frame(&cost, batcher, easel.canvas);
    assert_int_equal(cost.calls, 1);
    batcher_destroy(batcher);
    easel_close(&easel);
}

static void a_stirring_block_stays_behind_the_resting_one_above_it(void **state)
{
    (void)state;
    const int cell = 22, above = cell - MERGE_COLUMNS;
    MergeBench bench = merge_bench(MERGE_DEAD_BOARD);
    Camera camera = merge_stage(SCREENS[0]).camera;
    Easel easel = easel_for_blocks();
    Jelly blocks[MERGE_CELLS];
    merge_pose_blocks(&bench.state, 0, blocks);
    Vec2 at = jelly_point(&camera, &blocks[above], vec3(0, -0.65f, 1));
    paint_blocks(&easel, &camera, blocks);
    uint32_t undisturbed = easel_pixel(&easel, (int)at.x, (int)at.y);
    blocks[cell].squash = -0.2f;
    paint_blocks(&easel, &camera, blocks);
    assert_int_equal(easel_pixel(&easel, (int)at.x, (int)at.y), undisturbed);
    easel_close(&easel);
}

static void a_second_after_a_merge_the_blocks_need_no_painting(void **state)
{
    (void)state;
    MergeBench bench = merge_bench("34343 43434 34343 43534 34543 43534");
    Camera camera = merge_stage(SCREENS[0]).camera;
    Easel easel = easel_for_blocks();
    Jelly blocks[MERGE_CELLS];
    merge_bench_do(&bench, MERGE_VERB_TOUCH, 27);
    int last_painted = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        merge_pose_blocks(&bench.state, 0.5f, blocks);
        if (paint_blocks(&easel, &camera, blocks) > 0)
            last_painted = tick;
        merge_bench_wait(&bench, 1);
    }
    assert_in_range(last_painted, TICKS_PER_SECOND / 2, TICKS_PER_SECOND);
    easel_close(&easel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_blocks_front_picks_it),
        cmocka_unit_test(a_falling_block_is_picked_where_it_is_drawn_and_a_gap_picks_nothing),
        cmocka_unit_test(frantic_play_and_its_celebration_stay_within_the_budget),
        cmocka_unit_test(all_the_blocks_are_one_batch),
        cmocka_unit_test(a_stirring_block_stays_behind_the_resting_one_above_it),
        cmocka_unit_test(a_second_after_a_merge_the_blocks_need_no_painting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
