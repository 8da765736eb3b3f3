/* How to Play, in three moving pictures. */
#include "art/mash-match.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/view.h"
#include "lang/mark.h"
#include "ui/gesture.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define MASH_START 0.8f
#define MASH_LENGTH 0.12f
#define POP_LENGTH 0.12f
#define SLOT_PADDING 4.0f
#define GLOW_REACH 0.25f

enum { COLUMNS = 3, ROWS = 2, MOVED_FROM = 4, MOVED_TO = 1 };

static Rect slot(Rect area, int index)
{
    return layout_cell(layout_fit(area, (float)COLUMNS / ROWS), index, COLUMNS, ROWS, 0);
}

void mash_help_draw_swap(Canvas *canvas, Rect area, float seconds)
{
    static const MashKind kinds[COLUMNS * ROWS] = {MASH_GOLDIE, MASH_VIOLET, MASH_GOLDIE,
                                                   MASH_RUBY,   MASH_GOLDIE, MASH_SWEETIE};
    float time = cycle(seconds, MASH_HELP_SWAP_SECONDS);
    float shown = time * MASH_HELP_SWAP_SECONDS;
    float swapped = shown < GESTURE_SECONDS ? gesture_travel(shown) : 1;
    float mashed = ease_in(tween_progress(time, MASH_START, MASH_LENGTH));
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int end = i == MOVED_FROM ? MOVED_TO : i == MOVED_TO ? MOVED_FROM : i;
        Rect rect = slot(area, i);
        rect.y = float_mix(rect.y, slot(area, end).y, swapped);
        bool matched = kinds[i] == MASH_GOLDIE && swapped >= 1;
        if (matched) {
            hud_draw_tinted(canvas, ART_PLAY_GLOW,
                            rect_inset(rect, -rect.w * GLOW_REACH, -rect.h * GLOW_REACH),
                            MASH_BUTTER);
            layout_cut_top(&rect, rect.h * mashed);
        }
        mash_draw_tile(canvas, (Match3Tile){kinds[i], MASH_PLAIN}, rect,
                       (MashLook){matched ? MASH_FACE_HAPPY : MASH_FACE_IDLE, 0, seconds});
    }
    Gesture swipe = {HAND_SWIPE, rect_centre(slot(area, MOVED_FROM)),
                     .to = rect_centre(slot(area, MOVED_TO))};
    if (shown < GESTURE_SECONDS)
        gesture_draw(canvas, &swipe, INPUT_TOUCH, shown);
}

/* Each special stands above the shape of match that makes it. */
void mash_help_draw_specials(Canvas *canvas, Rect area, float seconds)
{
    enum { SHAPE_COLUMNS = 5, SHAPE_ROWS = 3 };
    static const struct {
        Match3Tile special;
        MashKind kind;
        const char *shape;
    } recipes[COLUMNS] = {{{MASH_RUBY, MASH_BAKED_ROW}, MASH_RUBY, ".....####......"},
                          {{MASH_VIOLET, MASH_LOADED}, MASH_VIOLET, ".###...#....#.."},
                          {{MASH_MASHER, MASH_GOLDEN}, MASH_GOLDIE, ".....#####....."}};
    for (int i = 0; i < COLUMNS; i++) {
        Rect top = rect_inset(slot(area, i), SLOT_PADDING, SLOT_PADDING);
        mash_draw_aura(canvas, recipes[i].special, top, seconds);
        mash_draw_tile(canvas, recipes[i].special, top,
                       (MashLook){mash_blinking(MASH_FACE_IDLE, i, seconds), 0, seconds});
        Rect shape = layout_fit(slot(area, i + COLUMNS), (float)SHAPE_COLUMNS / SHAPE_ROWS);
        for (int cell = 0; cell < SHAPE_COLUMNS * SHAPE_ROWS; cell++) {
            if (recipes[i].shape[cell] == '#')
                mash_draw_tile(
                    canvas, (Match3Tile){recipes[i].kind, MASH_PLAIN},
                    rect_inset(layout_cell(shape, cell, SHAPE_COLUMNS, SHAPE_ROWS, 0), -1, -1),
                    (MashLook){0});
        }
    }
}

static void draw_goals(Canvas *canvas, Rect area, float seconds)
{
    static const Match3Tile goals[COLUMNS] = {
        {MASH_SWEETIE, MASH_PLAIN}, {MASH_WEED, MASH_PLAIN}, {MASH_TREASURE, MASH_HALF_BURIED}};
    for (int i = 0; i < COLUMNS; i++) {
        Rect star = rect_inset(slot(area, i), SLOT_PADDING, SLOT_PADDING);
        mash_draw_star(canvas, star, false);
        hud_push_scaled(
            canvas, star,
            tween_pop(cycle(seconds, MASH_HELP_SWAP_SECONDS), POP_LENGTH * (float)i, POP_LENGTH));
        mash_draw_star(canvas, star, true);
        canvas_pop(canvas);
        mash_draw_tile(canvas, goals[i],
                       rect_inset(slot(area, i + COLUMNS), SLOT_PADDING, SLOT_PADDING),
                       (MashLook){mash_blinking(MASH_FACE_IDLE, i, seconds), 0, seconds});
    }
}

const HelpPanel MASH_HELP[HELP_PANELS] = {
    {TR_IN("two tiles", "Swap"), TR("Swap two neighbours to line up three of a kind."),
     mash_help_draw_swap},
    /* Translators: T is the shape of a match. */
    {TR("Match big"),
     TR("Four, five or a T cooks up a special. Swap two specials for a mega combo."),
     mash_help_draw_specials},
    /* Translators: an order: mash the potatoes. */
    {TR("MASH!"), TR("Meet the goal in time. Spare moves turn into specials for a grand finale."),
     draw_goals},
};
