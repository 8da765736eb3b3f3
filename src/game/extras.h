/* What a game may have besides plain play: a tournament, a tip jar and wares. The cabinet runs all
 * three, and each is off until the operator switches it on. */
#pragma once

#include "game/rules/rules.h"
#include "gfx/canvas.h"

typedef struct {
    bool weekly;               /* Or else daily. */
    const int *prize_percents; /* Of a paid tournament's pool, best first. They add up to 100. */
    int places;
    /* Optional: turns a plain setup into the one that all entrants play, by `random` alone. */
    void (*setup)(GameSetup *setup, const void *levels, Random *random);
} GameTournament;

/* One of each kind is worn at a time, except for rare cards. */
typedef enum {
    WARE_OUTFIT,
    WARE_CARD_BACK,
    WARE_BORDER,
    WARE_RARE_CARD,  /* Comes in a random pack. */
    WARE_TOKEN_SKIN, /* Comes with a token. The first such ware is skin 0, and so on. */
    WARE_KINDS,
} WareKind;

/* The quarters of the year. */
typedef enum { SEASON_NONE, SEASON_FROST, SEASON_BLOSSOM, SEASON_SUN, SEASON_HARVEST } Season;

/* A look. Only views and lobbies learn what is worn, so it cannot change how a game plays. */
typedef struct {
    const char *id; /* Stored with each purchase, so it never changes. */
    const char *name;
    WareKind kind;
    Season season; /* If it has one, it comes only with that season's pass. */
} Ware;

/* A bit for each of a game's wares. It is stored, so a new ware goes last. */
typedef uint32_t WareSet;

enum { WARES_MAX = 32, NO_WARE = -1 };

static inline WareSet ware_bit(int ware)
{
    return (WareSet)1 << ware;
}

/* The first of a set among the `count` wares that begin at `first`, or NO_WARE. */
static inline int wares_first(WareSet set, int first, int count)
{
    for (int ware = first; ware < first + count; ware++) {
        if (set & ware_bit(ware))
            return ware;
    }
    return NO_WARE;
}

typedef struct {
    const Ware *wares;
    int count;
    /* Where a progress record keeps what its player has chosen to wear. */
    WareSet *(*chosen)(void *progress);
    /* Shows a ware in use, fitted to the area, from the lobby's atlases. */
    void (*draw)(Canvas *canvas, int ware, Rect area, float seconds);
} GameShop;

typedef struct {
    const GameTournament *tournament; /* Each of these three may be NULL. */
    const GameShop *shop;
    const char *tip_line;
    /* Free room on the intro for the buttons to the tournament and the shop. They share it side by
     * side if it is wide, and each needs 52×52 or more. */
    Rect (*doors)(Rect screen);
} GameExtras;
