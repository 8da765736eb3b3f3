/* A line of words for each thing that happens in a battle, so that it can be followed. */
#pragma once

#include "base/strings.h"
#include "games/spud_brawl/rules/battle.h"
#include "games/spud_brawl/view/look.h"

enum { BRAWL_COMMENTARY_LINES = 6 };

typedef struct {
    Label words;
    BrawlSide favours;
    SpriteId picture;
} BrawlRemark;

/* Ready when zeroed. */
typedef struct {
    BrawlRemark lines[BRAWL_COMMENTARY_LINES]; /* Oldest first. */
    int count;
} BrawlCommentary;

void brawl_commentary_update(BrawlCommentary *commentary, const BrawlBattle *battle,
                             const GameEvents *events);

/* The latest lines that fit. */
void brawl_commentary_draw(const BrawlCommentary *commentary, Rect area, Canvas *canvas);
