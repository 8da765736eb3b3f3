#include "game/host.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "game/count_in.h"
#include "game/seats.h"

struct Host {
    HostParts parts;
    Run *run;
    void *view;
    void *new_progress;
    Ui *ui;
    Jolt jolt;
    Random random;
    Rect screen;
    int32_t ticks, ticks_since_end, count_in_ticks;
    float pace;
    float ahead; /* The part of a tick that a pace above 1 has gained so far. */

    int stick; /* The one that plays a solo game, while `stick_ticks` last. */
    int32_t stick_ticks;
    Seats seats; /* Of a match. */
    Bot *bots[MATCH_SEATS];
    enum { PLAYBACK_NONE, PLAYBACK_RUNNING, PLAYBACK_ENDED } playback_phase;
    Playback playback;
};

Host *host_create(const Game *game, const HostParts *parts, Rect screen)
{
    const GameProgress *progress = game->definition->progress;
    Host *host = memory_zeroed(sizeof *host);
    host->parts = *parts;
    host->run = run_create(game);
    const MatchView *match = game->definition->match_view;
    size_t size = game->definition->view->size;
    host->view = memory_zeroed(match && match->base.size > size ? match->base.size : size);
    host->seats = (Seats){.kind = match, .table = parts->table, .two_sticks = parts->two_sticks};
    for (int seat = 0; match && seat < MATCH_SEATS; seat++)
        host->seats.scene.sides[seat].ui = ui_create(parts->sound);
    host->ui = ui_create(parts->sound);
    host->screen = screen;
    if (progress && !parts->progress)
        host->parts.progress = host->new_progress = memory_zeroed(progress->size);
    return host;
}

void host_destroy(Host *host)
{
    if (!host)
        return;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        bot_destroy(host->bots[seat]);
        ui_destroy(host->seats.scene.sides[seat].ui);
    }
    ui_destroy(host->ui);
    free(host->new_progress);
    free(host->view);
    run_destroy(host->run);
    free(host);
}

static bool is_for_the_tables(const Host *host)
{
    const Run *run = host->run;
    return !host->parts.in_tournament && run->setup.continues == 0 && !run_has_old_rules(run) &&
           run_is_ranked(run);
}

/* One type serves every call; the contract keeps `draw` from changing what it points to. */
static Scene scene_of(const Host *host, float blend)
{
    return (Scene){.state = host->run->state,
                   .levels = host->run->game->levels.data,
                   .progress = host->parts.progress,
                   .setup = &host->run->setup,
                   .worn = host->parts.worn ? *host->parts.worn : 0,
                   .top = &host->parts.top,
                   .ranked = is_for_the_tables(host),
                   .demo = host->parts.demo,
                   .performer = host->parts.performer,
                   .match = host_match(host),
                   .screen = host->screen,
                   .seconds = ((float)host->ticks + blend) / TICKS_PER_SECOND,
                   .blend = host->ahead + blend * host->pace,
                   .count_in = host->count_in_ticks,
                   .ui = host->ui,
                   .sound = host->parts.sound,
                   .jolt = (Jolt *)&host->jolt,
                   .volume = host->parts.volume,
                   .lessons = host->parts.lessons,
                   .random = (Random *)&host->random};
}

static void follow_match(Host *host)
{
    if (!run_match(host->run))
        return;
    seats_follow(&host->seats, host->run, host->screen);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        host->seats.scene.sides[seat].is_bot =
            host->bots[seat] || host->playback_phase != PLAYBACK_NONE;
}

static void open_view(Host *host)
{
    host->playback_phase = PLAYBACK_NONE;
    if (run_match(host->run))
        seats_open(&host->seats, host->run);
    host_set_bot(host, NULL);
    ui_reset(host->ui);
    host->jolt = (Jolt){.reduced = host->parts.reduce_flashing};
    host->random = random_seeded(host->run->setup.seed, RANDOM_COSMETIC);
    host->ticks = host->ticks_since_end = host->count_in_ticks = 0;
    host->pace = 1;
    host->ahead = 0;
    memset(host->view, 0, host_view(host)->size);
    Scene scene = scene_of(host, 0);
    host_view(host)->open(host->view, &scene);
}

bool host_start(Host *host, const GameSetup *setup, Error *error)
{
    GameSetup fitted = *setup;
    fitted.wide = rect_is_wide(host->screen);
    if (!run_start(host->run, &fitted, error))
        return false;
    open_view(host);
    return true;
}

bool host_retry(Host *host, uint32_t seed, Error *error)
{
    if (!run_retry(host->run, seed, error))
        return false;
    open_view(host);
    return true;
}

