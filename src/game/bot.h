/* A game's bot, at the controls of a run. */
#pragma once

#include "game/run.h"

typedef struct Bot Bot;

Bot *bot_create(const GameRules *rules, BotSkill skill, uint32_t seed);
void bot_destroy(Bot *bot);

/* Call once before each step. */
GameCommand bot_command(Bot *bot, const Run *run);

/* Reads "random", "casual" or "expert". */
bool bot_skill_named(const char *name, BotSkill *skill);
