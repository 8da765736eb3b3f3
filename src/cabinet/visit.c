#include "cabinet/visit.h"

#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "cabinet/top_scores.h"
#include "game/record.h"

enum {
    SNAPSHOT_EVERY_TICKS = 2 * TICKS_PER_SECOND,
    /* In a game that is never busy, a flurry of moves is saved as one. */
    SNAPSHOT_SPACING_TICKS = TICKS_PER_SECOND / 2,
};

_Static_assert((int)SNAPSHOT_CAPACITY <= (int)STORE_SNAPSHOT_LIMIT, "snapshots must be storable");

void visit_init(Visit *visit, Records *records, const Lineup *lineup, Sound *sound, uint32_t seed)
{
    *visit = (Visit){.records = records,
                     .lineup = lineup,
                     .sound = sound,
                     .random = random_seeded(seed, RANDOM_CABINET),
                     .scratch = memory_zeroed(SNAPSHOT_CAPACITY),
                     .game = NO_GAME};
}

const Game *visit_game(const Visit *visit)
{
    REQUIRE(visit->game != NO_GAME);
    return &visit->lineup->games[visit->game];
}

static ByteWriter scratch_writer(const Visit *visit)
{
    return (ByteWriter){.bytes = visit->scratch, .capacity = SNAPSHOT_CAPACITY};
}

static Blob blob_of(const ByteWriter *written)
{
    REQUIRE(!written->failed);
    return (Blob){written->bytes, written->size};
}

static void load_progress(Visit *visit)
{
    const GameDefinition *definition = visit_game(visit)->definition;
    const GameProgress *kind = definition->progress;
    if (!kind)
        return;
    Error error;
    Blob stored = profiles_progress(&visit->records->profiles, visit->game);
    visit->progress = memory_zeroed(kind->size);
    ByteReader in = bytes_reader(stored.bytes, stored.size);
    if (stored.size > 0 && !record_load(kind->fields, visit->progress, in, &error)) {
        log_warning("stored progress in %s: %s; what can be read is used, and a copy is set aside",
                    definition->name, error.text);
        profiles_set_progress_aside(&visit->records->profiles, visit->game);
        memset(visit->progress, 0, kind->size);
        record_salvage(kind->fields, visit->progress, in);
    }
    visit->stored_progress_hash = record_hash(kind->fields, visit->progress);
}

void visit_keep_progress(Visit *visit)
{
    const GameProgress *kind = visit_game(visit)->definition->progress;
    uint64_t hash = kind ? record_hash(kind->fields, visit->progress) : 0;
    if (!kind || hash == visit->stored_progress_hash)
        return;
    ByteWriter out = scratch_writer(visit);
    record_save(kind->fields, visit->progress, &out);
    profiles_set_progress(&visit->records->profiles, visit->game, blob_of(&out));
    visit->stored_progress_hash = hash;
}

static void fold_progress(Visit *visit, const GameOutcome *outcome, bool final)
{
    const GameProgress *kind = visit_game(visit)->definition->progress;
    if (!kind || visit->contest)
        return;
    Label news = {""};
    kind->fold(visit->progress, outcome, final, &news);
    if (news.text[0] != '\0')
        visit->news = news;
    visit_keep_progress(visit);
}

static void forget_game(Visit *visit)
{
    host_destroy(visit->host);
    free(visit->progress);
    free(visit->lobby);
    visit->host = NULL;
    visit->progress = visit->lobby = NULL;
    visit->lobby_ticks = 0;
    visit->state = PLAY_STATE_NONE;
    visit->game = NO_GAME;
}

void visit_choose_game(Visit *visit, int game)
{
    visit_leave_play(visit);
    forget_game(visit);
    visit->game = game;
    visit->lobby = memory_zeroed(visit_game(visit)->definition->lobby->size);
    load_progress(visit);
}

GameSetup visit_plain_setup(Visit *visit)
{
    return (GameSetup){.seed = random_next(&visit->random), .level = 1};
}

/* Anyone can make a level that pays what they like, so one played alone stays off the tables. */
static int32_t ranked_score(const Visit *visit)
{
    const Run *run = host_run(visit->host);
    return run->setup.one_level || visit->contest ? 0 : run_outcome(run).score;
}

static PlaySnapshot take_snapshot(Visit *visit)
{
    const Run *run = host_run(visit->host);
    GameOutcome outcome = run_outcome(run);
    ByteWriter out = scratch_writer(visit);
    snapshot_write(run, &out);
    visit->snapshot_tick = run->tick;
    visit->moved_since_snapshot = false;
    return (PlaySnapshot){blob_of(&out), ranked_score(visit), outcome.reached};
}

