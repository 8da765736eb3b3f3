/* How long a play has lasted, and the minutes that its credit bought or its free turn has. */
#include "cabinet/visit/visit_private.h"

enum {
    /* A board can be studied without a move, so from this age a play counts as touched. */
    REFUND_AGE_MS = 10000,
    /* Past its minutes: to reach a break, and then to finish a move. */
    OVERTIME_SECONDS = 60,
    LAST_MOVE_SECONDS = 15,
};

static const Settings *settings_of(const Visit *visit)
{
    return config_settings(visit->records->config);
}

static bool is_on_sale_by_time(const Visit *visit)
{
    return till_cost(&visit->records->till, visit->game) > 0;
}

/* A game that outlasts a free hour then has its last minute, and is not stopped without warning. */
static void forgive_overtime(Visit *visit)
{
    SavedPlay *saved = &visit->records->play;
    int64_t bought_us = (int64_t)settings_of(visit)->credits.minutes_per_credit *
                        SECONDS_PER_MINUTE * US_PER_SECOND;
    int64_t earliest_ms = (saved->age_us - bought_us) / US_PER_MS;
    if (saved->row.paid_at_ms < earliest_ms)
        saved->row.paid_at_ms = earliest_ms;
}

void visit_pass_time(Visit *visit, int64_t elapsed_us)
{
    SavedPlay *saved = &visit->records->play;
    if (visit_play(visit)->state == PLAY_FOUND)
        visit->found_us += elapsed_us;
    if (visit_play(visit)->state == PLAY_BANKED)
        visit->turn_us += elapsed_us;
    visit->pause.passed_us += elapsed_us;
    if (!play_is_being_recorded(visit))
        return;
    int64_t seconds_before = saved->age_us / US_PER_SECOND;
    saved->age_us += elapsed_us;
    books_add(&visit->records->books, BOOK_PLAY_SECONDS + visit->game,
              saved->age_us / US_PER_SECOND - seconds_before);
    if (saved->age_us / US_PER_MS >= REFUND_AGE_MS)
        saved_play_set_untouched(saved, visit->records->store, false);
    if (!is_on_sale_by_time(visit))
        forgive_overtime(visit);
}

void play_carry_turn(Visit *visit)
{
    if (!play_is_being_recorded(visit) || visit_is_paid(visit))
        return;
    visit->records->play.age_us = visit->turn_us;
    saved_play_save_row(&visit->records->play, visit->records->store);
}

/* Waiting to be taken up uses none of a found play's minutes, but may last only as many. */
static bool has_used(const Visit *visit, int64_t since_ms, int64_t minutes, int seconds)
{
    if (minutes == 0 || !visit_is_mid_play(visit) || visit_is_practice(visit))
        return false;
    int64_t used_us = visit_play(visit)->state == PLAY_FOUND
                          ? visit->found_us
                          : visit->records->play.age_us - since_ms * US_PER_MS;
    return used_us >= (minutes * SECONDS_PER_MINUTE + seconds) * US_PER_SECOND;
}

static bool turn_is_over_by(const Visit *visit, int seconds)
{
    const Entry *entry =
        tournaments_find(&visit->records->tournaments, visit_play(visit)->entry, NULL);
    return !visit_is_paid(visit) && !(entry && entry->row.ticket != 0) &&
           has_used(visit, 0, settings_of(visit)->cabinet.turn_minutes, seconds);
}

/* A match that was paid for is played to its end, and has its own limits on pausing. */
static bool is_over_by(const Visit *visit, int seconds)
{
    return turn_is_over_by(visit, seconds) ||
           (has_used(visit, visit->records->play.row.paid_at_ms,
                     settings_of(visit)->credits.minutes_per_credit, seconds) &&
            is_on_sale_by_time(visit) && !visit_is_match(visit));
}

bool visit_turn_is_up(const Visit *visit)
{
    return turn_is_over_by(visit, 0);
}

void visit_end_turn(Visit *visit)
{
    if (visit_is_match(visit))
        host_forfeit(visit->play.host, (const bool[MATCH_SEATS]){true, true});
    visit_bank(visit);
}

bool visit_time_is_up(const Visit *visit)
{
    return is_over_by(visit, 0);
}

bool visit_is_overdue(const Visit *visit)
{
    return is_over_by(visit, OVERTIME_SECONDS);
}

static bool is_touching(const InputFrame *input)
{
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        if (input->contacts[i].down || input->contacts[i].lifted)
            return true;
    }
    for (Button button = 0; button <= BUTTON_START; button++) {
        if (input->held[button] || input->pressed[button])
            return true;
    }
    return false;
}

bool visit_must_stop(const Visit *visit, const InputFrame *input)
{
    const Host *host = visit_play(visit)->host;
    GamePhase phase = run_phase(host_run(host));
    if (phase == GAME_BREAK)
        return visit_time_is_up(visit);
    if (host_is_ready(host) && !is_touching(input))
        return visit_is_overdue(visit);
    return phase != GAME_BUSY && is_over_by(visit, OVERTIME_SECONDS + LAST_MOVE_SECONDS);
}

bool visit_buy_time(Visit *visit)
{
    if (!records_extend_play(visit->records))
        return false;
    visit_take_up_found_play(visit);
    host_resume(visit_play(visit)->host);
    return true;
}
