#include "cli/run_line.h"

#include <inttypes.h>
#include <jansson.h>

#include "base/cli.h"
#include "game/game.h"
#include "games/catalog.h"

bool load_game_named(Game *game, const char *id)
{
    Error error;
    const GameDefinition *definition = catalog_find(catalog_games(), id, &error);
    if (!definition) {
        cli_fail("%s", error.text);
        return false;
    }
    Problems problems = {0};
    bool playable = game_load(game, definition, &problems);
    problems_print(&problems);
    if (!playable) {
        cli_fail("%s has no level that can be played", definition->core->name);
        game_unload(game);
    }
    return playable;
}

static void describe_outcome(const Run *run, json_t *line)
{
    GameOutcome outcome = run_outcome(run);
    json_object_update_new(line, json_pack("{sb si si}", "won", outcome.won, "score", outcome.score,
                                           "reached", outcome.reached));
    if (outcome.stars != NO_STARS)
        json_object_set_new(line, "stars", json_integer(outcome.stars));
}

void print_run_line(const Run *run)
{
    json_t *line = json_pack("{sI}", "seed", (json_int_t)run->setup.seed);
    if (run_match(run))
        run_describe_standing(run, line);
    else
        describe_outcome(run, line);
    json_object_set_new(line, "ticks", json_integer(run->tick));
    json_object_set_new(line, "hash", json_string(label_format("%016" PRIx64, run_hash(run)).text));
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(line);
}
