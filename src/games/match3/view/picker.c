#include "games/match3/view/picker.h"

#include "games/match3/view/motion.h"
#include "lang/tr.h"
#include "ui/tween.h"

/* In cells. */
#define SWIPE_REACH 0.4f
#define LONGEST_LEAD 0.7f
#define KEPT_LEAD 0.22f
#define BLOCKED_FOLLOW 0.3f
#define REFUSAL_SHAKE 0.14f

#define PACE_PER_STEP 0.25f
#define FASTEST_CHAIN 2.5f
#define KEPT_PACE 2.0f

enum { LEISURELY_DEPTH = 2 };
enum { REFUSAL_TICKS = 18, HINT_TICKS = 5 * TICKS_PER_SECOND, NONE = MATCH3_NO_CELL };

_Static_assert((int)NO_CELL == (int)MATCH3_NO_CELL, "a grid's cells are the board's");

Match3Picker match3_picker(void)
{
    return (Match3Picker){.cursor = match3_cell(MATCH3_SIDE / 2 - 1, MATCH3_SIDE / 2 - 1),
                          .selected = NONE,
                          .held = NONE,
                          .giving_way = NONE,
                          .refused = NONE};
}

static void let_go(Match3Picker *picker)
{
    picker->selected = picker->held = NONE;
}

static void shake(Match3Picker *picker, Sound *sound, int cell)
{
    picker->refused = cell;
    picker->refusal_ticks = REFUSAL_TICKS;
    sound_play(sound, "refuse");
}

static void refuse(Match3Picker *picker, Sound *sound, int cell)
{
    let_go(picker);
    shake(picker, sound, cell);
}

static void select_cell(Match3Picker *picker, Sound *sound, const Match3Board *board, int cell)
{
    if (match3_has(board->fixed, cell)) {
        refuse(picker, sound, cell);
        return;
    }
    picker->selected = cell;
    sound_play_at(sound, "select", 0, match3_cell_pan(cell));
}

static bool can_swap(const Match3Board *board, int from, int to)
{
    return from != NONE && to != NONE &&
           match3_can_swap(board, (Match3Swap){(uint8_t)from, (uint8_t)to});
}

static void propose(Match3Picker *picker, Sound *sound, const Match3Board *board, Match3Lean swap)
{
    if (!can_swap(board, swap.from, swap.to) || picker->kept_count == MATCH3_KEPT_SWAPS) {
        refuse(picker, sound, swap.to == NONE ? swap.from : swap.to);
        return;
    }
    let_go(picker);
    picker->kept[picker->kept_count++] = swap;
    picker->cursor = swap.to;
}

static Match3Lean take_kept(Match3Picker *picker, int index)
{
    Match3Lean taken = picker->kept[index];
    picker->kept_count--;
    for (int i = index; i < picker->kept_count; i++)
        picker->kept[i] = picker->kept[i + 1];
    return taken;
}

/* Keeps the held tile under the finger, along the nearer of its row and its column. */
static void drag(Match3Picker *picker, Sound *sound, const Match3Board *board, Grid grid, Vec2 pull)
{
    bool across = fabsf(pull.x) > fabsf(pull.y);
    float reach = across ? pull.x : pull.y;
    Direction way = across ? (reach > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT)
                           : (reach > 0 ? DIRECTION_DOWN : DIRECTION_UP);
    int neighbour = grid_neighbour(grid, picker->held, way);
    bool open = can_swap(board, picker->held, neighbour);
    picker->giving_way = open ? neighbour : NONE;
    picker->pull = vec2_scale(across ? vec2(reach, 0) : vec2(0, reach), open ? 1 : BLOCKED_FOLLOW);
    if (fabsf(reach) >= SWIPE_REACH)
        propose(picker, sound, board,
                (Match3Lean){picker->held, neighbour, fminf(fabsf(reach), LONGEST_LEAD)});
}

/* A neighbour of the selection is not selected in its turn: lifting there swaps the two. */
static void land_finger(Match3Picker *picker, Sound *sound, const Match3Board *board, int cell)
{
    picker->held = picker->cursor = cell;
    picker->held_was_selected = cell == picker->selected;
    if (!can_swap(board, picker->selected, cell))
        select_cell(picker, sound, board, cell);
}

static void follow_finger(Match3Picker *picker, Sound *sound, const Match3Board *board, Rect area,
                          Touch touch)
{
    Grid grid = match3_grid(area);
    int landing = touch.landed ? grid_cell_at(grid, touch.at) : NONE;
    if (landing != NONE)
        land_finger(picker, sound, board, landing);
    if (!touch.held && !touch.lifted)
        picker->held = NONE;
    if (picker->held != NONE)
        drag(picker, sound, board, grid,
             vec2_scale(vec2_subtract(touch.at, touch.origin), 1 / match3_cell_size(area)));
    if (picker->held == NONE || !touch.lifted)
        return;
    if (picker->held_was_selected)
        let_go(picker);
    else if (picker->held != picker->selected)
        propose(picker, sound, board, (Match3Lean){picker->selected, picker->held, 0});
}

static void follow_stick(Match3Picker *picker, const Scene *scene, const Match3Board *board,
                         Grid grid, AreaInput input)
{
    if ((picker->selected != NONE || picker->kept_count > 0) && ui_back(scene->ui)) {
        let_go(picker);
        picker->kept_count = 0;
    }
    if (input.confirmed && picker->selected != NONE)
        let_go(picker);
    else if (input.confirmed)
        select_cell(picker, scene->sound, board, picker->cursor);
    if (input.step == DIRECTION_NONE)
        return;
    if (picker->selected != NONE)
        propose(
            picker, scene->sound, board,
            (Match3Lean){picker->selected, grid_neighbour(grid, picker->selected, input.step), 0});
    else
        picker->cursor = grid_move_cursor(grid, picker->cursor, input.step, scene->ui);
}

