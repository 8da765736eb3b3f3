#include "games/mash_match/view/bursts.h"

#include "art/mash-match.h"

#define UPWARD (-TURN / 4)

#define DEBRIS(picture, how_many)                                                                  \
    {                                                                                              \
        .sprite = (picture), .count = (how_many), .speed = {110, 260}, .heading = UPWARD,          \
        .fan = TURN * 0.6f, .scatter = 14, .gravity = 900, .life = {0.5f, 0.8f},                   \
        .scale = {0.6f, 1.1f}, .spin = 9                                                           \
    }

const Burst MASH_DROPS = {.sprite = ART_PLAY_DROP,
                          .count = 9,
                          .speed = {90, 250},
                          .heading = UPWARD,
                          .fan = TURN * 0.6f,
                          .scatter = 12,
                          .gravity = 950,
                          .life = {0.4f, 0.62f},
                          .scale = {0.5f, 1},
                          .growth = -0.4f};
const Burst MASH_SPARKLES = {.sprite = ART_PLAY_SPARKLE,
                             .count = 10,
                             .speed = {70, 220},
                             .scatter = 10,
                             .drag = 3.5f,
                             .life = {0.4f, 0.75f},
                             .scale = {0.5f, 1.1f},
                             .growth = -0.8f,
                             .spin = 3};
const Burst MASH_GLINT = {.sprite = ART_PLAY_SPARKLE,
                          .count = 1,
                          .speed = {10, 50},
                          .scatter = 18,
                          .life = {0.3f, 0.45f},
                          .scale = {0.7f, 1.1f},
                          .growth = -1,
                          .spin = 3};
const Burst MASH_STEAM = {.sprite = ART_PLAY_STEAM,
                          .count = 3,
                          .speed = {30, 80},
                          .heading = UPWARD,
                          .fan = TURN * 0.3f,
                          .scatter = 20,
                          .life = {0.5f, 0.9f},
                          .scale = {0.5f, 0.9f},
                          .growth = 1};
const Burst MASH_SPLASH = {.sprite = ART_PLAY_SPLASH,
                           .count = 1,
                           .life = {0.26f, 0.26f},
                           .scale = {0.22f, 0.26f},
                           .growth = 1.6f,
                           .spin = 1};
const Burst MASH_BIG_SPLASH = {.sprite = ART_PLAY_SPLASH,
                               .count = 1,
                               .life = {0.42f, 0.42f},
                               .scale = {0.5f, 0.55f},
                               .growth = 1.8f,
                               .spin = 1};
const Burst MASH_BUTTER_SPRAY = {.sprite = ART_PLAY_DROP,
                                 .count = 24,
                                 .speed = {220, 520},
                                 .gravity = 700,
                                 .drag = 1,
                                 .life = {0.6f, 0.9f},
                                 .scale = {0.6f, 1.2f},
                                 .growth = -0.4f};
const Burst MASH_CONFETTI = {.sprite = ART_PLAY_CONFETTI,
                             .count = 9,
                             .speed = {180, 520},
                             .heading = UPWARD,
                             .fan = TURN * 0.5f,
                             .scatter = 30,
                             .gravity = 420,
                             .drag = 1.6f,
                             .life = {1.2f, 1.9f},
                             .scale = {0.7f, 1.2f},
                             .spin = 8};
const Burst MASH_CHIPS = DEBRIS(ART_PLAY_CHIP, 8);
const Burst MASH_SHARDS = DEBRIS(ART_PLAY_SHARD, 9);
const Burst MASH_LEAVES = DEBRIS(ART_PLAY_LEAF, 7);
const Burst MASH_COINS = DEBRIS(ART_PLAY_COIN, 12);
