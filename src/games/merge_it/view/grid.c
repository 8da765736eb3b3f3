#include "games/merge_it/view/grid.h"

#include <stdlib.h>

#include "art/merge-it.h"
#include "base/strings.h"
#include "games/merge_it/view/blocks.h"
#include "ui/gesture.h"
#include "ui/grid.h"
#include "ui/hud.h"
#include "ui/tween.h"

#define CURSOR_SIZE 1.16f /* In cells. */
/* In a block's own measures. */
#define SHIMMER_SIZE 1.2f
#define SHIMMER_DEPTH 0.6f

enum { SHIMMER_TICKS = 54 };

void merge_grid_open(MergeGrid *grid)
{
    grid->cursor = MERGE_ROWS / 2 * MERGE_COLUMNS + MERGE_COLUMNS / 2;
}

static int block_under(const MergeState *state, const MergeStage *stage, Vec2 point)
{
    Jelly blocks[MERGE_CELLS];
    merge_pose_blocks(state, 0, blocks);
    return jelly_pick(&stage->camera, blocks, MERGE_CELLS, point);
}

GameCommand merge_grid_control(MergeGrid *grid, const Scene *scene, const MergeStage *stage)
{
    const MergeState *state = scene->state;
    Widget widget = {"board", "Board", stage->reach, .preferred = true};
    AreaInput input = ui_area(scene->ui, widget, AREA_TAPS);
    Grid cells = {stage->grid, MERGE_COLUMNS, MERGE_ROWS};
    grid->cursor = grid_move_cursor(cells, grid->cursor, input.step, scene->ui);

    /* A touch is over as it lands, so a finger that is still down never blocks the next. */
    const InputFrame *frame = ui_input(scene->ui);
    int touched = JELLY_NONE;
    for (int i = 0; i < INPUT_MAX_CONTACTS && touched == JELLY_NONE; i++) {
        if (frame->contacts[i].landed && rect_contains(stage->reach, frame->contacts[i].at))
            touched = block_under(state, stage, frame->contacts[i].at);
    }
    if (touched == JELLY_NONE && !input.confirmed)
        return NO_COMMAND;
    if (!merge_takes_touches(state)) {
        sound_play(scene->sound, "refuse");
        return NO_COMMAND;
    }
    if (touched != JELLY_NONE)
        grid->cursor = touched;
    return (GameCommand){.verb = touched != JELLY_NONE ? MERGE_VERB_TOUCH : MERGE_VERB_PRESS,
                         .a = (int16_t)grid->cursor};
}

Vec2 merge_grid_spot(const MergeStage *stage, int cell)
{
    Jelly place = jelly_at(1, merge_block_position(cell, 0));
    return jelly_front(&stage->camera, &place);
}

/* The block nearest the cursor that would merge, or JELLY_NONE if there is nothing to teach. */
static int block_to_teach(const MergeGrid *grid, const MergeState *state)
{
    if (!grid->teaching || state->merges > 0 || state->phase != MERGE_PLAYING)
        return JELLY_NONE;
    MergeCells paired = merge_board_paired(&state->board);
    int nearest = JELLY_NONE, least = MERGE_CELLS;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        int steps = abs(merge_column_of(cell) - merge_column_of(grid->cursor)) +
                    abs(merge_row_of(cell) - merge_row_of(grid->cursor));
        if (merge_cells_have(paired, cell) && steps < least) {
            least = steps;
            nearest = cell;
        }
    }
    return nearest;
}

static void draw_lesson(const MergeGrid *grid, const Scene *scene, const MergeStage *stage,
                        int cell, Canvas *canvas)
{
    InputMethod method = ui_input(scene->ui)->method;
    Gesture gesture = {
        .hand = HAND_TAP,
        .from = merge_grid_spot(stage, method == INPUT_STICK ? grid->cursor : cell),
        .to = merge_grid_spot(stage, cell),
        .stick = cell == grid->cursor ? STICK_PRESS : STICK_PUSH_THEN_PRESS,
        .stick_at = rect_point(stage->plaque, 0.5f, 0.3f),
    };
    gesture_draw(canvas, &gesture, method, scene->seconds);
}

/* Light is laid over the blocks, so that their meshes stay at rest. It ripples up and right. */
static void draw_shimmer(Canvas *canvas, const MergeStage *stage, const Jelly *blocks,
                         MergeCells group, float ticks)
{
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (!merge_cells_have(group, cell))
            continue;
        float since = fmaxf(ticks - merge_ripple_delay(cell), 0);
        Vec2 left = jelly_point(&stage->camera, &blocks[cell], vec3(-1, 0, SHIMMER_DEPTH));
        Vec2 right = jelly_point(&stage->camera, &blocks[cell], vec3(1, 0, SHIMMER_DEPTH));
        float size = (right.x - left.x) * SHIMMER_SIZE;
        hud_draw_tinted(
            canvas, ART_CAST_SHIMMER, rect_around(vec2_mix(left, right, 0.5f), size, size),
            color_faded(COLOR_WHITE, ease_in_out(ease_hump(cycle(since, SHIMMER_TICKS)))));
    }
}

void merge_grid_draw(const MergeGrid *grid, const Scene *scene, const MergeStage *stage,
                     Canvas *canvas)
{
    const MergeState *state = scene->state;
    Jelly blocks[2 * MERGE_CELLS];
    merge_pose_blocks(state, scene->blend, blocks);
    int sliding = merge_effects_sliding(&grid->effects, scene->blend, blocks + MERGE_CELLS);
    merge_draw_blocks(canvas, &stage->camera, blocks, MERGE_CELLS + sliding);

    int taught = block_to_teach(grid, state);
    if (taught != JELLY_NONE)
        draw_shimmer(canvas, stage, blocks, merge_board_group(&state->board, taught),
                     (float)state->phase_ticks + scene->blend);
    else if (merge_shows_hint(state))
        draw_shimmer(canvas, stage, blocks, merge_board_highest_group(&state->board),
                     (float)(state->idle_ticks - MERGE_HINT_TICKS) + scene->blend);
    if (ui_shows_focus(scene->ui, "board") && merge_takes_touches(scene->state)) {
        float size = stage->cell_size * (CURSOR_SIZE + 0.04f * wave(scene->seconds, 0.9f));
        draw_sprite(canvas, ART_CAST_CURSOR,
                    rect_around(merge_grid_spot(stage, grid->cursor), size, size));
    }
    if (taught != JELLY_NONE)
        draw_lesson(grid, scene, stage, taught, canvas);
}

void merge_grid_report(const MergeState *state, const MergeStage *stage, BoardReport *board)
{
    Jelly blocks[MERGE_CELLS];
    merge_pose_blocks(state, 0, blocks);
    board->columns = MERGE_COLUMNS;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        int index = board->cell_count++;
        Jelly steady = jelly_at(blocks[cell].number, blocks[cell].at);
        string_format(board->cells[index].kind, BOARD_KIND_SIZE, "%d", state->board.numbers[cell]);
        board->cells[index].special = state->board.stale[cell] ? "stale" : NULL;
        board->cells[index].at = jelly_front(&stage->camera, &steady);
    }
}
