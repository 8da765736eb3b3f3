#include "games/spud_brawl/view/bursts.h"

#include "games/spud_brawl/view/look.h"

#define UP (-TURN / 4)

#define SPRAY(picture, how_many, fall)                                                             \
    {                                                                                              \
        .sprite = (picture), .count = (how_many), .speed = {90, 260}, .scatter = 14,               \
        .gravity = (fall), .drag = 2, .life = {0.4f, 0.8f}, .scale = {0.5f, 1}, .growth = -0.6f,   \
        .spin = 7,                                                                                 \
    }

#define STRIKE(picture)                                                                            \
    {                                                                                              \
        .sprite = (picture), .count = 1, .life = {0.34f, 0.34f}, .scale = { 1.05f, 1.05f }         \
    }

const Burst BRAWL_ELEMENT_SPRAYS[BRAWL_ELEMENTS] = {
    SPRAY(ART_PLAY_EMBER, 10, -260), SPRAY(ART_PLAY_SHARD, 10, 420), SPRAY(ART_PLAY_LEAF, 10, 120)};
const Burst BRAWL_ELEMENT_STRIKES[BRAWL_ELEMENTS] = {STRIKE(ART_PLAY_STRIKE_BAKED),
                                                     STRIKE(ART_PLAY_STRIKE_FROZEN),
                                                     STRIKE(ART_PLAY_STRIKE_SPROUTED)};
const Burst BRAWL_SPARKS = SPRAY(ART_PLAY_SPARK, 14, 0);
const Burst BRAWL_FRIES = SPRAY(ART_PLAY_FRY, 22, 300);
const Burst BRAWL_COINS = {.sprite = ART_PLAY_COIN,
                           .count = 5,
                           .speed = {140, 240},
                           .heading = UP,
                           .fan = 1.4f,
                           .gravity = 700,
                           .life = {0.5f, 0.7f},
                           .scale = {0.3f, 0.4f},
                           .spin = 5};
const Burst BRAWL_WINNINGS = {.sprite = ART_PLAY_COIN,
                              .count = 5,
                              .speed = {260, 440},
                              .heading = UP,
                              .fan = 1.3f,
                              .scatter = 20,
                              .gravity = 820,
                              .life = {0.9f, 1.2f},
                              .scale = {0.35f, 0.5f}};
const Burst BRAWL_PLUSES = {.sprite = ART_PLAY_PLUS,
                            .count = 6,
                            .speed = {40, 90},
                            .heading = UP,
                            .fan = 0.4f,
                            .scatter = 38,
                            .life = {0.5f, 0.9f},
                            .scale = {0.5f, 0.9f}};
const Burst BRAWL_RIPPLE = {.sprite = ART_PLAY_RING,
                            .count = 1,
                            .life = {0.35f, 0.35f},
                            .scale = {0.5f, 0.5f},
                            .growth = 1.4f,
                            .additive = true};
const Burst BRAWL_BLAST = {.sprite = ART_PLAY_RING,
                           .count = 1,
                           .life = {0.5f, 0.5f},
                           .scale = {0.6f, 0.6f},
                           .growth = 4,
                           .additive = true};
const Burst BRAWL_IMPACT = {.sprite = ART_PLAY_IMPACT,
                            .count = 1,
                            .life = {0.25f, 0.25f},
                            .scale = {0.6f, 0.6f},
                            .growth = 0.8f};
const Burst BRAWL_SPLAT = {.sprite = ART_PLAY_SPLAT,
                           .count = 1,
                           .life = {0.7f, 0.7f},
                           .scale = {0.6f, 0.6f},
                           .growth = 0.7f};
