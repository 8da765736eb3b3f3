/* What every match in the catalog must do, whatever its rules. */
#include "games/bench.h"

#include "audio/output.h"
#include "base/files.h"
#include "games/catalog.h"
#include "games/host_art.h"
#include "games/monkey.h"
#include "gfx/canvas_host.h"
#include "gfx/gpu/batcher.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LONGEST_MATCH = 20 * MINUTE,
    MOST_DRAW_CALLS = 12,
    /* Enough to show a seat or a bot that always wins. `make balance` has the true shares. */
    SAMPLE = 16,
};

static const Rect WIDE = {0, 0, 800, 480}, TALL = {0, 0, 480, 800};

static GameSetup match_setup(uint32_t seed)
{
    return (GameSetup){.seed = seed, .level = 1, .wide = seed % 2, .opponent = OPPONENT_PERSON};
}

static void start(Run *run, uint32_t seed)
{
    GameSetup setup = match_setup(seed);
    assert_succeeds(run_start(run, &setup, &error));
}

static void play_on(Run *run, BotSkill first, BotSkill second, int32_t until)
{
    Bot *bots[] = {bot_create_seated(run, 0, first, run->setup.seed),
                   bot_create_seated(run, 1, second, run->setup.seed)};
    while (!run_has_ended(run) && run->tick < until) {
        run_step_bots(run, bots);
        MatchStanding standing = run_standing(run);
        assert_false(run_match(run)->in_turns && standing.awaited[0] && standing.awaited[1]);
    }
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
}

static int winner_of_ended(const Run *run)
{
    assert_int_equal(run_phase(run), GAME_OVER);
    assert_succeeds(run_check(run, &error));
    assert_in_range(run_standing(run).winner, 0, MATCH_DRAWN);
    return run_standing(run).winner;
}

static void step_at_random(Run *run, Random *random)
{
    GameCommand commands[MATCH_SEATS];
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        commands[seat] = monkey_command(random, run);
    run_match(run)->step(run->state, run->game->levels.data, commands, NULL);
}

static void it_ends_with_silent_seats_and_then_stays_as_it_is(void **state)
{
    Run *run = ((Bench *)*state)->run;
    for (uint32_t seed = 1; seed <= 2; seed++) {
        bool awaited[MATCH_SEATS] = {false};
        start(run, seed);
        while (!run_has_ended(run) && run->tick < LONGEST_MATCH) {
            run_step(run, NO_COMMAND);
            for (int seat = 0; seat < MATCH_SEATS; seat++)
                awaited[seat] |= run_standing(run).awaited[seat];
        }
        winner_of_ended(run);
        assert_true(awaited[0] && awaited[1]);
        assert_false(run_is_ranked(run) || setup_is_fair(&run->setup, run->game));

        uint64_t ended = run_hash(run);
        Random random = random_seeded(seed, RANDOM_BOT);
        for (int i = 0; i < 100; i++)
            step_at_random(run, &random);
        assert_int_equal(run_hash(run), ended);
    }
}

/* The first bot's wins less its losses. With `swapping`, it sits in each seat by turns. */
static int lead_of(Run *run, BotSkill first, BotSkill second, bool swapping)
{
    int lead = 0;
    for (uint32_t seed = 1; seed <= SAMPLE; seed++) {
        int seat = swapping && seed > SAMPLE / 2;
        start(run, seed);
        run_discard_tape(run);
        play_on(run, seat ? second : first, seat ? first : second, LONGEST_MATCH);
        int winner = winner_of_ended(run);
        lead += (winner == seat) - (winner == other_seat(seat));
    }
    return lead;
}

static void either_seat_wins_and_skill_tells(void **state)
{
    Run *run = ((Bench *)*state)->run;
    assert_in_range(abs(lead_of(run, BOT_CASUAL, BOT_CASUAL, false)), 0, SAMPLE * 5 / 8);
    assert_true(lead_of(run, BOT_EXPERT, BOT_NOVICE, true) > 0);
    assert_true(lead_of(run, BOT_CASUAL, BOT_RANDOM, true) > 0);
}

static void assert_replays(Bench *bench, const Run *run, Run *twin)
{
    Replay replay;
    uint64_t hash = run_hash(run);
    int winner = run_standing(run).winner;
    assert_succeeds(replay_read(&replay, written(bench, replay_write, run), &error));
    assert_succeeds(replay_verify(&replay, twin, &error));
    assert_int_equal(run_hash(twin), hash);
    assert_int_equal(run_standing(twin).winner, winner);
}

