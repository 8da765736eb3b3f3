/* Who has which input in a match, and how one is forfeited, shown on a match that counts taps. */
#include "testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "game/host.h"

enum { VERB_TAP = 1, STRIP = 200 };

static const Rect WIDE = {0, 0, 800, 480}, TALL = {0, 0, 480, 800};
static const Vec2 LEFT = {100, 300}, MIDDLE = {450, 300}, RIGHT = {700, 300}, PAUSE = {20, 20};

typedef struct {
    int32_t taps[MATCH_SEATS];
    int32_t turn;
} Taps;

static bool start(void *state, const GameSetup *setup, const void *levels)
{
    (void)state, (void)setup, (void)levels;
    return true;
}

static GamePhase phase(const void *state)
{
    (void)state;
    return GAME_READY;
}

static void fields(void *record, Fields *walk)
{
    Taps *taps = record;
    FIELD_ARRAY(walk, "taps", taps->taps, 0, INT32_MAX);
    FIELD(walk, "turn", taps->turn, 0, 1);
}

static bool valid(const void *state, const void *levels)
{
    (void)state, (void)levels;
    return true;
}

static void step(void *state, const void *levels, const GameCommand commands[MATCH_SEATS],
                 GameEvents *events)
{
    (void)levels, (void)events;
    Taps *taps = state;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        if (commands[seat].verb == VERB_TAP) {
            taps->taps[seat]++;
            taps->turn = other_seat(seat);
        }
    }
}

static void standing(const void *state, MatchStanding *out)
{
    const Taps *taps = state;
    memcpy(out->scores, taps->taps, sizeof out->scores);
    out->awaited[taps->turn] = true;
}

static void start_bot(void *bot, int seat, BotSkill skill, Random random)
{
    (void)bot, (void)seat, (void)skill, (void)random;
}

static GameCommand think(void *bot, const void *state, const void *levels)
{
    (void)bot, (void)state, (void)levels;
    return (GameCommand){.verb = VERB_TAP};
}

static void open_view(void *view, const Scene *scene)
{
    (void)view, (void)scene;
}

static void update(void *view, const Scene *scene, const GameEvents *events)
{
    (void)view, (void)scene, (void)events;
}

static float strip(Rect screen)
{
    (void)screen;
    return STRIP;
}

static Rect pause_place(const Scene *scene)
{
    (void)scene;
    return rect_around(PAUSE, MIN_TARGET, MIN_TARGET);
}

/* Its pad is its own side and the strip. */
static GameCommand control(void *view, const Scene *scene, int seat)
{
    (void)view, (void)seat;
    Rect pad = rect_inset(scene->screen, -STRIP, -STRIP);
    bool pressed = ui_button(scene->ui, (Widget){"pad", "Pad", .rect = pad});
    return (GameCommand){.verb = pressed ? VERB_TAP : VERB_NONE};
}

typedef struct {
    MatchRules rules;
    MatchView view;
    GameCore core;
    GameDefinition definition;
    Game game;
    Sound *sound;
    Host *host;
    Rect screen;
    InputCollector input;
    HostRequest request;
    uint8_t bytes[4096];
} Table;

static int set_up(void **state)
{
    static const Theme theme;
    Table *table = *state = memory_zeroed(sizeof *table);
    table->rules = (MatchRules){.base = {.version = 1,
                                         .state_size = sizeof(Taps),
                                         .start = start,
                                         .phase = phase,
                                         .fields = fields,
                                         .valid = valid},
                                .step = step,
                                .standing = standing,
                                .bot = {0, start_bot, think}};
    table->view =
        (MatchView){.base = {.size = 1, .ending_ticks = 10, .open = open_view, .update = update},
                    .strip = strip,
                    .pause_place = pause_place,
                    .control = control};
    table->core = (GameCore){"taps", "Taps", .rules = &table->rules.base, .match = &table->rules};
    table->definition = (GameDefinition){&table->core, .view = &table->view.base,
                                         .match_view = &table->view, .theme = &theme};
    table->game = (Game){&table->core, .definition = &table->definition};
    table->sound = sound_open(path_data_dir().text);
    return 0;
}

static int tear_down(void **state)
{
    Table *table = *state;
    host_destroy(table->host);
    sound_close(table->sound);
    free(table);
    return 0;
}

static void tick(Table *table, int ticks)
{
    for (int i = 0; i < ticks; i++)
        table->request = host_tick(table->host, input_next_frame(&table->input), table->screen);
}

static void begin(Table *table, Rect screen, Opponent opponent)
{
    host_destroy(table->host);
    table->screen = screen;
    table->host = host_create(&table->game, &(HostParts){table->sound, .table = true}, screen);
    assert_true(
        host_start(table->host, &(GameSetup){.level = 1, .opponent = opponent}, &(Error){""}));
    tick(table, 1);
}

static void touch(Table *table, int finger, TouchPhase touch_phase, Vec2 at)
{
    input_touch(&table->input, (TouchEvent){finger, touch_phase, .at = at});
    tick(table, 1);
}

