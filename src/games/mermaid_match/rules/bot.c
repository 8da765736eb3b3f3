#include "games/mermaid_match/rules/bot.h"

#include "games/mermaid_match/rules/play.h"
#include "games/mermaid_match/rules/rules.h"

enum {
    /* Bounds a tick's thinking: about six steps of a chain. */
    FORESIGHT_PHASES = 12,
    WORTH_WANTED_TILE = 400,
    WORTH_PEARL = 300,
};

static int32_t worth_after(const MermaidState *before, Match3Swap swap, Random refills, int phases)
{
    MermaidState state = *before;
    state.table.random = refills;
    mermaid_swap(&state, swap, NULL);
    for (int i = 0; i < phases && state.table.motion.type != MATCH3_REST; i++)
        mermaid_advance(&state, NULL);
    int pearls = match3_count(match3_of_special(&state.table.board, MERMAID_PEARL));
    return WORTH_WANTED_TILE * state.collected + WORTH_PEARL * pearls + state.score - before->score;
}

static int32_t judge(const void *game, Match3Swap swap, Random refills)
{
    return worth_after(game, swap, refills, FORESIGHT_PHASES);
}

void mermaid_bot_start(void *memory, BotSkill skill, Random random)
{
    match3_player_start(memory, skill, random);
}

GameCommand mermaid_bot_think(void *memory, const void *state, const void *levels)
{
    (void)levels;
    const MermaidState *game = state;
    if (game->phase != MERMAID_READY) {
        match3_player_wait(memory);
        return NO_COMMAND;
    }
    /* It may have taken over from a player who was aiming. */
    if (game->aiming)
        return (GameCommand){.verb = MERMAID_PICK, .a = game->aiming};
    Match3Swap swap;
    if (!match3_player_think(memory, match3_matching_moves(&game->table.board), judge, game, &swap))
        return NO_COMMAND;
    return (GameCommand){MERMAID_SWAP, swap.from, swap.to};
}

static int32_t worth_at_once(const void *game, Match3Swap swap)
{
    return worth_after(game, swap, (Random){0}, 1);
}

Match3Swap mermaid_hint(const MermaidState *state)
{
    return match3_best_move(match3_matching_moves(&state->table.board), worth_at_once, state);
}