bool host_restore(Host *host, ByteReader snapshot, Error *error)
{
    if (!snapshot_read(host->run, snapshot, error))
        return false;
    open_view(host);
    return true;
}

bool host_watch(Host *host, const Replay *replay, Error *error)
{
    if (!playback_start(&host->playback, replay, host->run, error))
        return false;
    open_view(host);
    host->playback_phase = PLAYBACK_RUNNING;
    follow_match(host);
    return true;
}

static Bot *bot_of_setup(const Run *run, int seat)
{
    static const BotSkill skills[] = {[OPPONENT_EASY_BOT] = BOT_NOVICE,
                                      [OPPONENT_FAIR_BOT] = BOT_CASUAL,
                                      [OPPONENT_HARD_BOT] = BOT_EXPERT};
    if (seat == 0 || run->setup.opponent < OPPONENT_EASY_BOT)
        return NULL;
    return bot_create_seated(run, seat, skills[run->setup.opponent],
                             run->setup.seed + (uint32_t)run->tick);
}

void host_set_bot(Host *host, Bot *bot)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        if (bot && seat != bot_seat(bot))
            continue;
        bot_destroy(host->bots[seat]);
        host->bots[seat] = bot ? bot : bot_of_setup(host->run, seat);
    }
    follow_match(host);
}

bool host_plays_itself(const Host *host)
{
    return (host->bots[0] && (host->bots[1] || !run_match(host->run))) ||
           host->playback_phase == PLAYBACK_RUNNING;
}

static void step_playback(Host *host)
{
    Error error;
    if (playback_finished(&host->playback, host->run)) {
        host->playback_phase = PLAYBACK_ENDED;
        run_step(host->run, NO_COMMAND);
    } else if (!playback_step(&host->playback, host->run, &error)) {
        log_warning("replay: %s", error.text);
        host->playback_phase = PLAYBACK_ENDED;
    }
}

static bool has_ended(const Host *host)
{
    if (host->playback_phase != PLAYBACK_NONE)
        return host->playback_phase == PLAYBACK_ENDED;
    return run_has_ended(host->run);
}

static void step(Host *host, const GameCommand from_players[MATCH_SEATS])
{
    if (has_ended(host)) {
        host->ticks_since_end++;
        run_step(host->run, NO_COMMAND);
    } else if (host->playback_phase == PLAYBACK_RUNNING) {
        step_playback(host);
    } else {
        GameCommand commands[MATCH_SEATS];
        for (int seat = 0; seat < MATCH_SEATS; seat++)
            commands[seat] =
                host->bots[seat] ? bot_command(host->bots[seat], host->run) : from_players[seat];
        run_step_seats(host->run, commands);
    }
    follow_match(host);
}

static void update_view(Host *host)
{
    Scene scene = scene_of(host, 0);
    host_view(host)->update(host->view, &scene, &host->run->events);
}

/* The owner looks at the run once a tick, so no move, milestone or break is rushed past. */
static float pace_now(const Host *host)
{
    const Run *run = host->run;
    if (!host_view(host)->pace || has_ended(host) || run_phase(run) != GAME_BUSY ||
        run->command.verb != VERB_NONE || run->events.milestone)
        return 1;
    Scene scene = scene_of(host, 0);
    return host_view(host)->pace(host->view, &scene);
}

static void hurry(Host *host, float ahead)
{
    host->pace = pace_now(host);
    ahead += host->pace - 1;
    while (ahead >= 1 && host->pace > 1) {
        step(host, (GameCommand[MATCH_SEATS]){0});
        update_view(host);
        host->pace = pace_now(host);
        ahead--;
    }
    host->ahead = host->pace > 1 ? ahead : 0;
}

/* Either stick may play a solo game, but a bystander cannot break in on the other. */
static InputFrame solo_input(Host *host, const InputFrame *input)
{
    enum { STICK_KEPT_TICKS = 10 * TICKS_PER_SECOND };
    if (host->stick_ticks > 0)
        host->stick_ticks--;
    else
        host->stick = input->stick;
    if (input_stick_pressed(input, host->stick))
        host->stick_ticks = STICK_KEPT_TICKS;
    return input_of_stick(input, host->stick);
}

static HostRequest read_controls(Host *host, const InputFrame *input,
                                 GameCommand commands[MATCH_SEATS])
{
    Scene scene = scene_of(host, 0);
    if (scene.match)
        return seats_control(&host->seats, host->view, &scene, input,
                             &host->run->game->definition->theme->secondary, commands);
    InputFrame own = solo_input(host, input);
    ui_begin(host->ui, &own);
    Control control = host_view(host)->control(host->view, &scene);
    if (control.request == REQUEST_NONE && ui_back(host->ui))
        control.request = REQUEST_PAUSE;
    ui_end(host->ui);
    commands[0] = control.command;
    return control.request;
}

