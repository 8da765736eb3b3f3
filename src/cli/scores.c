/* `spudcade scores`: the top tens, the last matches, and their replays. */
#include "cabinet/records/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/time/calendar.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "config/value.h"
#include "game/replay.h"
#include "games/catalog.h"
#include "platform/system/wall_clock.h"
#include "store/archive.h"

typedef struct {
    ScoreRow row;
    int rank;
    bool earlier; /* Its rules are not the newest. */
} Listed;

typedef struct {
    Scores scores;
    MachineClock clock;
    ScoreTable table;
    ReportFormat format;
    int count;
    Listed listed[SETTINGS_MAX_GAMES * SCORES_MOST_RULES * SCORES_TOP];
    int match_count;
    Label matches[SCORES_MATCHES_KEPT];
    const char *replay_dir; /* or NULL */
    bool replays_failed;
    Error error;
} Listing;

static Label time_of(const ScoreRow *row)
{
    return calendar_with_offset(row->utc, row->utc_offset);
}

/* The tables of today's rules come first, and then the earlier ones. */
static void gather(Listing *listing)
{
    listing->count = 0;
    for (int age = 0; age < SCORES_MOST_RULES; age++) {
        for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
            ScoreRow top[SCORES_TOP];
            int rules = scores_rules(&listing->scores, game) - age;
            int count = rules < 1
                            ? 0
                            : scores_top_under(&listing->scores, game, rules, listing->table, top);
            for (int i = 0; i < count; i++)
                listing->listed[listing->count++] = (Listed){top[i], i + 1, age > 0};
        }
    }
}

static json_t *row_json(const Listed *listed)
{
    const ScoreRow *row = &listed->row;
    return json_pack("{s:s, s:o, s:I, s:s, s:i, s:I, s:o, s:I, s:b}", "game", row->game, "initials",
                     report_json_text(row->initials), "score", (json_int_t)row->score, "time",
                     time_of(row).text, "rank", listed->rank, "reached", (json_int_t)row->reached,
                     "id", report_json_text(row->id), "rules", (json_int_t)row->rules, "earlier",
                     listed->earlier);
}

static void print_row(const Listed *listed, ReportFormat format)
{
    const ScoreRow *row = &listed->row;
    if (format == REPORT_TEXT) {
        if (listed->rank == 1 && listed->earlier)
            printf("%s, under earlier rules (version %" PRId64 ")\n", row->game, row->rules);
        else if (listed->rank == 1)
            printf("%s\n", row->game);
        printf("%4d  %-3s %12s  %s\n", listed->rank, row->initials, label_number(row->score).text,
               time_of(row).text);
        return;
    }
    printf("%s,", row->game);
    report_csv_text(stdout, row->initials);
    printf(",%" PRId64 ",%s,%d,%" PRId64 ",%" PRId64 "\n", row->score, time_of(row).text,
           listed->rank, row->reached, row->rules);
}

static void print_listing(Listing *listing)
{
    json_t *list = json_array();
    gather(listing);
    if (listing->format == REPORT_CSV)
        puts("game,initials,score,time,rank,reached,rules");
    for (int i = 0; i < listing->count; i++) {
        if (listing->format == REPORT_JSON)
            json_array_append_new(list, row_json(&listing->listed[i]));
        else
            print_row(&listing->listed[i], listing->format);
    }
    if (listing->format == REPORT_JSON)
        report_json(stdout, json_incref(list));
    else if (listing->format == REPORT_TEXT && listing->count == 0)
        puts("No scores yet.");
    for (int i = 0; listing->format == REPORT_TEXT && i < listing->match_count; i++)
        printf("%s  %s\n", i == 0 ? "The last matches\n" : "", listing->matches[i].text);
    json_decref(list);
}

static void write_replay(Listing *listing, const char *name, Blob replay)
{
    Path path = path_with_suffix(path_join(listing->replay_dir, name).text, ".replay");
    listing->replays_failed |= !file_write(path.text, replay.bytes, replay.size, &listing->error);
}

