/* Replays and snapshots, on a game that only adds up its commands. */
#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "game/replay.h"

enum { LOSING_SUM = 56 };

typedef struct {
    int32_t sum;
} Adder;

static bool start(void *state, const GameSetup *setup, const void *levels)
{
    (void)state, (void)levels;
    return setup->level >= 1;
}

static void add(void *state, const void *levels, GameCommand command, GameEvents *events)
{
    (void)levels, (void)events;
    ((Adder *)state)->sum += command.verb ? command.a : 0;
}

static void add_sevens_wrongly(void *state, const void *levels, GameCommand command,
                               GameEvents *events)
{
    command.a += command.a == 7;
    add(state, levels, command, events);
}

static GamePhase phase(const void *state)
{
    return ((const Adder *)state)->sum == LOSING_SUM ? GAME_LOST : GAME_READY;
}

static void retry(const void *state, GameSetup *setup)
{
    (void)state;
    setup->level++;
}

static void fields(void *record, Fields *walk)
{
    FIELD(walk, "sum", ((Adder *)record)->sum, INT32_MIN, INT32_MAX);
}

static bool valid(const void *state, const void *levels)
{
    (void)levels;
    return ((const Adder *)state)->sum >= 0;
}

typedef struct {
    GameRules rules;
    GameCore core;
    Game game;
    Run *run, *twin;
    uint8_t bytes[SNAPSHOT_CAPACITY];
    ByteWriter out;
    Replay replay;
    Error error;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = test_calloc(1, sizeof *bench);
    bench->rules = (GameRules){.version = 1,
                               .state_size = sizeof(Adder),
                               .start = start,
                               .step = add,
                               .phase = phase,
                               .retry = retry,
                               .fields = fields,
                               .valid = valid};
    bench->core = (GameCore){"adder", "Adder", STAGE_LEVEL, .rules = &bench->rules};
    bench->game.core = &bench->core;
    bench->run = run_create(&bench->game);
    bench->twin = run_create(&bench->game);
    bench->out = (ByteWriter){bench->bytes, .capacity = sizeof bench->bytes};
    assert_true(run_start(bench->run, &(GameSetup){.level = 1}, &bench->error));
    /* Tick 30 adds 1, tick 60 adds 2, and so on to 10. */
    for (int tick = 1; tick <= 300; tick++)
        run_step(bench->run, tick % 30 ? NO_COMMAND : (GameCommand){1, (int16_t)(tick / 30), 0});
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    run_destroy(bench->run);
    run_destroy(bench->twin);
    test_free(bench);
    return 0;
}

static bool verifies(Bench *bench, size_t size)
{
    return replay_read(&bench->replay, bytes_reader(bench->bytes, size), &bench->error) &&
           replay_verify(&bench->replay, bench->twin, &bench->error);
}

static void playback_stops_at_the_first_tick_that_differs(void **state)
{
    Bench *bench = *state;
    replay_write(bench->run, &bench->out);
    assert_true(verifies(bench, bench->out.size));
    assert_int_equal(((Adder *)bench->twin->state)->sum, 55);
    bench->rules.step = add_sevens_wrongly;
    assert_false(verifies(bench, bench->out.size));
    assert_string_equal(bench->error.text, "tick 210 differs from the recording");
}

static void older_rules_play_and_newer_ones_or_other_levels_are_named(void **state)
{
    Bench *bench = *state;
    replay_write(bench->run, &bench->out);
    uint64_t levels = bench->game.levels.hash;
    bench->game.levels.hash = 5;
    assert_false(verifies(bench, bench->out.size));
    assert_non_null(strstr(bench->error.text, "other levels"));
    bench->game.levels.hash = levels;
    bench->rules.version = 2;
    assert_true(verifies(bench, bench->out.size));
    assert_int_equal(bench->twin->setup.rules, 1);

    assert_true(run_start(bench->run, &(GameSetup){.level = 1}, &bench->error));
    bench->out.size = 0;
    replay_write(bench->run, &bench->out);
    bench->rules.version = 1;
    assert_false(verifies(bench, bench->out.size));
    assert_non_null(strstr(bench->error.text, "version 2 of the rules"));
}

static void a_recording_cut_anywhere_is_refused(void **state)
{
    Bench *bench = *state;
    replay_write(bench->run, &bench->out);
    for (size_t size = 0; size < bench->out.size; size++)
        assert_false(verifies(bench, size));
}

static void a_claim_of_endless_ticks_costs_no_time(void **state)
{
    Bench *bench = *state;
    replay_write(bench->run, &bench->out);
    assert_true(verifies(bench, bench->out.size));
    bench->replay.ticks = INT32_MAX / 2;
    assert_false(replay_verify(&bench->replay, bench->twin, &bench->error));
    assert_in_range(bench->twin->tick, 300, 360);
}

static void a_game_that_outgrows_its_tape_is_still_saved(void **state)
{
    Bench *bench = *state;
    for (int i = 0; i < TAPE_CAPACITY / 4; i++)
        run_step(bench->run, (GameCommand){1, (int16_t)(i % 2 * 2), 0});
    snapshot_write(bench->run, &bench->out);
    assert_true(
        snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error));
    assert_int_equal(run_hash(bench->twin), run_hash(bench->run));
    assert_true(bench->twin->tape.writer.failed);
}

static bool resumes(Bench *bench)
{
    bench->out.size = 0;
    snapshot_write(bench->run, &bench->out);
    return snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error);
}

