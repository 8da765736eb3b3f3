/* What Mermaid Match announces. The letters are the GameEvent's fields. */
#pragma once

typedef enum {
    MERMAID_EVENT_LEVEL = 1, /* the next level's board arrives */
    MERMAID_EVENT_SWAP,      /* a: the cell moved onto */
    MERMAID_EVENT_REFUSED,   /* the swap goes back */
    MERMAID_EVENT_STEP,      /* tiles begin to clear; a: depth from 1, b: points, c: coins */
    MERMAID_EVENT_PEARL,     /* is made; a: cell */
    MERMAID_EVENT_BEAM,      /* a: the pearl's cell */
    MERMAID_EVENT_LAND,
    MERMAID_EVENT_SHUFFLE, /* for want of a move */
    MERMAID_EVENT_AIM,     /* a: MermaidBooster */
    MERMAID_EVENT_UNAIM,   /* a: MermaidBooster */
    MERMAID_EVENT_BOOST,   /* a: MermaidBooster, b: the cell aimed at */
    MERMAID_EVENT_TOO_FEW_COINS,
    MERMAID_EVENT_WON,
    MERMAID_EVENT_LOST,
} MermaidEventKind;
