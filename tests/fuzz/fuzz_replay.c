/* Any recording is refused, or plays until it differs or ends. */
#include "fuzz/fuzz.h"
#include "game/replay.h"

enum { MOST_TICKS = 10 * TICKS_PER_SECOND };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Replay replay;
    Error error;
    if (!replay_read(&replay, bytes_reader(data, size), &error) || !fuzz_game(replay.game_id))
        return 0;
    Run *run = run_create(fuzz_game(replay.game_id));
    Playback playback;
    bool started = playback_start(&playback, &replay, run, &error);
    bool agrees = started;
    while (agrees && run->tick < MOST_TICKS && !playback_finished(&playback, run))
        agrees = playback_step(&playback, run, &error);
    REQUIRE(!started || run_check(run, &error));
    run_destroy(run);
    return 0;
}
