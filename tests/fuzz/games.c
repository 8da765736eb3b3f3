/* Replays, saved games and progress. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "game/host.h"
#include "game/record.h"
#include "game/replay.h"
#include "games/catalog.h"
#include "gfx/canvas_host.h"
#include "link/group/trial.h"

enum { MOST_TICKS = TICKS_PER_SECOND + 10, TICKS_PLAYED_ON = 4, TICKS_SHOWN = 30 };
enum { TRIED_ONE_IN = 128, SHOWN_ONE_IN = 2, PLAYED_ONE_IN = 32, HEADING_SIZE = 24 };

static const Rect SCREEN = {0, 0, 800, 480};

static ByteWriter writer(void)
{
    static uint8_t bytes[SNAPSHOT_CAPACITY];
    return (ByteWriter){bytes, .capacity = sizeof bytes};
}

/* The one that the heading names, or else the first. */
static int game_of(Input input)
{
    int game = catalog_games().count - 1;
    for (; game > 0; game--) {
        const char *id = fuzz_game(game)->core->id;
        if (memmem(input.bytes, (size_t)int_min((int)input.size, HEADING_SIZE), id, strlen(id)))
            break;
    }
    return game;
}

static Run *run_for(Input input)
{
    static Run *runs[CATALOG_MAX_GAMES];
    int game = game_of(input);
    return runs[game] = runs[game] ? runs[game] : run_create(fuzz_game(game));
}

static void try_as_a_strangers(const Game *game, const Replay *replay, Input input)
{
    Trial trial;
    Claim claim = {.seed = replay->setup.seed, .reached = 1};
    trial_begin(&trial, game, &claim, (Blob){input.bytes, input.size});
    REQUIRE(trial_advance(&trial, MOST_TICKS) != VERDICT_FALSE || trial.cause.text[0]);
    trial_end(&trial);
}

/* It is refused, or plays through valid states until it differs or ends. */
READER(replay)
{
    Replay replay;
    Error error;
    if (!replay_read(&replay, bytes_reader(input.bytes, input.size), &error))
        return;
    Run *run = run_for(input);
    Playback playback;
    bool started = playback_start(&playback, &replay, run, &error);
    bool agrees = started;
    while (agrees && run->tick < MOST_TICKS && !playback_finished(&playback, run))
        agrees = playback_step(&playback, run, &error);
    REQUIRE(!started || run_check(run, &error));
    if (fuzz_one_in(TRIED_ONE_IN, input))
        try_as_a_strangers(run->game, &replay, input);
}

static void draw(const Host *host)
{
    static Canvas *canvas;
    if (!canvas) {
        ArtCache *art = art_cache_create(path_data_dir().text, 1, LOAD_AT_ONCE);
        canvas = canvas_create(art, path_data_dir().text, &(Error){""});
    }
    Viewport viewport = viewport_make((int)SCREEN.w, (int)SCREEN.h, 0, 0);
    canvas_begin(canvas, &viewport);
    host_draw(host, canvas, 0);
}

static Host *host_for(Input input)
{
    static Host *hosts[CATALOG_MAX_GAMES];
    static Volume volume;
    static uint32_t lessons;
    static HostParts parts = {.volume = &volume, .lessons = &lessons};
    parts.sound = parts.sound ? parts.sound : sound_open(path_data_dir().text);
    int game = game_of(input);
    return hosts[game] = hosts[game] ? hosts[game] : host_create(fuzz_game(game), &parts, SCREEN);
}

static void show(Host *host, const Run *run, bool plays_on)
{
    ByteWriter saved = writer();
    snapshot_write(run, &saved);
    REQUIRE(host_restore(host, bytes_reader(saved.bytes, saved.size), &(Error){""}));
    draw(host);
    if (!plays_on)
        return;
    host_set_bot(host, bot_create_seated(run, 0, BOT_RANDOM, 1));
    for (int tick = 0; tick < TICKS_SHOWN; tick++)
        host_tick(host, &(InputFrame){0}, SCREEN);
    draw(host);
    host_set_bot(host, NULL);
}

/* It is refused, or can be played on and drawn. Anyone can mend a checksum, so a state that fails
 * only that must be as safe. */
READER(save)
{
    Run *run = run_for(input);
    Error error;
    if (!snapshot_read(run, bytes_reader(input.bytes, input.size), &error) &&
        !string_equal(error.text, "its checksum is wrong"))
        return;
    run_discard_tape(run);
    if (fuzz_one_in(SHOWN_ONE_IN, input))
        show(host_for(input), run, fuzz_one_in(PLAYED_ONE_IN, input));
    for (int tick = 0; tick < TICKS_PLAYED_ON; tick++)
        run_step(run, NO_COMMAND);
    run_outcome(run);
}

/* A byte that picks the game, and a record. What is salvaged is within its ranges. */
READER(progress)
{
    if (input.size == 0)
        return;
    const Game *game = fuzz_game(input.bytes[0] % catalog_games().count);
    const GameProgress *kind = game->definition->progress;
    if (!kind)
        return;
    Error error;
    ByteReader in = bytes_reader(input.bytes + 1, input.size - 1);
    void *progress = memory_zeroed(kind->size);
    if (!record_load(kind->fields, progress, in, &error)) {
        record_salvage(kind->fields, memset(progress, 0, kind->size), in);
        REQUIRE(record_check(kind->fields, progress, &error));
    }
    if (game->definition->feat)
        game->definition->feat(progress, game->levels.data);
    free(progress);
}
