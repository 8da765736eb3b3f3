/* What events add to the picture and the sound: bubbles, flying prizes, words and cues. */
#pragma once

#include "games/match3/view/shock.h"
#include "games/mermaid_match/view/hud.h"
#include "ui/particles.h"

enum { MERMAID_FLIGHTS = 32 };

/* A collected tile or a coin on its way to its panel. */
typedef struct {
    SpriteId sprite;
    Vec2 from, to;
    int ticks_left;
} MermaidFlight;

/* Ready when zeroed. */
typedef struct {
    Particles particles;
    Floaters floaters;
    Match3Shocks shocks;
    MermaidFlight flights[MERMAID_FLIGHTS];
    int next_flight;
    int cheer_ticks;  /* left, of the mermaid's delight */
    float excitement; /* follows that smoothly, from 0 to 1 */
} MermaidEffects;

void mermaid_effects_update(MermaidEffects *effects, MermaidHud *hud, const Scene *scene,
                            const GameEvents *events);
void mermaid_draw_effects(const MermaidEffects *effects, Canvas *canvas, float blend);
