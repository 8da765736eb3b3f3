/* The Spudbook: every card and boss, to read about before playing. */
#pragma once

#include "game/lobby.h"
#include "games/spud_brawl/rules/cards.h"

/* Ready when zeroed. */
typedef struct {
    BrawlKind shown;
    BrawlTier tier;
} BrawlSpudbook;

/* Returns false when the player closes it. */
bool brawl_spudbook_update(BrawlSpudbook *book, const LobbyScene *scene);
void brawl_spudbook_draw(const BrawlSpudbook *book, const LobbyScene *scene, Canvas *canvas);
