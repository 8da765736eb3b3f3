/* Shows a newcomer the next move, without words. */
#pragma once

#include "games/spud_brawl/view/layout.h"
#include "games/spud_brawl/view/selection.h"

/* The widget to press now, and the one to press after it, which may be the same. */
typedef struct {
    Rect first, then;
} BrawlStep;

/* A hand that takes the step, or a stick that takes its focus there. The step is in the coordinates
 * of `ui`'s widgets. In a match it is drawn facing that side. */
void brawl_draw_step(const Scene *scene, const Ui *ui, BrawlSide side, BrawlStep step,
                     Canvas *canvas);

/* In a run's first rounds: a good card, its slot, and at last Fight. */
void brawl_draw_guide(const BrawlSelection *selection, const Scene *scene,
                      const BrawlLayout *layout, Canvas *canvas);
