/* Players made of code, which touch about as often as a person does. */
#pragma once

#include "games/merge_it/rules/state.h"

typedef struct {
    BotSkill skill;
    Random random;
    int32_t wait;
} MergeBot;

void merge_bot_start(void *bot, BotSkill skill, Random random);
GameCommand merge_bot_think(void *bot, const void *state, const void *levels);