static void store_snapshot(Visit *visit)
{
    PlaySnapshot snapshot = take_snapshot(visit);
    plays_snapshot(&visit->records->plays, &snapshot);
    tournaments_note_score(&visit->records->tournaments, run_outcome(host_run(visit->host)).score);
}

static void make_host(Visit *visit, bool practice, Rect screen)
{
    HostParts parts = {.sound = visit->sound,
                       .volume = &visit->volume,
                       .lessons = &visit->lessons[visit->game],
                       .progress = practice ? NULL : visit->progress,
                       .worn = practice ? NULL : &visit->worn,
                       .top = top_scores_of(&visit->records->scores, visit->game),
                       .reduce_flashing =
                           config_settings(visit->records->config)->cabinet.reduce_flashing};
    visit_leave_play(visit);
    visit->host = host_create(visit_game(visit), &parts, screen);
    visit->practice = practice;
    visit->paid = false;
    visit->entry = visit->contest = 0;
    visit->best = (GameOutcome){.score = INT32_MIN};
    visit->news = (Label){""};
}

static bool start(Visit *visit, const GameSetup *setup, Error *error)
{
    if (!host_start(visit->host, setup, error))
        return false;
    if (!visit->practice) {
        PlaySnapshot first = take_snapshot(visit);
        if (!plays_begin(&visit->records->plays, visit->game, &first, visit->entry))
            return error_set(error, "there are not enough credits");
        visit->paid = plays_paid(&visit->records->plays);
    }
    visit->state = PLAY_STATE_RUNNING;
    return true;
}

bool visit_begin_play(Visit *visit, const GameSetup *setup, Rect screen, Error *error)
{
    make_host(visit, visit_is_practice(visit), screen);
    if (start(visit, setup, error))
        return true;
    visit_leave_play(visit);
    return false;
}

bool visit_begin_entry(Visit *visit, const GameSetup *setup, OrderTag ticket, Rect screen,
                       Error *error)
{
    const char *initials = profiles_initials(&visit->records->profiles);
    if (!visit_begin_play(visit, setup, screen, error))
        return false;
    visit->contest = tournaments_enter(&visit->records->tournaments, visit->game,
                                       initials ? initials : "", ticket);
    return true;
}

bool visit_retry(Visit *visit, Error *error)
{
    const Run *run = host_run(visit->host);
    GameSetup setup = run->setup;
    setup.seed = random_next(&visit->random);
    run_rules(run)->retry(run->state, &setup);
    return start(visit, &setup, error);
}

bool visit_practise(Visit *visit, int game, int level, Rect screen, Error *error)
{
    GameSetup setup = visit_plain_setup(visit);
    setup.level = level;
    /* Tried apart first, so that a wrong level costs nobody the game in progress. */
    Run *trial = run_create(&visit->lineup->games[game]);
    bool playable = run_start(trial, &setup, error);
    run_destroy(trial);
    if (!playable)
        return false;
    visit_choose_game(visit, game);
    make_host(visit, true, screen);
    return start(visit, &setup, error);
}

bool visit_watch(Visit *visit, int game, const Replay *replay, Rect screen, Error *error)
{
    visit_choose_game(visit, game);
    make_host(visit, true, screen);
    if (!host_watch(visit->host, replay, error))
        return false;
    visit->state = PLAY_STATE_RUNNING;
    return true;
}

static bool restore_found_play(Visit *visit, Rect screen, Error *error)
{
    const Plays *plays = &visit->records->plays;
    if (plays->game < 0 || plays->game >= visit->lineup->count ||
        !visit->lineup->playable[plays->game])
        return error_set(error, "that game cannot be played");
    Blob saved = plays_saved(plays);
    visit_choose_game(visit, plays->game);
    make_host(visit, false, screen);
    return host_restore(visit->host, bytes_reader(saved.bytes, saved.size), error);
}

bool visit_find_play(Visit *visit, Rect screen)
{
    Plays *plays = &visit->records->plays;
    Error error;
    if (plays->phase != PLAY_FOUND)
        return false;
    if (!restore_found_play(visit, screen, &error)) {
        log_warning("the interrupted game cannot be loaded: %s", error.text);
        forget_game(visit);
        plays_discard(plays);
        return false;
    }
    visit->state = PLAY_STATE_FOUND;
    visit->contest = visit->records->tournaments.playing;
    visit->paid = plays_paid(plays);
    visit->snapshot_tick = host_run(visit->host)->tick;
    return true;
}

