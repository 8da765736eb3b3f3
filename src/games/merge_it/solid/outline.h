/* The line round a convex mesh, drawn before its faces so that they cover the inner part. */
#pragma once

#include "gfx/canvas.h"

enum { OUTLINE_MAX_POINTS = 64 };

/* A corner of the silhouette, and a point well inside it. The line is filled as far as those hubs:
 * a thin strip would be all slivers, whose smoothing leaves burrs. Neighbours that share a hub need
 * one triangle rather than two. */
typedef struct {
    Vec2 at, hub;
} OutlinePoint;

/* The points come in any order and may repeat. */
void outline_draw(Canvas *canvas, const OutlinePoint *points, int count, float width, Color color);