static void tap(Table *table, Vec2 at)
{
    touch(table, 99, TOUCH_DOWN, at);
    touch(table, 99, TOUCH_UP, at);
}

static void press(Table *table, Button button)
{
    input_button(&table->input, button, true);
    input_button(&table->input, button, false);
    tick(table, 1);
}

static const InputFrame *seen_by(const Table *table, int seat)
{
    return ui_input(host_match(table->host)->sides[seat].ui);
}

#define assert_taps(table, first, second)                                                          \
    do {                                                                                           \
        assert_int_equal(run_standing(host_run((table)->host)).scores[0], first);                  \
        assert_int_equal(run_standing(host_run((table)->host)).scores[1], second);                 \
    } while (0)

static void a_touch_stays_with_the_side_where_it_began(void **state)
{
    Table *table = *state;
    begin(table, WIDE, OPPONENT_PERSON);
    touch(table, 0, TOUCH_DOWN, LEFT);
    touch(table, 0, TOUCH_MOVE, RIGHT);
    assert_true(seen_by(table, 0)->contacts[0].down);
    assert_false(seen_by(table, 1)->contacts[0].down);
    tap(table, RIGHT);
    touch(table, 0, TOUCH_UP, RIGHT);
    assert_taps(table, 0, 1);
}

static void ten_fingers_and_a_stick_do_not_hinder_the_other(void **state)
{
    Table *table = *state;
    begin(table, WIDE, OPPONENT_PERSON);
    for (int finger = 0; finger < 10; finger++)
        touch(table, finger, TOUCH_DOWN, LEFT);
    tap(table, RIGHT);
    press(table, BUTTON_B);
    assert_int_equal(table->request, REQUEST_NONE);
    assert_int_equal(seen_by(table, 0)->method, INPUT_STICK);
    assert_int_equal(seen_by(table, 1)->method, INPUT_TOUCH);
    input_button(&table->input, BUTTON_A, true);
    press(table, BUTTON_P2_A);
    assert_taps(table, 1, 2);
}

static void the_far_side_of_a_table_is_turned(void **state)
{
    Table *table = *state;
    begin(table, TALL, OPPONENT_PERSON);
    touch(table, 0, TOUCH_DOWN, vec2(100, 50));
    assert_float_equal(seen_by(table, 1)->contacts[0].at.x, 380, 0);
    assert_float_equal(seen_by(table, 1)->contacts[0].at.y, 750, 0);
    const WidgetReport *pad = ui_widget(host_ui(table->host), 2);
    assert_string_equal(pad->id, "p2-pad");
    assert_float_equal(pad->rect.y, -STRIP, 0);
    press(table, BUTTON_P2_UP);
    assert_true(seen_by(table, 1)->pressed[BUTTON_UP]);

    table->view.widgets_upright = true;
    press(table, BUTTON_P2_UP);
    assert_true(seen_by(table, 1)->pressed[BUTTON_DOWN]);
    assert_float_equal(seen_by(table, 1)->contacts[0].at.y, 50, 0);
}

static void the_strip_is_the_movers_but_not_a_finger_from_before(void **state)
{
    Table *table = *state;
    table->rules.in_turns = true;
    begin(table, WIDE, OPPONENT_PERSON);
    touch(table, 0, TOUCH_DOWN, MIDDLE);
    press(table, BUTTON_A);
    tap(table, vec2(350, 300));
    assert_taps(table, 1, 1);
    touch(table, 0, TOUCH_UP, MIDDLE);
    assert_taps(table, 1, 1);
    tap(table, MIDDLE);
    assert_taps(table, 2, 1);
}

static void one_stick_serves_both_in_turn_until_a_second_is_used(void **state)
{
    Table *table = *state;
    table->rules.in_turns = true;
    begin(table, WIDE, OPPONENT_PERSON);
    for (int i = 0; i < 3; i++)
        press(table, BUTTON_A);
    assert_taps(table, 2, 1);
    press(table, BUTTON_P2_LEFT);
    press(table, BUTTON_A);
    assert_taps(table, 3, 1);
}

static void either_may_pause_but_a_palm_does_not(void **state)
{
    Table *table = *state;
    begin(table, WIDE, OPPONENT_PERSON);
    press(table, BUTTON_P2_START);
    assert_int_equal(table->request, REQUEST_PAUSE);
    tap(table, PAUSE);
    assert_int_equal(table->request, REQUEST_PAUSE);
    touch(table, 0, TOUCH_DOWN, PAUSE);
    tick(table, 2 * TICKS_PER_SECOND);
    touch(table, 0, TOUCH_UP, PAUSE);
    assert_int_equal(table->request, REQUEST_NONE);
    assert_taps(table, 0, 0);
}