void visit_take_up_found_play(Visit *visit)
{
    if (visit->state != PLAY_STATE_FOUND)
        return;
    plays_resume(&visit->records->plays);
    visit->state = PLAY_STATE_RUNNING;
}

static bool snapshot_is_due(const Visit *visit, GamePhase phase_before)
{
    const Run *run = host_run(visit->host);
    int32_t age = run->tick - visit->snapshot_tick;
    GamePhase phase = run_phase(run);
    if (run->events.milestone || age >= SNAPSHOT_EVERY_TICKS)
        return true;
    if (phase == GAME_BUSY)
        return false;
    bool flurry_over = visit->moved_since_snapshot && run->command.verb == VERB_NONE;
    return phase != phase_before || (flurry_over && age >= SNAPSHOT_SPACING_TICKS);
}

HostRequest visit_tick_play(Visit *visit, const InputFrame *input, Rect screen)
{
    const Run *run = host_run(visit->host);
    GamePhase phase_before = run_phase(run);
    HostRequest request = host_tick(visit->host, input, screen);
    if (request == REQUEST_PAUSE && visit->state == PLAY_STATE_RUNNING && !visit->practice)
        store_snapshot(visit);
    if (request != REQUEST_NONE || visit->state != PLAY_STATE_RUNNING)
        return request;
    visit->moved_since_snapshot |= run->command.verb != VERB_NONE;
    if (run->events.milestone && !visit->practice) {
        GameOutcome outcome = run_outcome(run);
        fold_progress(visit, &outcome, false);
    }
    if (run_has_ended(run))
        visit_bank(visit, false);
    else if (!visit->practice && snapshot_is_due(visit, phase_before))
        store_snapshot(visit);
    return REQUEST_NONE;
}

/* After a power cut in a retry, only the tables remember an earlier and better try. */
static void recall_best(Visit *visit)
{
    const ScoreRow *row = scores_find(&visit->records->scores, visit->entry);
    if (row && row->score > visit->best.score)
        visit->best = (GameOutcome){.score = (int32_t)row->score,
                                    .reached = (int32_t)row->reached,
                                    .stars = NO_STARS,
                                    .lines = {{"An earlier try", (int32_t)row->score}}};
}

void visit_bank(Visit *visit, bool walked_away)
{
    if (!visit_is_mid_play(visit))
        return;
    const Run *run = host_run(visit->host);
    GameOutcome outcome = run_outcome(run);
    visit->state = PLAY_STATE_BANKED;
    host_set_bot(visit->host, NULL);
    if (outcome.score > visit->best.score)
        visit->best = outcome;
    if (visit->practice)
        return;
    fold_progress(visit, &outcome, true);
    ByteWriter replay = scratch_writer(visit);
    if (!run->tape.writer.failed)
        replay_write(run, &replay);
    NewScore score = {ranked_score(visit), outcome.reached, blob_of(&replay),
                      (uint32_t)run_rules(run)->version, run->game->levels.hash};
    tournaments_note_score(&visit->records->tournaments, outcome.score);
    tournaments_finish_entry(&visit->records->tournaments, score.replay);
    visit->entry = plays_end(&visit->records->plays, &score, walked_away);
    recall_best(visit);
}

void visit_leave_play(Visit *visit)
{
    if (!visit->host)
        return;
    visit_bank(visit, false);
    host_destroy(visit->host);
    visit->host = NULL;
    visit->state = PLAY_STATE_NONE;
    memset(visit->lobby, 0, visit_game(visit)->definition->lobby->size);
    visit->lobby_ticks = 0;
}

void visit_end(Visit *visit, bool walked_away)
{
    visit_bank(visit, walked_away);
    forget_game(visit);
    profiles_sign_out(&visit->records->profiles);
    visit->volume = (Volume){0};
    memset(visit->lessons, 0, sizeof visit->lessons);
}

void visit_free(Visit *visit)
{
    if (visit->state == PLAY_STATE_RUNNING && !visit->practice)
        store_snapshot(visit);
    forget_game(visit);
    free(visit->scratch);
}

bool visit_is_mid_play(const Visit *visit)
{
    return visit->state == PLAY_STATE_RUNNING || visit->state == PLAY_STATE_FOUND;
}

bool visit_is_practice(const Visit *visit)
{
    return visit->host && visit->practice;
}
