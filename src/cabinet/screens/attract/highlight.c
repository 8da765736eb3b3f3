#include "cabinet/screens/attract/highlight.h"

#include "base/memory.h"

/* Play is judged in beats: by what happens in each, and most of all in a demo's first ones. */
enum {
    BEATS_PER_SECOND = 4,
    BEAT_TICKS = TICKS_PER_SECOND / BEATS_PER_SECOND,
    DEMO_BEATS = DEMO_SECONDS * BEATS_PER_SECOND,
    OPENING_BEATS = 2 * BEATS_PER_SECOND,
    OPENING_WEIGHT = 4,
    MOST_EVENTS_A_BEAT = 8, /* So that steady action beats one burst. */
    SCORING_WORTH = 4,
    LULL_WORTH = -4, /* Between levels, or after the end. */
};

enum { TRIALS = 4, TRIAL_BEATS = 52 * BEATS_PER_SECOND, BEATS_A_TICK = 2 };
enum { WINDING_BEATS_A_TICK = 5 };

/* A game, and where in the bot's play of it a demo begins. */
typedef struct {
    GameSetup setup;
    int32_t start_tick;
    int worth;
} Highlight;

struct HighlightSearch {
    Random random;
    bool wide, match;
    Run *run;
    Bot *bots[MATCH_SEATS]; /* NULL between trials. */
    int trials, beats;
    int worth[TRIAL_BEATS];
    Highlight best;
    bool found, rewound; /* Once it is, the run is the best one's. */
};

static void seat_performers(Bot *bots[MATCH_SEATS], const Run *run)
{
    for (int seat = 0; seat < (run_match(run) ? MATCH_SEATS : 1); seat++)
        bots[seat] = bot_create_seated(run, seat, BOT_EXPERT, run->setup.seed);
}

static void dismiss_performers(Bot *bots[MATCH_SEATS])
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        bot_destroy(bots[seat]);
        bots[seat] = NULL;
    }
}

HighlightSearch *highlight_search_create(const Game *game, bool match, uint64_t seed, Rect screen)
{
    HighlightSearch *search = memory_zeroed(sizeof *search);
    search->random = random_seeded(seed, RANDOM_CABINET);
    search->wide = rect_is_wide(screen);
    search->match = match;
    search->run = run_create(game);
    return search;
}

void highlight_search_destroy(HighlightSearch *search)
{
    if (!search)
        return;
    dismiss_performers(search->bots);
    run_destroy(search->run);
    free(search);
}

static void begin_trial(HighlightSearch *search)
{
    const Game *game = search->run->game;
    GameSetup setup = {.seed = random_next(&search->random), .level = 1, .wide = search->wide};
    Error error;
    if (search->match)
        setup.opponent = OPPONENT_PERSON;
    else if (game->definition->demo_setup)
        game->definition->demo_setup(&setup, game->levels.data, &search->random);
    search->trials++;
    search->beats = 0;
    /* If it fails, its level is among those that were refused, and already reported. */
    if (!run_start(search->run, &setup, &error))
        return;
    run_discard_tape(search->run);
    seat_performers(search->bots, search->run);
}

static int play_beat(Run *run, Bot *const bots[MATCH_SEATS])
{
    int32_t score = run_outcome(run).score;
    int events = 0;
    for (int i = 0; i < BEAT_TICKS; i++) {
        if (run_has_ended(run))
            return LULL_WORTH;
        run_step_bots(run, bots);
        events += run->events.count;
    }
    if (run_has_ended(run) || run_phase(run) == GAME_BREAK)
        return LULL_WORTH;
    return int_min(events, MOST_EVENTS_A_BEAT) + (run_outcome(run).score > score) * SCORING_WORTH;
}

/* Of a demo that would end with the last beat played. */
static void judge(HighlightSearch *search)
{
    int first = search->beats - DEMO_BEATS, worth = 0;
    for (int i = 0; i < DEMO_BEATS; i++)
        worth += search->worth[first + i] * (i < OPENING_BEATS ? OPENING_WEIGHT : 1);
    if (!search->found || worth > search->best.worth)
        search->best = (Highlight){search->run->setup, first * BEAT_TICKS, worth};
    search->found = true;
}

/* Plays the best game for some more beats, but not past where its demo begins. */
static void wind(HighlightSearch *search, int beats)
{
    Run *run = search->run;
    if (!search->rewound) {
        Error error;
        dismiss_performers(search->bots);
        REQUIRE(run_start(run, &search->best.setup, &error));
        seat_performers(search->bots, run);
        search->rewound = true;
    }
    int32_t until = int_min(run->tick + beats * BEAT_TICKS, search->best.start_tick);
    while (run->tick < until && !run_has_ended(run))
        run_step_bots(run, search->bots);
}

void highlight_search_tick(HighlightSearch *search)
{
    if (!search->bots[0] && search->trials < (search->match ? TRIALS / 2 : TRIALS)) {
        begin_trial(search);
    } else if (search->found && (!search->bots[0] || search->rewound)) {
        wind(search, WINDING_BEATS_A_TICK);
        return;
    }
    /* Two sides take twice the work, so they get half as far. */
    for (int i = 0; i < (search->match ? 1 : BEATS_A_TICK) && search->bots[0]; i++) {
        search->worth[search->beats++] = play_beat(search->run, search->bots);
        if (search->beats >= DEMO_BEATS)
            judge(search);
        if (search->beats == TRIAL_BEATS)
            dismiss_performers(search->bots);
    }
}

const Game *highlight_game(const HighlightSearch *search)
{
    return search && search->found ? search->run->game : NULL;
}

static bool hand_over(const Run *run, Host *host, Error *error)
{
    ByteWriter out = {.bytes = memory_zeroed(SNAPSHOT_CAPACITY), .capacity = SNAPSHOT_CAPACITY};
    snapshot_write(run, &out);
    bool restored = host_restore(host, bytes_reader(out.bytes, out.size), error);
    free(out.bytes);
    return restored;
}

bool highlight_show(HighlightSearch *search, Host *host, Error *error)
{
    wind(search, TRIAL_BEATS);
    bool shown = hand_over(search->run, host, error);
    for (int seat = 0; seat < MATCH_SEATS && search->bots[seat]; seat++) {
        host_set_bot(host, search->bots[seat]);
        search->bots[seat] = NULL;
    }
    search->found = false;
    return shown;
}
