/* The panels around the board: moves, objective, score with the way to each star, and butter. */
#pragma once

#include "base/strings.h"
#include "game/view.h"
#include "games/mash_match/rules/rules.h"
#include "games/mash_match/view/arrangement.h"
#include "gfx/canvas.h"
#include "ui/tween.h"

/* Under this many moves the potatoes worry and the count turns red. */
enum { MASH_FEW_MOVES = 5 };

typedef struct {
    Counter score, moves, lacking;
    Counter stars; /* lit so far */
    float butter;  /* the meter as shown, 0..1 */
} MashHud;

MashHud mash_hud_at(const MashPlay *play);
void mash_hud_tick(MashHud *hud, const MashPlay *play);
void mash_hud_draw(const MashHud *hud, const Scene *scene, const MashArrangement *parts,
                   Canvas *canvas);

/* A gauge's next position on its way to `share`. It comes to rest there. */
float mash_eased(float shown, float share);

/* The butter meter on its plaque, filled to `shown`, 0..1. */
void mash_draw_butter(Canvas *canvas, Rect area, float shown, int butter, float seconds);

/* Where a star, from 1, is shown in the score's panel. */
Vec2 mash_hud_star_place(Rect panel, int star);

/* The picture of what the objective asks for. */
void mash_draw_objective_icon(Canvas *canvas, const MashLevel *level, Rect area, float seconds);