static void only_an_awaited_seat_idles_and_a_palm_is_nobody(void **state)
{
    Table *table = *state;
    begin(table, WIDE, OPPONENT_PERSON);
    touch(table, 0, TOUCH_DOWN, LEFT);
    touch(table, 0, TOUCH_MOVE, MIDDLE);
    tick(table, 99);
    press(table, BUTTON_P2_UP);
    assert_int_equal(host_idle_ticks(table->host, 0), 100);
    assert_int_equal(host_idle_ticks(table->host, 1), 0);
    touch(table, 0, TOUCH_MOVE, LEFT);
    assert_int_equal(host_idle_ticks(table->host, 0), 0);
}

static void mouse(Table *table, TouchPhase touch_phase, Vec2 at)
{
    input_touch(&table->input, (TouchEvent){0, touch_phase, at, .mouse = true});
    tick(table, 1);
}

static void the_mouse_is_one_players_and_pointing_with_it_is_not_idling(void **state)
{
    Table *table = *state;
    input_touch(&table->input, (TouchEvent){0, TOUCH_MOVE, LEFT, .mouse = true});
    begin(table, WIDE, OPPONENT_PERSON);
    assert_int_equal(seen_by(table, 0)->method, INPUT_MOUSE);
    assert_int_equal(seen_by(table, 1)->method, INPUT_TOUCH);
    tick(table, 9);
    assert_int_equal(host_idle_ticks(table->host, 0), 10);
    mouse(table, TOUCH_MOVE, RIGHT);
    assert_int_equal(host_idle_ticks(table->host, 0), 0);

    mouse(table, TOUCH_DOWN, RIGHT);
    mouse(table, TOUCH_UP, RIGHT);
    assert_int_equal(seen_by(table, 0)->method, INPUT_TOUCH);
    assert_int_equal(seen_by(table, 1)->method, INPUT_MOUSE);
    mouse(table, TOUCH_MOVE, LEFT);
    assert_int_equal(host_idle_ticks(table->host, 0), 3);
}

static ByteReader written(Table *table, void (*write)(const Run *, ByteWriter *))
{
    ByteWriter out = {table->bytes, .capacity = sizeof table->bytes};
    write(host_run(table->host), &out);
    assert_false(out.failed);
    return bytes_reader(out.bytes, out.size);
}

static void a_bot_keeps_its_seat_through_a_save_and_leaves_the_player_everything(void **state)
{
    Table *table = *state;
    begin(table, TALL, OPPONENT_HARD_BOT);
    assert_true(host_restore(table->host, written(table, snapshot_write), &(Error){""}));
    assert_false(host_plays_itself(table->host) || host_match(table->host)->sides[1].turned);
    tap(table, vec2(240, 350));
    press(table, BUTTON_P2_A);
    assert_taps(table, 2, 4);
}

static void a_forfeit_is_saved_and_replayed(void **state)
{
    static const struct {
        bool seats[MATCH_SEATS];
        int winner;
    } cases[] = {{{true, false}, 1}, {{false, true}, 0}, {{true, true}, MATCH_DRAWN}};
    Table *table = *state;
    Error error;
    Replay replay;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(table, WIDE, OPPONENT_PERSON);
        tap(table, LEFT);
        host_forfeit(table->host, cases[i].seats);
        assert_true(host_restore(table->host, written(table, snapshot_write), &error));
        assert_int_equal(host_match(table->host)->standing.winner, cases[i].winner);
        assert_true(replay_read(&replay, written(table, replay_write), &error));
        assert_true(host_watch(table->host, &replay, &error));
        assert_int_equal(host_match(table->host)->standing.winner, MATCH_UNDECIDED);
        tick(table, 20);
        assert_true(host_is_done(table->host));
        assert_int_equal(host_match(table->host)->standing.winner, cases[i].winner);
        assert_taps(table, 1, 0);
    }
}

static void a_game_for_one_refuses_a_match(void **state)
{
    Table *table = *state;
    Error error;
    begin(table, WIDE, OPPONENT_PERSON);
    GameCore core = {"taps", "Taps", .rules = &table->rules.base};
    Game game = {.core = &core};
    Run *run = run_create(&game);
    assert_false(snapshot_read(run, written(table, snapshot_write), &error));
    assert_string_equal(error.text, "Taps is for one player");
    run_destroy(run);
}

#define table_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        table_test(a_touch_stays_with_the_side_where_it_began),
        table_test(ten_fingers_and_a_stick_do_not_hinder_the_other),
        table_test(the_far_side_of_a_table_is_turned),
        table_test(the_strip_is_the_movers_but_not_a_finger_from_before),
        table_test(one_stick_serves_both_in_turn_until_a_second_is_used),
        table_test(either_may_pause_but_a_palm_does_not),
        table_test(only_an_awaited_seat_idles_and_a_palm_is_nobody),
        table_test(the_mouse_is_one_players_and_pointing_with_it_is_not_idling),
        table_test(a_bot_keeps_its_seat_through_a_save_and_leaves_the_player_everything),
        table_test(a_forfeit_is_saved_and_replayed),
        table_test(a_game_for_one_refuses_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