static void an_hour_of_dragging_keeps_its_replay_through_a_snapshot(void **state)
{
    Bench *bench = *state;
    for (int i = 0; i < 60 * 60 * TICKS_PER_SECOND; i++)
        run_step(bench->run, (GameCommand){1, (int16_t)(i % 2 * 400), (int16_t)(i % 2 * 700)});
    assert_true(resumes(bench));
    bench->out.size = 0;
    replay_write(bench->twin, &bench->out);
    assert_true(verifies(bench, bench->out.size));
    assert_int_equal(bench->twin->tick, bench->run->tick);
}

static void the_tape_stays_in_place_from_one_snapshot_to_the_next(void **state)
{
    Bench *bench = *state;
    size_t start = 0;
    for (int i = 0; i < 200; i++) {
        run_step(bench->run, (GameCommand){1, (int16_t)(2 * i), 0});
        bench->out.size = 0;
        replay_write(bench->run, &bench->out);
        size_t now = bench->out.size - bench->run->tape.writer.size;
        assert_true(i == 0 || now == start);
        start = now;
    }
}

static void a_continue_has_a_recording_of_its_own_and_is_never_fair(void **state)
{
    Bench *bench = *state;
    assert_false(run_retry(bench->run, 1, &bench->error));
    run_step(bench->run, (GameCommand){1, 1, 0});
    for (int continues = 1; continues <= 2; continues++) {
        assert_true(run_retry(bench->run, UINT32_MAX, &bench->error));
        run_step(bench->run, (GameCommand){1, LOSING_SUM, 0});
        assert_true(resumes(bench));
        assert_int_equal(bench->twin->first_setup.level, 1);
        assert_true(run_is_ranked(bench->twin));
        bench->out.size = 0;
        replay_write(bench->twin, &bench->out);
        assert_true(verifies(bench, bench->out.size));
        assert_int_equal(bench->replay.ticks, 1);
        assert_int_equal(bench->replay.setup.level, continues + 1);
        assert_int_equal(bench->replay.setup.continues, continues);
        bench->replay.setup.level = 1;
        assert_false(setup_is_fair(&bench->replay.setup, &bench->game));
    }
}

/* The bench's run, as release 1.0 saved it. */
static void a_snapshot_in_format_1_loads_with_its_tape(void **state)
{
    static const char hex[] =
        "5350554453415645020a61646465720200c604e8cfdf9b0802009c83f3f3360202d2edd2bc290200ea8dddbb"
        "7a0200ecd8ddcc05800400000000000000000000000000000000000000000000000000000000000000000000"
        "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
        "0000d804cb88eee9faecaa9ca10102e4013c020200c02902000100c0293a020400bc1f02000300bc1f3a0206"
        "00ea3c02000500ea3c3a020800a23e02000700a23e3a020a00a40802000900a4083a020c00b80b02000b00b8"
        "0b3a020e00ae2202000d00ae223a021000fe0f02000f00fe0f3a021200a81b02001100a81b3a021400b477c2"
        "91fbf132026e";
    Bench *bench = *state;
    for (const char *at = hex; *at; at += 2)
        bytes_put(&bench->out, &(uint8_t){(uint8_t)strtol((char[]){at[0], at[1], 0}, NULL, 16)}, 1);
    assert_true(
        snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error));
    bench->out.size = 0;
    replay_write(bench->twin, &bench->out);
    assert_true(verifies(bench, bench->out.size));
    assert_int_equal(run_hash(bench->twin), run_hash(bench->run));
}

static void a_snapshot_plays_on_under_the_rules_that_made_it(void **state)
{
    Bench *bench = *state;
    snapshot_write(bench->run, &bench->out);
    bench->rules.version = 2;
    assert_true(
        snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error));
    assert_int_equal(((Adder *)bench->twin->state)->sum, 55);
    assert_int_equal(bench->twin->tick, 300);
    assert_int_equal(bench->twin->setup.rules, 1);
    assert_false(bench->twin->tape.writer.failed);
}

static void a_damaged_or_impossible_snapshot_is_refused(void **state)
{
    Bench *bench = *state;
    snapshot_write(bench->run, &bench->out);
    ByteReader in = bytes_reader(bench->bytes, bench->out.size);
    bench->bytes[in.size - 1] ^= 2;
    assert_false(snapshot_read(bench->twin, in, &bench->error));
    assert_string_equal(bench->error.text, "its checksum is wrong");
    bench->bytes[in.size - 1] ^= 1;
    assert_false(snapshot_read(bench->twin, in, &bench->error));
    assert_string_equal(bench->error.text, "the rules could never reach this state");
}

#define bench_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(playback_stops_at_the_first_tick_that_differs),
        bench_test(older_rules_play_and_newer_ones_or_other_levels_are_named),
        bench_test(a_recording_cut_anywhere_is_refused),
        bench_test(a_claim_of_endless_ticks_costs_no_time),
        bench_test(a_game_that_outgrows_its_tape_is_still_saved),
        bench_test(an_hour_of_dragging_keeps_its_replay_through_a_snapshot),
        bench_test(the_tape_stays_in_place_from_one_snapshot_to_the_next),
        bench_test(a_continue_has_a_recording_of_its_own_and_is_never_fair),
        bench_test(a_snapshot_in_format_1_loads_with_its_tape),
        bench_test(a_snapshot_plays_on_under_the_rules_that_made_it),
        bench_test(a_damaged_or_impossible_snapshot_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
