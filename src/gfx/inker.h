/* Turning a letter's curves into pixels. */
#pragma once

#include "gfx/box.h"

enum { FONT_MAX_PIXELS = 320, SUBPIXELS = 64, INKER_MAX_RADIUS = FONT_MAX_PIXELS / 8 };

/* How much of each pixel is inked. */
typedef struct {
    Box box; /* from the pen, on the baseline */
    const uint8_t *values;
    int stride;
} Coverage;

typedef struct Inker Inker;
struct FT_LibraryRec_;
struct FT_Outline_;

Inker *inker_create(struct FT_LibraryRec_ *library);
void inker_destroy(Inker *inker);

/* Fills the outline, and a border of `radius` subpixels around it. The result lasts until the next
 * call, and the outline is left as it was. */
Coverage inker_fill(Inker *inker, struct FT_Outline_ *outline, long radius);
