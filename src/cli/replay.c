/* `spudcade replay`: plays a recording again. */
#include <stdlib.h>

#include "base/cli.h"
#include "base/files.h"
#include "cli/run.h"
#include "cli/run_line.h"
#include "game/replay.h"

static ExitStatus verify(const Replay *replay, const char *path)
{
    Game game;
    Error error;
    if (!load_game_named(&game, replay->game_id))
        return EXIT_BAD_INPUT;
    Run *run = run_create(&game);
    bool agrees = replay_verify(replay, run, &error);
    if (agrees)
        print_run_line(run);
    run_destroy(run);
    game_unload(&game);
    return agrees ? EXIT_OK : cli_fail("%s: %s", path, error.text);
}

static ExitStatus play_again(const Arguments *arguments)
{
    const char *path = arguments->operands.items[0];
    Error error;
    size_t size;
    char *bytes = file_read(path, REPLAY_CAPACITY, &size, &error);
    if (!bytes)
        return cli_fail("%s", error.text);
    Replay replay;
    ExitStatus status = replay_read(&replay, bytes_reader(bytes, size), &error)
                            ? verify(&replay, path)
                            : cli_fail("%s: %s", path, error.text);
    if (status == EXIT_OK && cli_flag(arguments, "watch"))
        status = run_cabinet(arguments, &replay);
    free(bytes);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a recording again, check it, and print its JSON line",
    .flags = {{"watch", NULL, "Then show it on the screen"}},
    .run = play_again,
};
