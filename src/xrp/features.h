/* What XRP can pay for. Stored orders hold these numbers, so a new one goes last. */
#pragma once

typedef enum {
    XRP_TIP,
    XRP_OUTFIT,
    XRP_CARD_BACK,
    XRP_BORDER,
    XRP_PACK,
    XRP_PASS,
    XRP_ENTRY,     /* to a paid tournament */
    XRP_PROOF,     /* that an address is the player's, for NFT skins and an author's earnings */
    XRP_LEVEL_TIP, /* passed on to the level's author */
    XRP_FEATURES,
} XrpFeature;

/* Skin N is unlocked by a token whose taxon is the setting `taxon` + N. */
enum { XRP_SKINS = 8 };