static void pass_time(Host *host)
{
    host->ticks++;
    if (host_match(host) && run_has_ended(host->run))
        host->seats.scene.since_end++;
}

HostRequest host_tick(Host *host, const InputFrame *input, Rect screen)
{
    float ahead = host->ahead;
    host->ahead = 0;
    host->screen = screen;
    follow_match(host);
    GameCommand commands[MATCH_SEATS] = {0};
    HostRequest request = read_controls(host, input, commands);
    if (request != REQUEST_NONE && !has_ended(host))
        return request;
    if (host->count_in_ticks > 0) {
        if (host->count_in_ticks-- % TICKS_PER_COUNT == 0)
            sound_play(host->parts.sound, "tick");
        return REQUEST_NONE;
    }

    pass_time(host);
    step(host, commands);
    jolt_tick(&host->jolt);
    update_view(host);
    hurry(host, ahead);
    return REQUEST_NONE;
}

void host_resume(Host *host)
{
    if (!host_view(host)->counts_in || has_ended(host))
        return;
    host->count_in_ticks = COUNT_IN_TICKS;
    /* A touch left the focus on `pause`, where a dash would press it again. */
    ui_reset(host->ui);
}

void host_forfeit(Host *host, const bool seats[MATCH_SEATS])
{
    REQUIRE(run_match(host->run) && (seats[0] || seats[1]));
    GameCommand commands[MATCH_SEATS] = {0};
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        commands[seat].verb = seats[seat] ? VERB_FORFEIT : VERB_NONE;
    run_step_seats(host->run, commands);
    host->count_in_ticks = 0;
    follow_match(host);
}

void host_rest(Host *host, Rect screen)
{
    host->screen = screen;
    jolt_tick(&host->jolt);
    if (has_ended(host))
        pass_time(host);
    follow_match(host);
}

static void draw_view(const Host *host, Canvas *canvas, float blend)
{
    Scene scene = scene_of(host, blend);
    MatchScene match = host->seats.scene;
    match.since_end += match.since_end >= 0 ? blend : 0;
    if (scene.match)
        scene.match = &match;
    host_view(host)->draw(host->view, &scene, canvas);
    if (scene.match)
        seats_draw(&host->seats, host->view, &scene, canvas);
}

void host_draw(const Host *host, Canvas *canvas, float blend)
{
    draw_view(host, canvas, host->count_in_ticks > 0 ? 0 : blend);
    if (host->count_in_ticks > 0)
        count_in_draw(canvas, host->count_in_ticks, host->screen, host_match(host));
    if (host_match(host))
        seats_draw_widgets(&host->seats, canvas);
    ui_draw(host->ui, canvas);
    jolt_draw_flash(&host->jolt, canvas);
}

void host_draw_resting(const Host *host, Canvas *canvas)
{
    draw_view(host, canvas, 0);
}

const Run *host_run(const Host *host)
{
    return host->run;
}

const MatchScene *host_match(const Host *host)
{
    return run_match(host->run) ? &host->seats.scene : NULL;
}

void host_forbid_pausing(Host *host)
{
    host->seats.may_pause = false;
}

int32_t host_idle_ticks(const Host *host, int seat)
{
    return host->seats.idle_ticks[seat];
}

const GameView *host_view(const Host *host)
{
    return run_match(host->run) ? &host->seats.kind->base : host->run->game->definition->view;
}

const Ui *host_ui(const Host *host)
{
    return host->ui;
}

AtlasList host_atlases(const Host *host)
{
    Scene scene = scene_of(host, 0);
    /* cppcheck-suppress returnDanglingLifetime ; the names are static. */
    return host_view(host)->atlases(&scene);
}

bool host_is_ready(const Host *host)
{
    if (has_ended(host) || host->count_in_ticks > 0 || run_phase(host->run) == GAME_BUSY)
        return false;
    Scene scene = scene_of(host, 0);
    return !host_view(host)->busy || !host_view(host)->busy(host->view, &scene);
}

bool host_is_done(const Host *host)
{
    return has_ended(host) && host->ticks_since_end >= host_view(host)->ending_ticks;
}

bool host_board(const Host *host, BoardReport *board)
{
    if (!host_view(host)->board)
        return false;
    Scene scene = scene_of(host, 0);
    *board = (BoardReport){0};
    host_view(host)->board(host->view, &scene, board);
    return true;
}
