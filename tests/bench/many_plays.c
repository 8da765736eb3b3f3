/* Usage: many_plays STATE_DIR DAYS
 * Stores that many days of a bar: paid plays with their scores and replays, matches, new
 * profiles, a daily happy hour, and a weekly visit to collect. */
#include "base/random.h"
#include "base/strings.h"
#include "cabinet/payments/payments.h"
#include "cabinet/records/records.h"
#include "cli/settings.h"

enum { PLAYS_A_DAY = 10, MATCH_EVERY = 10, SECONDS_APART = 3600, PULSE_US = 50000 };
enum { REPLAY_SIZE = 8000, PROGRESS_SIZE = 500 };

static const unsigned char BLANK[REPLAY_SIZE];

static void pass(Records *records, MachineReport *report, int seconds)
{
    report->now_us += seconds * INT64_C(1000000);
    report->clock.utc += seconds;
    records_tick(records, report);
    report->coin_edge_count = 0;
}

static void pay(Records *records, MachineReport *report)
{
    report->coin_edges[0] = (CoinEdge){0, COIN_EDGE_CLOSED, report->now_us};
    report->coin_edges[1] = (CoinEdge){0, COIN_EDGE_OPENED, report->now_us + PULSE_US};
    report->coin_edge_count = 2;
    pass(records, report, SECONDS_APART);
}

static void play(Records *records, Random *random, bool is_match)
{
    int game = random_below(random, config_schema(records->config)->game_count);
    NewScore score = {
        .score = random_below(random, 1000000), .replay = {BLANK, REPLAY_SIZE}, .rules_version = 1};
    REQUIRE(is_match ? records_begin_match(records, game, &(PlaySnapshot){0}, 1)
                     : records_begin_play(records, game, &(PlaySnapshot){0}, 0));
    if (is_match)
        scores_keep_match(&records->scores, &score);
    scores_name(&records->scores, records_end_play(records, &score, false), "BOT");
}

static void end_week(Records *records, int week)
{
    REQUIRE(profiles_create(&records->profiles, "BOT", week) == SIGN_IN_DONE);
    for (int game = 0; game < config_schema(records->config)->game_count; game++)
        profiles_set_progress(&records->profiles, game, (Blob){BLANK, PROGRESS_SIZE});
    profiles_sign_out(&records->profiles);
    for (AuditKind kind = AUDIT_MENU; kind <= AUDIT_COIN_TEST; kind++)
        audit_note(&records->audit, kind, "something that was done in week %d", week);
    records_collect(records, BOOKS_NOT_COUNTED);
}

static void spend_day(Records *records, MachineReport *report, Random *random)
{
    for (int i = 0; i < PLAYS_A_DAY; i++) {
        pay(records, report);
        play(records, random, i % MATCH_EVERY == 0);
    }
    audit_note(&records->audit, AUDIT_SCHEDULE, "Happy hour began");
    audit_note(&records->audit, AUDIT_SCHEDULE, "Happy hour ended");
    pass(records, report, SECONDS_PER_DAY - PLAYS_A_DAY * SECONDS_APART);
    records_drain(records);
}

int main(int argc, char **argv)
{
    int64_t days = 0;
    if (argc != 3 || !string_to_int(argv[2], 1, INT32_MAX, &days))
        return cli_usage_error("usage: many_plays STATE_DIR DAYS");
    const Arguments arguments = {.config_files = {{"tests/scripts/empty.ini"}, 1},
                                 .overrides = {{"credits.mode=coin", "credits.price=0.25"}, 2}};
    Config *config = cli_settings_load(&arguments);
    Records *records = records_open(argv[1], config, &payments_extension);
    REQUIRE(records);
    MachineReport report = {.clock = {.utc = 1798804800, .trusted = true}};
    Random random = random_seeded(1, RANDOM_BOT);
    /* With a day's credits in hand, a play need not wait for its coin to land. */
    for (int i = 0; i < PLAYS_A_DAY; i++)
        pay(records, &report);
    records_drain(records);
    for (int day = 1; day <= days; day++) {
        spend_day(records, &report, &random);
        if (day % DAYS_PER_WEEK == 0)
            end_week(records, day / DAYS_PER_WEEK);
    }
    records_close(records);
    config_free(config);
    return EXIT_OK;
}
