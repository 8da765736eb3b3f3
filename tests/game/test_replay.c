/* Replays and snapshots, on a game that only adds up its commands. */
#include "testing.h"

#include <string.h>

#include "game/replay.h"

typedef struct {
    int32_t sum;
} Adder;

static bool start(void *state, const GameSetup *setup, const void *levels)
{
    (void)state, (void)levels;
    return setup->level == 1;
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
    (void)state;
    return GAME_READY;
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
    GameDefinition definition;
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
                               .fields = fields,
                               .valid = valid};
    bench->definition = (GameDefinition){"adder", "Adder", "Level", .rules = &bench->rules};
    bench->game.definition = &bench->definition;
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

static void other_rules_or_levels_are_named_as_the_cause(void **state)
{
    Bench *bench = *state;
    replay_write(bench->run, &bench->out);
    bench->game.levels.hash = 5;
    assert_false(verifies(bench, bench->out.size));
    assert_non_null(strstr(bench->error.text, "other levels"));
    bench->rules.version = 2;
    assert_false(verifies(bench, bench->out.size));
    assert_non_null(strstr(bench->error.text, "version 1 of the rules"));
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
        run_step(bench->run, (GameCommand){1, (int16_t)(i % 2), 0});
    snapshot_write(bench->run, &bench->out);
    assert_true(
        snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error));
    assert_int_equal(run_hash(bench->twin), run_hash(bench->run));
    assert_true(bench->twin->tape.writer.failed);
}

static void a_snapshot_loads_under_later_rules_and_goes_on_unrecorded(void **state)
{
    Bench *bench = *state;
    snapshot_write(bench->run, &bench->out);
    bench->rules.version = 2;
    assert_true(
        snapshot_read(bench->twin, bytes_reader(bench->bytes, bench->out.size), &bench->error));
    assert_int_equal(((Adder *)bench->twin->state)->sum, 55);
    assert_int_equal(bench->twin->tick, 300);
    assert_true(bench->twin->tape.writer.failed);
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
        bench_test(other_rules_or_levels_are_named_as_the_cause),
        bench_test(a_recording_cut_anywhere_is_refused),
        bench_test(a_claim_of_endless_ticks_costs_no_time),
        bench_test(a_game_that_outgrows_its_tape_is_still_saved),
        bench_test(a_snapshot_loads_under_later_rules_and_goes_on_unrecorded),
        bench_test(a_damaged_or_impossible_snapshot_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
