/* What flies about: drops, splashes, debris, points, and prizes on their way to the objective. */
#pragma once

#include "games/mash_match/view/show.h"
#include "games/match3/rules/board.h"
#include "games/match3/view/shock.h"
#include "ui/particles.h"

enum { MASH_PRIZES = 16 };

typedef struct {
    Match3Tile tile;
    int cell;
    int ticks_left;
} MashPrize;

/* Ready when zeroed. */
typedef struct {
    Particles particles;
    Floaters floaters;
    Match3Shocks shocks;
    MashPrize prizes[MASH_PRIZES];
    int next_prize;
} MashEffects;

void mash_effects_update(MashEffects *effects, const MashShow *show, const GameEvents *events);
/* In place of an update: what is in the air flies on, and nothing is added. */
void mash_effects_age(MashEffects *effects);
void mash_effects_draw(const MashEffects *effects, const MashShow *show, Canvas *canvas);

void mash_effects_sparkle(MashEffects *effects, Vec2 at, Random *random);
void mash_effects_splash(MashEffects *effects, Vec2 at, Color color, Random *random);
void mash_effects_confetti(MashEffects *effects, Vec2 at, Random *random);
