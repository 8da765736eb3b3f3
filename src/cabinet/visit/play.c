/* A play under way: its ticks, its snapshots and its ending. */
#include <string.h>

#include "cabinet/visit/visit_private.h"
#include "lang/tr.h"

enum {
    SNAPSHOT_EVERY_TICKS = 2 * TICKS_PER_SECOND,
    /* In a game that is never busy, a flurry of moves is saved as one. */
    SNAPSHOT_SPACING_TICKS = TICKS_PER_SECOND / 2,
};

_Static_assert((int)SNAPSHOT_CAPACITY <= (int)STORE_SNAPSHOT_LIMIT, "snapshots must be storable");

static ByteWriter scratch(Visit *visit)
{
    return (ByteWriter){.bytes = visit->scratch, .capacity = sizeof visit->scratch};
}

static Blob blob_of(const ByteWriter *written)
{
    REQUIRE(!written->failed);
    return (Blob){written->bytes, written->size};
}

const Play *visit_play(const Visit *visit)
{
    return &visit->play;
}

bool visit_is_mid_play(const Visit *visit)
{
    return visit_play(visit)->state == PLAY_RUNNING || visit_play(visit)->state == PLAY_FOUND;
}

bool visit_is_practice(const Visit *visit)
{
    return visit_play(visit)->kind == PLAY_PRACTICE || visit_play(visit)->kind == PLAY_SCRIPTED;
}

bool visit_is_paid(const Visit *visit)
{
    return visit_play(visit)->state != PLAY_NONE && !visit_is_practice(visit) &&
           visit->records->play.row.credits > 0;
}

bool visit_is_ranked(const Visit *visit)
{
    return visit_play(visit)->kind == PLAY_ORDINARY &&
           run_is_ranked(host_run(visit_play(visit)->host));
}

bool visit_is_stored(const Visit *visit)
{
    return records_settled(visit->records);
}

bool visit_tickets_are_held_up(const Visit *visit)
{
    return visit_play(visit)->tickets > 0 && visit->records->tickets.fault.text[0];
}

bool play_is_being_recorded(const Visit *visit)
{
    return visit_play(visit)->state == PLAY_RUNNING && !visit_is_practice(visit);
}

/* Snapshots */

bool play_is_past_its_ranking(const Visit *visit)
{
    return visit_is_ranked(visit) && host_run(visit_play(visit)->host)->setup.continues > 0;
}

/* What the tables would get of the play if it ended now. */
static GameOutcome ranked_outcome(const Visit *visit)
{
    if (!visit_is_ranked(visit))
        return (GameOutcome){0};
    return play_is_past_its_ranking(visit) ? visit_play(visit)->best
                                           : run_outcome(host_run(visit_play(visit)->host));
}

PlaySnapshot play_take_snapshot(Visit *visit)
{
    const Run *run = host_run(visit->play.host);
    ByteWriter out = scratch(visit);
    snapshot_write(run, &out);
    visit->snapshot_tick = run->tick;
    visit->moved_since_snapshot = false;
    GameOutcome ranked = ranked_outcome(visit);
    return (PlaySnapshot){blob_of(&out), ranked.score, ranked.reached, run->setup.rules};
}

void play_store_snapshot(Visit *visit)
{
    Records *records = visit->records;
    PlaySnapshot snapshot = play_take_snapshot(visit);
    saved_play_update(&records->play, records->store, &snapshot);
    tournaments_note_score(&records->tournaments,
                           run_outcome(host_run(visit_play(visit)->host)).score);
}

static bool snapshot_is_due(const Visit *visit, GamePhase phase_before)
{
    const Run *run = host_run(visit->play.host);
    int32_t age = run->tick - visit->snapshot_tick;
    GamePhase phase = run_phase(run);
    /* Also as a move or a death begins to play out, or pulling the plug would take it back. */
    if (run->events.milestone || age >= SNAPSHOT_EVERY_TICKS || phase != phase_before)
        return true;
    bool flurry_over = visit->moved_since_snapshot && run->command.verb == VERB_NONE;
    return phase != GAME_BUSY && flurry_over && age >= SNAPSHOT_SPACING_TICKS;
}

/* Ending a play */

/* All that is left of it after a power cut. */
GameOutcome play_earlier_try(int64_t score, int64_t reached)
{
    return (GameOutcome){.score = (int32_t)score,
                         .reached = (int32_t)reached,
                         .stars = NO_STARS,
                         .lines = {{TR("An earlier try"), (int32_t)score}}};
}

