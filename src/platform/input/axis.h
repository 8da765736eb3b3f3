/* Reads a stick's axis as two switches. */
#pragma once

/* -1, 0 or 1, whatever the axis's range. It takes half the travel to push, and going back under a
 * third to let go, so neither drift at rest nor a tremor at the threshold counts. */
int axis_direction(int value, int minimum, int maximum, int previous);