/* Its name becomes a file's, so both parts are checked. */
static void take_match(Listing *listing, const StoreRow *row)
{
    Replay replay;
    Error unreadable;
    int64_t number;
    if (listing->match_count == SCORES_MATCHES_KEPT ||
        !string_to_int(row->replay.score + strlen(SCORES_MATCH_PREFIX), 1, INT64_MAX, &number) ||
        !replay_read(&replay, bytes_reader(row->blob.bytes, row->blob.size), &unreadable) ||
        config_find_game(config_schema(listing->scores.config), replay.game_id) < 0)
        return;
    Label name = label_format("%s-match-%" PRId64, replay.game_id, number);
    listing->matches[listing->match_count++] =
        label_format("%s: %s, %d s", name.text,
                     replay.setup.opponent == OPPONENT_PERSON ? "two players" : "against a bot",
                     replay.ticks / TICKS_PER_SECOND);
    if (listing->replay_dir)
        write_replay(listing, name.text, row->blob);
}

static void export_replay(Listing *listing, const StoreRow *replay)
{
    gather(listing);
    for (int i = 0; i < listing->count; i++) {
        const Listed *listed = &listing->listed[i];
        if (!string_equal(listed->row.id, replay->replay.score))
            continue;
        Label version =
            listed->earlier ? label_format("-v%" PRId64, listed->row.rules) : (Label){""};
        Label name = label_format("%s%s-%02d", listed->row.game, version.text, listed->rank);
        write_replay(listing, name.text, replay->blob);
    }
}

static void take_row(void *user, const StoreRow *row)
{
    Listing *listing = user;
    if (row->table != STORE_REPLAYS)
        scores_load(&listing->scores, row);
    else if (string_starts_with(row->replay.score, SCORES_MATCH_PREFIX))
        take_match(listing, row);
    else if (listing->replay_dir)
        export_replay(listing, row);
}

static ExitStatus list_scores(Listing *listing, const Arguments *arguments)
{
    const char *folder = cli_state_dir(arguments);
    Config *config = cli_settings_load(arguments);
    listing->scores.config = config;
    listing->clock = wall_clock_now();
    listing->scores.clock = &listing->clock;
    CoreCatalog catalog = catalog_cores();
    for (int game = 0; game < catalog.count; game++)
        scores_set_rules(&listing->scores, game, catalog.games[game]->rules->version);
    Error *error = &listing->error;
    bool good = cli_settings_recall(config, folder, error) &&
                (!listing->replay_dir || folder_make(listing->replay_dir, error)) &&
                archive_read(folder, listing->replay_dir || listing->format == REPORT_TEXT,
                             take_row, listing, error) &&
                !listing->replays_failed;
    if (good)
        print_listing(listing);
    config_free(config);
    return good ? EXIT_OK : cli_fail("%s", error->text);
}

static ExitStatus scores(const Arguments *arguments)
{
    static const char *const tables[] = {"all", "week", "today", NULL};
    const char *table_name = cli_flag(arguments, "table");
    int table = SCORES_ALL_TIME;
    ReportFormat format = REPORT_TEXT;
    if (!report_format(arguments, &format))
        return EXIT_USAGE;
    if (table_name && !value_word(table_name, tables, &table))
        return cli_usage_error("--table must be all, week or today");

    Listing *listing = memory_zeroed(sizeof *listing);
    listing->table = (ScoreTable)table;
    listing->format = format;
    listing->replay_dir = cli_flag(arguments, "replays");
    ExitStatus status = list_scores(listing, arguments);
    free(listing);
    return status;
}

const Command scores_command = {
    .name = "scores",
    .summary = "Print each game's top ten, those of its earlier rules, and the last matches",
    .flags = {{"json", NULL, "As JSON"},
              {"csv", NULL, "As CSV"},
              {"table", "all|week|today", "Which top ten (all)"},
              {"replays", "DIR", "Also write their replays, as DIR/GAME-RANK.replay and the like"}},
    .run = scores,
};
