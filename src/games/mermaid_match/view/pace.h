/* What drifts need not move in every frame, and is not painted in those in which it keeps still. */
#pragma once

/* For held_for(). Each divides the slower, so that their steps fall together. */
enum { MERMAID_DRIFT_TICKS = 2, MERMAID_SWAY_TICKS = 4 };