/* The twin is reloaded again and again, so a field that is not saved soon makes it stray. */
static void saving_at_any_tick_changes_nothing_and_the_whole_match_replays(void **state)
{
    Bench *bench = *state;
    Run *run = bench->run, *twin = bench->twin;
    Random random = random_seeded(1, RANDOM_COSMETIC);
    start(run, 1);
    start(twin, 1);
    Bot *bots[] = {bot_create_seated(run, 0, BOT_CASUAL, 1),
                   bot_create_seated(run, 1, BOT_NOVICE, 1)};
    while (!run_has_ended(run) && run->tick < LONGEST_MATCH) {
        GameCommand commands[] = {bot_command(bots[0], run), bot_command(bots[1], run)};
        run_step_seats(run, commands);
        run_step_seats(twin, commands);
        if (random_below(&random, 30) == 0 || run_has_ended(run)) {
            assert_succeeds(snapshot_read(twin, written(bench, snapshot_write, twin), &error));
            assert_int_equal(run_hash(twin), run_hash(run));
        }
    }
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
    assert_int_equal(winner_of_ended(twin), winner_of_ended(run));
    assert_replays(bench, twin, run);
}

static void random_commands_from_both_seats_keep_the_state_valid(void **state)
{
    Bench *bench = *state;
    Run *run = bench->run, *idle = bench->twin;
    int stirred = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Random random = random_seeded(seed, RANDOM_BOT);
        start(run, seed);
        start(idle, seed);
        run_discard_tape(idle);
        int ticks = seed == 1 ? LONGEST_MATCH : MINUTE / 3;
        for (int tick = 0; tick < ticks && !run_has_ended(run); tick++) {
            step_at_random(run, &random);
            run_step(idle, NO_COMMAND);
            assert_succeeds(run_check(run, &error));
        }
        assert_true(seed > 1 || run_has_ended(run));
        stirred += run_hash(run) != run_hash(idle);
    }
    assert_true(stirred > 1);
}

static void a_hostile_setup_is_refused_or_plays(void **state)
{
    static const int32_t odd[] = {1, INT32_MIN, -1, 0, 1, 1000, INT32_MAX};
    Run *run = ((Bench *)*state)->run;
    Random random = random_seeded(1, RANDOM_BOT);
    for (int i = 0; i < 100; i++) {
        GameSetup setup = match_setup((uint32_t)i);
        setup.level = odd[i % COUNT_OF(odd)];
        setup.skin = i % 3 ? 0 : odd[random_below(&random, COUNT_OF(odd))];
        setup.carried = i % 5 == 4 ? INT32_MAX : 0;
        for (int at = 0; i % 2 && at < GAME_CONTENT_SIZE; at++)
            setup.content[at] = (uint8_t)random_next(&random);
        if (!run_start(run, &setup, &(Error){""}))
            continue;
        run_step(run, NO_COMMAND);
        assert_succeeds(run_check(run, &error));
    }
}

static Host *start_host(Bench *bench, Rect screen)
{
    HostParts parts = {bench->sound, &bench->volume, &bench->lessons, .table = true,
                       .two_sticks = true};
    Host *host = host_create(&bench->game, &parts, screen);
    GameSetup setup = match_setup(1);
    sound_use_bank(bench->sound, bench->game.core->id);
    assert_succeeds(host_start(host, &setup, &error));
    return host;
}

typedef struct {
    ArtCache *art;
    Canvas *canvas;
    Batcher *batcher;
} Display;

static Display open_display(void)
{
    ArtCache *art = art_cache_create(path_data_dir().text, 1, LOAD_AT_ONCE);
    return (Display){art, canvas_create(art, path_data_dir().text, &(Error){""}), batcher_create()};
}

static void close_display(Display *display)
{
    batcher_destroy(display->batcher);
    canvas_destroy(display->canvas);
    art_cache_destroy(display->art);
}

static void assert_draws(Display *display, const Host *host)
{
    Rect screen = host_match(host)->screen;
    Viewport viewport = viewport_make((int)screen.w, (int)screen.h, 0, 0);
    load_host_art(display->art, host);
    canvas_begin(display->canvas, &viewport);
    host_draw(host, display->canvas, 0.5f);
    FrameReport report = canvas_report(display->canvas);
    assert_int_equal(report.missing_sprites + report.dropped, 0);
    assert_in_range(batcher_build(display->batcher, canvas_list(display->canvas)).count, 1,
                    MOST_DRAW_CALLS);
}

/* In portrait it is on a table. The screen changes shape as it goes, which a window may do. */
static void the_view_changes_no_hash_and_draws_at_every_shape(void **state)
{
    const Rect shapes[] = {
        WIDE, TALL, {0, 0, 720, 720}, {0, 0, 1920, 480}, {0, 0, 720, 480}, {0, 0, 480, 720}};
    Bench *bench = *state;
    Display display = open_display();
    Host *host = start_host(bench, WIDE);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        host_set_bot(host, bot_create_seated(host_run(host), seat, BOT_CASUAL, 1));
    for (int tick = 0; !host_is_done(host); tick++) {
        assert_true(tick < LONGEST_MATCH);
        host_tick(host, &(InputFrame){0}, shapes[tick / (MINUTE / 4) % COUNT_OF(shapes)]);
        if (tick % 29 == 0)
            assert_draws(&display, host);
    }
    start(bench->run, 1);
    play_on(bench->run, BOT_CASUAL, BOT_CASUAL, LONGEST_MATCH);
    assert_int_equal(run_hash(host_run(host)), run_hash(bench->run));
    assert_int_equal(sound_unknown_names(bench->sound), 0);
    host_destroy(host);
    close_display(&display);
}

