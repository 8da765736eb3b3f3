/* A turn: lifting a card from the shelf and putting it in a slot, by tap, drag or stick. */
#pragma once

#include "base/strings.h"
#include "games/spud_brawl/versus/view/layout.h"

/* Zero is the start of a turn. */
typedef struct {
    bool browsing; /* The stick's focus is on the card at `browsed`. */
    int32_t browsed;
    bool dragging; /* The held card is at the `finger`. */
    Vec2 finger;
} DuelHand;

/* For the player whose turn it is. */
GameCommand duel_picking_control(DuelHand *hand, const Scene *scene, const DuelLayout *layout);

/* The place on the shelf of the card that the player is looking at, or BRAWL_NOBODY. */
int32_t duel_picking_shown(const DuelHand *hand, const Duel *duel);

/* The empty slots, and how the card that is shown would fare in each. */
void duel_draw_slots(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas);
void duel_draw_dragged(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                       Canvas *canvas);

/* Until a player has placed a card, shows them how. */
void duel_draw_guide(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas);
