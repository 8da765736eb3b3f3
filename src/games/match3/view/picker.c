#include "games/match3/view/picker.h"

#include "ui/tween.h"

/* In cells. */
#define SWIPE_REACH 0.4f
#define PULL_FOLLOW 0.5f
#define REFUSAL_SHAKE 0.14f

enum { REFUSAL_TICKS = 18, HINT_TICKS = 5 * TICKS_PER_SECOND, NONE = MATCH3_NO_CELL };

_Static_assert((int)NO_CELL == (int)MATCH3_NO_CELL, "a grid's cells are the board's");

Match3Picker match3_picker(void)
{
    return (Match3Picker){.cursor = match3_cell(MATCH3_SIDE / 2 - 1, MATCH3_SIDE / 2 - 1),
                          .selected = NONE,
                          .partner = NONE,
                          .held = NONE,
                          .refused = NONE};
}

static void let_go(Match3Picker *picker)
{
    picker->selected = picker->partner = picker->held = NONE;
}

static void refuse(Match3Picker *picker, Sound *sound, int cell)
{
    let_go(picker);
    picker->refused = cell;
    picker->refusal_ticks = REFUSAL_TICKS;
    sound_play(sound, "refuse");
}

static void select_cell(Match3Picker *picker, Sound *sound, const Match3Board *board, int cell)
{
    if (match3_has(board->fixed, cell)) {
        refuse(picker, sound, cell);
        return;
    }
    picker->selected = cell;
    picker->partner = NONE;
    sound_play_at(sound, "select", 0, match3_cell_pan(cell));
}

static bool can_swap(const Match3Board *board, int from, int to)
{
    return from != NONE && to != NONE &&
           match3_can_swap(board, (Match3Swap){(uint8_t)from, (uint8_t)to});
}

static void propose(Match3Picker *picker, Sound *sound, const Match3Board *board, int from, int to)
{
    if (!can_swap(board, from, to)) {
        refuse(picker, sound, to == NONE ? from : to);
        return;
    }
    picker->selected = from;
    picker->partner = picker->cursor = to;
    picker->held = NONE;
}

