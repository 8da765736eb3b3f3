/* What the game calls things, and how it explains a card and the outcome of a battle. */
#pragma once

#include "base/strings.h"
#include "games/spud_brawl/rules/state.h"

const char *brawl_full_name(BrawlKind kind);
/* Short enough for a card's ribbon. */
const char *brawl_short_name(BrawlKind kind);

/* Such as "Your Rogue", "Their Mage" or "King Russet". Only for the subject of a sentence. */
const char *brawl_fighter_name(const BrawlBattle *battle, int32_t seat);

const char *brawl_element_name(BrawlElement element);
const char *brawl_tier_name(BrawlTier tier);
const char *brawl_chapter_name(BrawlChapter chapter);
const char *brawl_ability_name(BrawlAbility ability);

/* What its ability does, with the numbers of its level. */
Label brawl_ability_text(const BrawlFighter *fighter);

/* The main reason that a finished battle went as it did. */
Label brawl_verdict_reason(const BrawlBattle *battle, BrawlHindsight hindsight);

/* As GameDefinition.explain_loss. */
void brawl_explain_loss(const void *record, const void *levels, Label *cause, Label *ahead);
