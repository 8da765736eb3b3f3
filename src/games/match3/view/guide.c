#include "games/match3/view/guide.h"

#include "games/match3/rules/groups.h"

enum { SHOWING_TICKS = (int)GESTURE_SECONDS * TICKS_PER_SECOND };

Match3Set match3_matched_by(const Match3Board *board, Match3Swap swap)
{
    Match3Board after = *board;
    after.tiles[swap.from] = board->tiles[swap.to];
    after.tiles[swap.to] = board->tiles[swap.from];
    Match3Groups found;
    match3_find_groups(&after, &found);
    return found.cells;
}

void match3_guide_show(Match3Guide *guide, const Match3Board *board, Match3Swap swap)
{
    if (match3_guide_cells(guide) == match3_swap_cells(swap)) {
        guide->ticks = guide->ticks % SHOWING_TICKS + 1;
        return;
    }
    *guide = (Match3Guide){1, swap, match3_matched_by(board, swap)};
    if ((guide->matched & match3_swap_cells(swap)) == match3_only(swap.from))
        guide->swap = (Match3Swap){swap.to, swap.from};
}

Match3Set match3_guide_cells(const Match3Guide *guide)
{
    return guide->ticks > 0 ? match3_swap_cells(guide->swap) : 0;
}

/* In the corner furthest from the swap, so that the cursor is led away from it. */
static Vec2 plate_place(Match3Swap swap, Rect area)
{
    Vec2 at = match3_set_centre(area, match3_swap_cells(swap)), middle = rect_centre(area);
    return rect_point(rect_inset(area, GESTURE_PLATE.x / 2, GESTURE_PLATE.y / 2),
                      at.x < middle.x ? 1 : 0, at.y < middle.y ? 1 : 0);
}

Gesture match3_guide_gesture(const Match3Guide *guide, const Match3Picker *picker, Rect area,
                             InputMethod method)
{
    int from = guide->swap.from, to = guide->swap.to;
    StickMove stick = picker->selected == MATCH3_NO_CELL ? STICK_PRESS_THEN_PUSH : STICK_PUSH;
    if (method == INPUT_STICK && picker->cursor != from) {
        /* The swap can be made from either end. From elsewhere, let go and then walk to it. */
        if (picker->cursor != to)
            stick = picker->selected == MATCH3_NO_CELL ? STICK_PUSH : STICK_PRESS;
        to = from;
        from = picker->cursor;
    }
    return (Gesture){HAND_SWIPE, match3_cell_centre(area, from), match3_cell_centre(area, to),
                     stick, plate_place(guide->swap, area)};
}

float match3_guide_seconds(const Match3Guide *guide, float blend)
{
    return ((float)guide->ticks + blend) / TICKS_PER_SECOND;
}

void match3_guide_draw(const Match3Guide *guide, const Match3Picker *picker, Rect area,
                       const Scene *scene, Canvas *canvas)
{
    if (guide->ticks == 0)
        return;
    InputMethod method = ui_input(scene->ui)->method;
    Gesture gesture = match3_guide_gesture(guide, picker, area, method);
    gesture_draw(canvas, &gesture, method, match3_guide_seconds(guide, scene->blend));
}
