/* Potatoes, and everything else that can stand in a cell. These need the `play` atlas, and
 * their outfit's. */
#pragma once

#include "game/extras.h"
#include "games/mash_match/rules/tiles.h"
#include "gfx/canvas.h"

typedef enum {
    MASH_FACE_IDLE,
    MASH_FACE_BLINK,
    MASH_FACE_HAPPY,
    MASH_FACE_WORRIED,
    MASH_FACE_SAD,
    MASH_FACE_COUNT,
} MashFace;

/* The shop's outfits are numbered after the wardrobe's, in the order of its wares. */
enum { MASH_SHOP_OUTFITS = 8 };

/* How a tile shows itself just now. */
typedef struct {
    MashFace face;
    int outfit;    /* 0 for none */
    float seconds; /* drives steam and shine */
} MashLook;

/* Draws a tile to fill a square; a hat, steam or a glow may reach outside it. */
void mash_draw_tile(Canvas *canvas, Match3Tile tile, Rect area, MashLook look);

/* The glow that goes behind a special, and nothing for other tiles. */
void mash_draw_aura(Canvas *canvas, Match3Tile tile, Rect area, float seconds);

/* The face with its eyes shut for 150 ms in every 3 to 5 s, at times that `who` decides. */
MashFace mash_blinking(MashFace face, int who, float seconds);

Color mash_kind_color(MashKind kind);

/* As a player reads it: "Goldie". */
const char *mash_variety_title(MashKind kind);
const char *mash_outfit_name(int outfit);

/* An outfit from the shop if one is worn, or else `outfit`. */
int mash_outfit_shown(int outfit, WareSet worn);

/* NULL for just skin. */
const char *mash_outfit_atlas(int outfit);
