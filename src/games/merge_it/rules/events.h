/* What the rules announce, with the meaning of a, b and c. */
#pragma once

typedef enum {
    MERGE_EVENT_POKED = 1, /* A lone block was touched: cell. */
    MERGE_EVENT_MERGED,    /* The touched cell, the block's lift, the new number. */
    MERGE_EVENT_ABSORBED,  /* After MERGED, for each other block of the group: cell, lift. */
    MERGE_EVENT_SCORED,    /* After those: points. */
    MERGE_EVENT_LANDED,    /* Cell. */
    MERGE_EVENT_SECOND,    /* The clock shows a new number: seconds. */
    MERGE_EVENT_HINT,
    MERGE_EVENT_PHASE, /* One begins: the MergePhase. */
} MergeEvent;
