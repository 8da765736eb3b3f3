#include "link/group/trial.h"

#include <inttypes.h>

static bool start(Trial *trial, Blob bytes)
{
    Replay replay;
    if (!replay_read(&replay, bytes_reader(bytes.bytes, bytes.size), &trial->cause))
        return false;
    if (replay.ticks >= TAPE_MOST_TICKS + TICKS_PER_SECOND)
        return error_set(&trial->cause, "it is longer than %d ticks", TAPE_MOST_TICKS);
    if (replay.rules_version != run_rules(trial->run)->version)
        return error_set(&trial->cause, "its replay is of other rules");
    if (replay.setup.continues > 0)
        return error_set(&trial->cause, "it is of a continue, which is not ranked");
    if (replay.setup.one_level)
        return error_set(&trial->cause, "it is of a single level, which is not ranked");
    if (replay.setup.seed != trial->claim.seed)
        return error_set(&trial->cause, "its replay has another seed");
    if (!setup_is_fair(&replay.setup, trial->run->game))
        return error_set(&trial->cause, "it has a head start that no cabinet gives");
    return playback_start(&trial->playback, &replay, trial->run, &trial->cause);
}

void trial_begin(Trial *trial, const Game *game, const Claim *claim, Blob replay)
{
    *trial = (Trial){.claim = *claim, .run = run_create(game)};
    trial->verdict = start(trial, replay) ? VERDICT_NONE : VERDICT_FALSE;
}

void trial_end(Trial *trial)
{
    run_destroy(trial->run);
    trial->run = NULL;
}

static Verdict compare_outcome(Trial *trial)
{
    GameOutcome outcome = run_outcome(trial->run);
    if (outcome.score == trial->claim.score && outcome.reached == trial->claim.reached)
        return VERDICT_BELIEVED;
    error_set(&trial->cause, "its replay scores %" PRId32 " and reaches %" PRId32, outcome.score,
              outcome.reached);
    return VERDICT_FALSE;
}

static Verdict play_tick(Trial *trial)
{
    if (playback_finished(&trial->playback, trial->run))
        return compare_outcome(trial);
    return playback_step(&trial->playback, trial->run, &trial->cause) ? VERDICT_NONE
                                                                      : VERDICT_FALSE;
}

Verdict trial_advance(Trial *trial, int ticks)
{
    for (int i = 0; i < ticks && trial->verdict == VERDICT_NONE; i++)
        trial->verdict = play_tick(trial);
    return trial->verdict;
}
