/* Compares each draw list with the one before, cell by cell, and plans the least painting.
 *
 * A cell's picture depends only on the items that touch it, from the last that hides it, so a
 * digest of those tells whether it changed. Its lowest items that have not moved for a while are
 * its still layer, which is painted once and then copied. */
#pragma once

#include "gfx/draw_list.h"

/* The steps of painting, in order. Black, the copy and the damage have no items. */
typedef enum {
    STEP_STILL_BLACK,
    STEP_STILL_ITEMS,
    STEP_COPY_STILL,
    STEP_FRAME_BLACK,
    STEP_FRAME_ITEMS,
    STEP_DAMAGE,
    STEP_COUNT,
} Step;

typedef struct Changes Changes;

Changes *changes_create(int width, int height);
void changes_destroy(Changes *changes);

/* Plans the list, and assumes that the plan will be carried out. */
void changes_plan(Changes *changes, const DrawList *list);

typedef struct {
    const uint16_t *indices; /* in order */
    int count;
} ItemIndices;

/* No step needs any other item. */
ItemIndices changes_involve(const Changes *changes);

bool changes_need(const Changes *changes, Step step);

typedef void BoxVisitor(void *context, Box box);

/* Visits boxes, which do not overlap, for the parts of `bounds` where the step needs that item.
 * For a step without items, the index is zero. */
void changes_visit(const Changes *changes, Step step, int index, Box bounds, BoxVisitor *visit,
                   void *context);
