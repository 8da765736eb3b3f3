/* What a beat does when it lands: damage, healing, deaths and their rewards. */
#pragma once

#include "games/spud_brawl/rules/battle.h"

/* A strike's damage before shields and armor: the attack, or 1.5 times it with the advantage. */
int32_t brawl_strike_damage(const BrawlFighter *attacker, const BrawlFighter *defender);

/* The health that the healer's go would give the patient; mostly none. Both are seats. */
int32_t brawl_healing(const BrawlBattle *battle, int32_t healer, int32_t patient);

/* Tots from the reserve take the places of dead ones. */
void brawl_refill_swarm(BrawlBattle *battle, GameEvents *events);
