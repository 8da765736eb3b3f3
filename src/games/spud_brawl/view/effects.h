/* What plays on after an event: particles, numbers that float or count, and cards that reel. */
#pragma once

#include "game/view.h"
#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/layout.h"
#include "ui/particles.h"
#include "ui/tween.h"

/* Short animations of the card in one seat. */
typedef enum {
    BRAWL_EFFECT_LANDING,
    BRAWL_EFFECT_HIT,
    BRAWL_EFFECT_DYING,
    BRAWL_EFFECT_COUNT,
} BrawlEffect;

typedef struct {
    Particles particles;
    Floaters floaters;
    Floaters far_floaters; /* In a match, over Player 2's cards and as they see them. */
    Counter score, points, hearts, combo, starch;
    int ticks_left[BRAWL_SEATS][BRAWL_EFFECT_COUNT];
    bool has_thundered; /* In this show. */
} BrawlEffects;

/* `effects` arrives zeroed. */
void brawl_effects_open(BrawlEffects *effects, const Scene *scene);
void brawl_effects_tick(BrawlEffects *effects);

/* Moves the counters toward a run's figures. */
void brawl_effects_count(BrawlEffects *effects, const BrawlState *state);
void brawl_effects_draw(const BrawlEffects *effects, const Scene *scene, Canvas *canvas);

/* From 0 to 1, and 1 when it is not playing. */
float brawl_effect_progress(const BrawlEffects *effects, int32_t seat, BrawlEffect effect,
                            float blend);

/* The effects and sounds of a card that is placed, or of anything that happens in a battle. */
void brawl_react_in_arena(BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                          BrawlEvent event);

void brawl_remark_over(BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                       int32_t seat, const char *text);

/* The first two are white, to be tinted. */
extern const Burst BRAWL_SPARKS, BRAWL_RIPPLE, BRAWL_COINS, BRAWL_WINNINGS;

void brawl_spray(BrawlEffects *effects, const Scene *scene, const Burst *burst, Rect area,
                 Color tint);
void brawl_sound_from(const Scene *scene, const char *cue, Rect area);
void brawl_remark(BrawlEffects *effects, Rect area, const char *text);

/* A golden blast that shakes what has landed. */
void brawl_thunder(BrawlEffects *effects, const Scene *scene, Rect area);