static Direction swipe_direction(Vec2 pull)
{
    if (fmaxf(fabsf(pull.x), fabsf(pull.y)) < SWIPE_REACH)
        return DIRECTION_NONE;
    if (fabsf(pull.x) > fabsf(pull.y))
        return pull.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    return pull.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

/* A neighbour of the selection is not selected in its turn: lifting there swaps the two. */
static void land_finger(Match3Picker *picker, Sound *sound, const Match3Board *board, int cell)
{
    picker->held = picker->cursor = cell;
    picker->held_was_selected = cell == picker->selected;
    if (picker->partner != NONE || !can_swap(board, picker->selected, cell))
        select_cell(picker, sound, board, cell);
}

static void follow_finger(Match3Picker *picker, Sound *sound, const Match3Board *board, Rect area,
                          Touch touch)
{
    Grid grid = match3_grid(area);
    if (touch.landed && grid_cell_at(grid, touch.at) != NONE)
        land_finger(picker, sound, board, grid_cell_at(grid, touch.at));
    if (!touch.held && !touch.lifted)
        picker->held = NONE;
    int held = picker->held;
    if (held == NONE)
        return;

    picker->pull = vec2_scale(vec2_subtract(touch.at, touch.origin), 1 / match3_cell_size(area));
    Direction swipe = swipe_direction(picker->pull);
    if (swipe != DIRECTION_NONE)
        propose(picker, sound, board, held, grid_neighbour(grid, held, swipe));
    else if (touch.lifted && picker->held_was_selected)
        let_go(picker);
    else if (touch.lifted && held != picker->selected)
        propose(picker, sound, board, picker->selected, held);
}

static void follow_stick(Match3Picker *picker, const Scene *scene, const Match3Board *board,
                         Grid grid, AreaInput input)
{
    if (picker->selected != NONE && ui_back(scene->ui))
        let_go(picker);
    bool choosing = picker->selected != NONE && picker->partner == NONE;
    if (input.confirmed && choosing) {
        let_go(picker);
    } else if (input.confirmed) {
        select_cell(picker, scene->sound, board, picker->cursor);
    }
    if (input.step == DIRECTION_NONE)
        return;
    if (picker->selected != NONE && picker->partner == NONE)
        propose(picker, scene->sound, board, picker->selected,
                grid_neighbour(grid, picker->selected, input.step));
    else
        picker->cursor = grid_move_cursor(grid, picker->cursor, input.step, scene->ui);
}

static void drop_disturbed(Match3Picker *picker, Sound *sound, const Match3Table *table)
{
    const Match3Motion *motion = &table->motion;
    if (motion->start == picker->motion_start)
        return;
    picker->motion_start = motion->start;
    Match3Set picked = match3_picked(picker);
    bool disturbed = picked & (motion->clearing | motion->made | table->board.fixed);
    while (picked) {
        int cell = match3_take(&picked);
        disturbed |= motion->origin[cell] != cell;
    }
    if (disturbed && picker->partner != NONE)
        refuse(picker, sound, picker->selected);
    else if (disturbed)
        let_go(picker);
}

static Match3Pick aim(Match3Picker *picker, Ui *ui, Grid grid, AreaInput input)
{
    let_go(picker);
    int touched =
        input.touch.held || input.touch.lifted ? grid_cell_at(grid, input.touch.at) : NONE;
    picker->cursor =
        touched != NONE ? touched : grid_move_cursor(grid, picker->cursor, input.step, ui);
    return (Match3Pick){.aimed = input.confirmed || (input.touch.lifted && touched != NONE),
                        .cell = picker->cursor};
}

Match3Pick match3_pick(Match3Picker *picker, const Scene *scene, const Match3Table *table,
                       Rect area, Match3PickMode mode)
{
    Widget widget = {.id = MATCH3_BOARD_ID, .label = "Board", .rect = area, .preferred = true};
    AreaInput input = ui_area(scene->ui, widget, AREA_TAPS);
    bool active = input.touch.landed || input.confirmed || input.step != DIRECTION_NONE;
    picker->idle_ticks =
        active || mode == MATCH3_PICK_WAIT ? 0 : int_min(picker->idle_ticks + 1, HINT_TICKS);
    picker->refusal_ticks = int_max(picker->refusal_ticks - 1, 0);
    if (mode == MATCH3_PICK_AIM)
        return aim(picker, scene->ui, match3_grid(area), input);

    drop_disturbed(picker, scene->sound, table);
    follow_finger(picker, scene->sound, &table->board, area, input.touch);
    follow_stick(picker, scene, &table->board, match3_grid(area), input);
    if (mode == MATCH3_PICK_WAIT || picker->partner == NONE)
        return (Match3Pick){0};
    Match3Swap swap = {(uint8_t)picker->selected, (uint8_t)picker->partner};
    let_go(picker);
    return (Match3Pick){.swapped = true, .swap = swap};
}

Match3Set match3_picked(const Match3Picker *picker)
{
    return (picker->selected == NONE ? 0 : match3_only(picker->selected)) |
           (picker->partner == NONE ? 0 : match3_only(picker->partner)) |
           (picker->held == NONE ? 0 : match3_only(picker->held));
}

bool match3_picker_busy(const Match3Picker *picker)
{
    return picker->partner != NONE;
}

bool match3_picker_wants_hint(const Match3Picker *picker)
{
    return picker->idle_ticks >= HINT_TICKS;
}

Vec2 match3_picker_offset(const Match3Picker *picker, Rect area, int cell)
{
    float size = match3_cell_size(area);
    if (cell == picker->held)
        return vec2_scale(picker->pull, size * PULL_FOLLOW);
    if (cell != picker->refused || picker->refusal_ticks == 0)
        return vec2(0, 0);
    return vec2(
        size * REFUSAL_SHAKE * ease_wobble(1 - (float)picker->refusal_ticks / REFUSAL_TICKS), 0);
}

void match3_report(const Match3Picker *picker, Rect area, BoardReport *report)
{
    report->columns = MATCH3_SIDE;
    report->cell_count = MATCH3_CELLS;
    report->cursor = picker->cursor;
    for (int cell = 0; cell < MATCH3_CELLS; cell++)
        report->cells[cell].at = match3_cell_centre(area, cell);
}
