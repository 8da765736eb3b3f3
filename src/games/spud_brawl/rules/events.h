/* What the rules announce. A `seat` indexes BrawlBattle.fighters. */
#pragma once

#include "game/rules/rules.h"

typedef enum {
    BRAWL_EVENT_STAGE = 1, /* a: the BrawlStage that begins */
    BRAWL_EVENT_REFUSED,   /* a: the verb */
    BRAWL_EVENT_SHUFFLED,
    BRAWL_EVENT_DREW,       /* a: card */
    BRAWL_EVENT_OVERFLOWED, /* a: the card that a full hand lost */
    BRAWL_EVENT_PLACED,     /* a: slot */
    BRAWL_EVENT_RECALLED,   /* a: slot */

    BRAWL_EVENT_BEAT,     /* a: the BrawlBeatKind that winds up; b: the actor's seat */
    BRAWL_EVENT_BLOCKED,  /* a: seat; b: the attacker's seat */
    BRAWL_EVENT_ABSORBED, /* a: seat; b: damage that armor took off the hit that follows */
    BRAWL_EVENT_HIT,      /* a: seat; b: damage; c: whether with the advantage */
    BRAWL_EVENT_HEALED,   /* a: seat; b: health gained */
    BRAWL_EVENT_DIED,     /* a: seat; b: points paid */
    BRAWL_EVENT_BURST,    /* a: seat */
    BRAWL_EVENT_ARRIVED,  /* a: the seat that a fresh tot took */

    BRAWL_EVENT_LOOTED,   /* a: the choice */
    BRAWL_EVENT_BOUGHT,   /* a: place in the stock; b: place in the deck */
    BRAWL_EVENT_SOLD,     /* a: the place it had in the deck; b: points paid */
    BRAWL_EVENT_COMBINED, /* a: the new card */
    BRAWL_EVENT_RESTOCKED,
    BRAWL_EVENT_HEART_BOUGHT,
} BrawlEventKind;