static void record_ending(Visit *visit, bool refund)
{
    Records *records = visit->records;
    Play *play = &visit->play;
    const Run *run = host_run(play->host);
    GameOutcome outcome = run_outcome(run);
    if (refund)
        records_refund_entry(records);
    else
        visit_fold_progress(visit, outcome, true);
    ByteWriter replay = scratch(visit);
    if (!run->tape.writer.failed)
        replay_write(run, &replay);
    /* A continued play has had its place in the tables since it was first lost. */
    int32_t ranked = play_is_past_its_ranking(visit) ? 0 : ranked_outcome(visit).score;
    NewScore score = {ranked, outcome.reached, blob_of(&replay), (uint32_t)run->setup.rules,
                      run->game->levels.hash};
    tournaments_note_score(&records->tournaments, refund ? 0 : outcome.score);
    tournaments_finish_entry(&records->tournaments, score.replay);
    if (visit_is_paid(visit) && !records->play.is_gift && !refund) {
        int tickets = tickets_for_score(config_settings(records->config), visit->game, ranked);
        tickets_award(&records->tickets, tickets);
        play->tickets += tickets;
    }
    if (visit_is_match(visit) && run_has_ended(run) && !refund)
        scores_keep_match(&records->scores, &score);
    const NewScore nothing = {0};
    play->score = records_end_play(records, refund ? &nothing : &score, refund);

    /* A game that release 1.0 saved in a retry may have had a better try, which stands. */
    const ScoreRow *row = scores_find(&records->scores, play->score);
    if (row && row->score > play->best.score)
        play->best = play_earlier_try(row->score, row->reached);
}

void visit_bank(Visit *visit)
{
    Play *play = &visit->play;
    if (!visit_is_mid_play(visit))
        return;
    bool refund = play->state == PLAY_FOUND && visit->records->play.untouched;
    GameOutcome outcome = run_outcome(host_run(play->host));
    play->used_turn = visit_turn_is_up(visit);
    visit->turn_us = visit_is_paid(visit) ? 0 : visit->records->play.age_us;
    play->state = PLAY_BANKED;
    host_set_bot(play->host, NULL);
    if (!play_is_past_its_ranking(visit) && outcome.score > play->best.score)
        play->best = outcome;
    if (visit_is_match(visit))
        match_note_ending(visit);
    if (!visit_is_practice(visit))
        record_ending(visit, refund);
}

void visit_walk_away(Visit *visit)
{
    if (visit_is_mid_play(visit) && !visit_is_practice(visit))
        books_add(&visit->records->books, BOOK_WALK_AWAYS + visit->game, 1);
    visit_bank(visit);
}

bool visit_name_score(Visit *visit, const char *initials)
{
    tournaments_name(&visit->records->tournaments, visit_play(visit)->entry, initials);
    return scores_name(&visit->records->scores, visit_play(visit)->score, initials);
}

void visit_leave_play(Visit *visit)
{
    Play *play = &visit->play;
    if (!play->host)
        return;
    visit_bank(visit);
    host_destroy(play->host);
    *play = (Play){0};
    memset(visit->lobby, 0, visit_game(visit)->definition->lobby->size);
}

/* During a play */

HostRequest visit_tick_play(Visit *visit, const InputFrame *input, Rect screen)
{
    const Run *run = host_run(visit->play.host);
    GamePhase phase_before = run_phase(run);
    HostRequest request = host_tick(visit->play.host, input, screen);
    if (request == REQUEST_PAUSE && play_is_being_recorded(visit))
        play_store_snapshot(visit);
    if (request != REQUEST_NONE || visit->play.state != PLAY_RUNNING)
        return request;
    bool moved = run->command.verb != VERB_NONE;
    visit->moved_since_snapshot |= moved;
    /* The moves of a rival bot are not the player's, nor are those that a view makes unasked. */
    visit->play.attended |= input->activity || host_plays_itself(visit->play.host);
    bool touched = visit->play.attended && (moved || run->setup.opponent > OPPONENT_PERSON);
    if (touched && play_is_being_recorded(visit))
        saved_play_set_untouched(&visit->records->play, visit->records->store, false);
    if (run->events.milestone)
        visit_fold_progress(visit, run_outcome(run), false);
    if (run_has_ended(run))
        visit_bank(visit);
    else if (play_is_being_recorded(visit) && snapshot_is_due(visit, phase_before))
        play_store_snapshot(visit);
    return REQUEST_NONE;
}
