/* What flies about: drops, splashes, debris, points, and prizes on their way to the objective. */
#pragma once

#include "game/view.h"
#include "games/mash_match/view/arrangement.h"
#include "games/match3/rules/board.h"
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
    MashPrize prizes[MASH_PRIZES];
    int next_prize;
} MashEffects;

void mash_effects_update(MashEffects *effects, const Scene *scene, const GameEvents *events);
void mash_effects_draw(const MashEffects *effects, const Scene *scene, Canvas *canvas);

void mash_effects_sparkle(MashEffects *effects, Vec2 at, Random *random);
void mash_effects_confetti(MashEffects *effects, Vec2 at, Random *random);
