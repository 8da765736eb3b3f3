/* The kinds of particle that fly about the garden. */
#pragma once

#include "ui/particles.h"

/* These are white, to be tinted. */
extern const Burst MASH_DROPS, MASH_BUTTER_SPRAY, MASH_SPARKLES, MASH_GLINT, MASH_CONFETTI;

extern const Burst MASH_STEAM, MASH_SPLASH, MASH_BIG_SPLASH;

/* What is left of a rock, ice, a weed and a chest. */
extern const Burst MASH_CHIPS, MASH_SHARDS, MASH_LEAVES, MASH_COINS;