static void the_view_opens_on_any_saved_match_and_shows_a_forfeit(void **state)
{
    Bench *bench = *state;
    Display display = open_display();
    Host *host = start_host(bench, TALL);
    start(bench->run, 2);
    for (int i = 0; !run_has_ended(bench->run); i++) {
        play_on(bench->run, BOT_CASUAL, BOT_CASUAL, i * 617);
        assert_succeeds(host_restore(host, written(bench, snapshot_write, bench->run), &error));
        assert_draws(&display, host);
        host_forfeit(host, (bool[]){i % 3 != 0, i % 3 != 1});
        for (int tick = 0; !host_is_done(host); tick++) {
            host_tick(host, &(InputFrame){0}, TALL);
            if (tick % 47 == 0)
                assert_draws(&display, host);
        }
    }
    assert_int_equal(sound_unknown_names(bench->sound), 0);
    host_destroy(host);
    close_display(&display);
}

static void hear_forfeit(Bench *bench, const bool *seats, int16_t *samples, size_t frames)
{
    sound_close(bench->sound);
    bench->sound = sound_open(path_data_dir().text);
    Host *host = start_host(bench, WIDE);
    host_forfeit(host, seats);
    host_tick(host, &(InputFrame){0}, WIDE);
    sound_pull(bench->sound, samples, frames);
    assert_int_equal(sound_unknown_names(bench->sound), 0);
    host_destroy(host);
}

static void a_draw_does_not_sound_like_a_win(void **state)
{
    enum { FRAMES = 4800 };
    int16_t won[2 * FRAMES], other[2 * FRAMES];
    hear_forfeit(*state, (bool[]){false, true}, won, FRAMES);
    hear_forfeit(*state, (bool[]){true, false}, other, FRAMES);
    assert_memory_equal(won, other, sizeof won);
    hear_forfeit(*state, (bool[]){true, true}, other, FRAMES);
    assert_memory_not_equal(won, other, sizeof won);
}

/* One player fumbles while the other does nothing, so any command on the tape is theirs. */
static void assert_moves_only_itself(Bench *bench, void (*fumble)(Monkey *, const Host *),
                                     Rect screen, int seat)
{
    Monkey monkey = {.random = random_seeded(1, RANDOM_BOT), .seat = seat};
    Host *host = start_host(bench, screen);
    const Run *run = host_run(host);
    int commands[MATCH_SEATS] = {0};
    while (!run_has_ended(run) && run->tick < MINUTE) {
        fumble(&monkey, host);
        host_tick(host, input_next_frame(&monkey.input), screen);
        for (int each = 0; each < MATCH_SEATS; each++)
            commands[each] += run->tape.last.commands[each].verb != VERB_NONE;
    }
    assert_true(commands[seat] > 0);
    /* Either may touch a board that they share. */
    if (!run_match(run)->in_turns || fumble == monkey_stick)
        assert_int_equal(commands[other_seat(seat)], 0);
    assert_int_equal(sound_unknown_names(bench->sound), 0);
    host_destroy(host);
}

static void each_seat_plays_by_touch_and_by_stick(void **state)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        assert_moves_only_itself(*state, monkey_touch, seat ? TALL : WIDE, seat);
        assert_moves_only_itself(*state, monkey_stick, seat ? WIDE : TALL, seat);
    }
}

/* With a game's id as its argument, it tests only that one. */
int main(int argc, char **argv)
{
    GameCatalog catalog = catalog_games();
    int failed = 0, tested = 0;
    for (int i = 0; i < catalog.count; i++) {
        const GameCore *core = catalog.games[i]->core;
        void *game = (void *)catalog.games[i];
        const struct CMUnitTest tests[] = {
            game_test(it_ends_with_silent_seats_and_then_stays_as_it_is),
            game_test(either_seat_wins_and_skill_tells),
            game_test(saving_at_any_tick_changes_nothing_and_the_whole_match_replays),
            game_test(random_commands_from_both_seats_keep_the_state_valid),
            game_test(a_hostile_setup_is_refused_or_plays),
            game_test(the_view_changes_no_hash_and_draws_at_every_shape),
            game_test(the_view_opens_on_any_saved_match_and_shows_a_forfeit),
            game_test(a_draw_does_not_sound_like_a_win),
            game_test(each_seat_plays_by_touch_and_by_stick),
        };
        if (!core->match || (argc > 1 && !string_equal(argv[1], core->id)))
            continue;
        tested++;
        print_message("%s\n", core->name);
        failed += cmocka_run_group_tests_name(core->id, tests, NULL, NULL);
    }
    return failed + (argc > 1 && tested == 0);
}
