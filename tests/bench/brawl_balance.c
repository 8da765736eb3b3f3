/* Prints the table of card strengths in docs/games/spud-brawl.md. */
#include <stdio.h>

#include "games/spud_brawl/runs.h"

enum { RUNS = 500, BATTLES = 30000 };

int main(void)
{
    BrawlUsage usage = {0};
    for (uint32_t seed = 1; seed <= RUNS; seed++)
        brawl_test_bot_run(BOT_EXPERT, seed, &usage);
    printf("| Card | Wins | Played when held |\n|---|---|---|\n");
    for (int kind = 0; kind < BRAWL_CARD_KINDS; kind++)
        printf("| %s | %.0f%% | %.0f%% |\n", brawl_spud(kind)->name,
               brawl_test_win_rate(kind, BATTLES) / 10.0,
               100.0 * usage.played[kind] / usage.held[kind]);
    return 0;
}