/* Where a new motion takes the tile of `cell`; NONE if it is no longer the tile that was picked. */
static int destination(const Match3Table *table, int cell)
{
    const Match3Motion *motion = &table->motion;
    if (cell == NONE || motion->type == MATCH3_SHUFFLE ||
        match3_has(motion->clearing | motion->made | table->board.fixed, cell))
        return NONE;
    for (int to = 0; to < MATCH3_CELLS; to++) {
        if (motion->origin[to] == cell)
            return to;
    }
    return NONE;
}

void match3_picker_follow(Match3Picker *picker, Sound *sound, const Match3Table *table)
{
    const Match3Motion *motion = &table->motion;
    if (motion->start == picker->motion_start)
        return;
    picker->motion_start = motion->start;
    if (motion->type != MATCH3_SWAP)
        picker->played.lead = 0;
    picker->selected = destination(table, picker->selected);
    picker->held = destination(table, picker->held);
    picker->giving_way = NONE;
    if (picker->selected == NONE)
        let_go(picker);
    else
        picker->cursor = picker->selected;
    for (int i = picker->kept_count - 1; i >= 0; i--) {
        Match3Lean *swap = &picker->kept[i];
        swap->from = destination(table, swap->from);
        swap->to = destination(table, swap->to);
        if (swap->from != NONE && swap->to != NONE)
            continue;
        Match3Lean lost = take_kept(picker, i);
        shake(picker, sound, lost.from == NONE ? lost.to : lost.from);
    }
}

static Match3Pick play_kept(Match3Picker *picker, Sound *sound, const Match3Board *board)
{
    while (picker->kept_count > 0) {
        Match3Lean swap = take_kept(picker, 0);
        if (can_swap(board, swap.from, swap.to)) {
            picker->played = swap;
            return (Match3Pick){.swapped = true, .swap = {(uint8_t)swap.from, (uint8_t)swap.to}};
        }
        shake(picker, sound, swap.from);
    }
    return (Match3Pick){0};
}

static Match3Pick aim(Match3Picker *picker, Ui *ui, Grid grid, AreaInput input)
{
    let_go(picker);
    picker->kept_count = 0;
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
    Widget widget = {.id = MATCH3_BOARD_ID,
                     .label = tr_in("of a game", "Board"),
                     .rect = area,
                     .preferred = true};
    AreaInput input = ui_area(scene->ui, widget, AREA_TAPS);
    bool active = input.touch.landed || input.confirmed || input.step != DIRECTION_NONE;
    picker->idle_ticks =
        active || mode == MATCH3_PICK_WAIT ? 0 : int_min(picker->idle_ticks + 1, HINT_TICKS);
    picker->refusal_ticks = int_max(picker->refusal_ticks - 1, 0);
    if (mode == MATCH3_PICK_AIM)
        return aim(picker, scene->ui, match3_grid(area), input);

    follow_finger(picker, scene->sound, &table->board, area, input.touch);
    follow_stick(picker, scene, &table->board, match3_grid(area), input);
    Match3Pick pick = {0};
    if (mode != MATCH3_PICK_WAIT)
        pick = play_kept(picker, scene->sound, &table->board);
    for (int i = 0; i < picker->kept_count; i++)
        picker->kept[i].lead = KEPT_LEAD;
    return pick;
}

float match3_pace(const Match3Picker *picker, const Match3Table *table, int depth)
{
    bool in_chain = table->motion.type == MATCH3_CLEAR || table->motion.type == MATCH3_FALL;
    float chain = in_chain ? 1 + PACE_PER_STEP * (float)(depth - LEISURELY_DEPTH) : 1;
    return float_clamp(chain, picker->kept_count > 0 ? KEPT_PACE : 1, FASTEST_CHAIN);
}

Match3Set match3_picked(const Match3Picker *picker)
{
    Match3Set picked = (picker->selected == NONE ? 0 : match3_only(picker->selected)) |
                       (picker->held == NONE ? 0 : match3_only(picker->held));
    for (int i = 0; i < picker->kept_count; i++)
        picked |= match3_only(picker->kept[i].from) | match3_only(picker->kept[i].to);
    return picked;
}

bool match3_picker_busy(const Match3Picker *picker)
{
    return picker->kept_count > 0;
}

bool match3_picker_wants_hint(const Match3Picker *picker)
{
    return picker->idle_ticks >= HINT_TICKS;
}

static Vec2 towards_partner(Match3Lean swap, Rect area, int cell)
{
    int partner = cell == swap.from ? swap.to : swap.from;
    return vec2_scale(
        vec2_subtract(match3_cell_centre(area, partner), match3_cell_centre(area, cell)),
        swap.lead);
}

Vec2 match3_picker_offset(const Match3Picker *picker, const Match3Table *table, Rect area, int cell,
                          float blend)
{
    const Match3Motion *motion = &table->motion;
    float size = match3_cell_size(area);
    if (picker->held != NONE && (cell == picker->held || cell == picker->giving_way))
        return vec2_scale(picker->pull, cell == picker->held ? size : -size);
    /* A swap carries on from where the finger left its tiles. */
    if (motion->type == MATCH3_SWAP && motion->origin[cell] != cell &&
        motion->swap.from == picker->played.from && motion->swap.to == picker->played.to)
        return vec2_scale(towards_partner(picker->played, area, motion->origin[cell]),
                          1 - ease_out(match3_motion_progress(table, blend)));
    for (int i = 0; i < picker->kept_count; i++) {
        Match3Lean swap = picker->kept[i];
        if ((cell == swap.from || cell == swap.to) && can_swap(&table->board, swap.from, swap.to))
            return towards_partner(swap, area, cell);
    }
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
