#include "cabinet/visit/schedule.h"

#include "cabinet/payments/payments.h"
#include "cabinet/time/calendar.h"
#include "lang/tr.h"

/* A clock put back by less than this leaves a tournament open, so that a correction just after
 * midnight does not end a new one. Any more, and it was opened on a wrong date. */
enum { SETBACK_SECONDS = SECONDS_PER_DAY };

static const GameTournament *tournament_of(const Game *game)
{
    return game->definition->extras ? game->definition->extras->tournament : NULL;
}

/* Only a signed-in player can hold a paid entry. */
static bool entries_are_paid(const Records *records)
{
    return payments_offer(records->extra, PRODUCT_ENTRY) &&
           config_settings(records->config)->scores.profiles;
}

static bool is_due(const Records *records, const Round *round, int rules, int64_t now)
{
    const Round *in_play = NULL;
    tournaments_find(&records->tournaments, records->tournaments.playing, &in_play);
    if (round->row.serial == 0 || in_play == round)
        return false;
    /* Its terms follow the settings and the release until somebody has entered. */
    bool outdated = round->count == 0 && ((round->row.paid != 0) != entries_are_paid(records) ||
                                          round->row.rules != rules);
    return outdated || now >= round->row.closes || now + SETBACK_SECONDS < round->row.opens;
}

static RoundRow new_terms(const GameTournament *tournament, int64_t now, int rules, bool paid,
                          uint32_t seed)
{
    int64_t first_day = calendar_day(now) - (tournament->weekly ? calendar_weekday(now) : 0);
    int days = tournament->weekly ? DAYS_PER_WEEK : 1;
    return (RoundRow){.opens = first_day * SECONDS_PER_DAY,
                      .closes = (first_day + days) * SECONDS_PER_DAY,
                      .seed = seed,
                      .paid = paid,
                      .rules = rules};
}

void schedule_tick(Records *records, const Lineup *lineup, Random *random)
{
    Tournaments *tournaments = &records->tournaments;
    int64_t now = calendar_local(records->clock);
    /* Its saved game turned out to be useless. */
    if (tournaments->playing != 0 && !records->play.exists) {
        records_refund_entry(records);
        tournaments_finish_entry(tournaments, (Blob){0});
    }
    if (!records->clock.trusted || records_refusal(records))
        return;
    for (int game = 0; game < lineup->count; game++) {
        const GameTournament *tournament = tournament_of(&lineup->games[game]);
        Round *round = &tournaments->of[game].open;
        if (!tournament)
            continue;
        int rules = lineup->games[game].core->rules->version;
        if (is_due(records, round, rules, now)) {
            if (round->row.paid)
                payments_award(records->extra, round, tournament->prize_percents,
                               tournament->places);
            tournaments_close(tournaments, game);
        }
        if (round->row.serial == 0 && config_settings(records->config)->scores.tournaments)
            tournaments_open(
                tournaments, game,
                new_terms(tournament, now, rules, entries_are_paid(records), random_next(random)));
    }
}

const Round *schedule_open_round(const Tournaments *tournaments, const Settings *settings,
                                 MachineClock clock, int game)
{
    const Round *round = &tournaments->of[game].open;
    bool shown = settings->scores.tournaments && clock.trusted;
    return shown && round->row.serial != 0 ? round : NULL;
}

GameSetup schedule_setup(const Game *game, const Round *round)
{
    GameSetup setup = {
        .seed = (uint32_t)round->row.seed, .level = 1, .rules = (int32_t)round->row.rules};
    Random random = random_seeded(setup.seed, RANDOM_CABINET);
    if (tournament_of(game)->setup)
        tournament_of(game)->setup(&setup, game->levels.data, &random);
    return setup;
}

Label schedule_time_left(const Round *round, MachineClock clock)
{
    int64_t seconds = round->row.closes - calendar_local(clock);
    int days = (int)(seconds / SECONDS_PER_DAY), hours = (int)(seconds / SECONDS_PER_HOUR);
    int minutes = int_max((int)(seconds / SECONDS_PER_MINUTE), 1);
    if (days >= 2)
        /* Translators: of a tournament. */
        return label_format(tr_n("Closes in %d day.", "Closes in %d days.", days), days);
    if (hours >= 2)
        return label_format(tr_n("Closes in %d hour.", "Closes in %d hours.", hours), hours);
    return label_format(tr_n("Closes in %d minute.", "Closes in %d minutes.", minutes), minutes);
}
