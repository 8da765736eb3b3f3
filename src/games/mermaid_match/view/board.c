#include "games/mermaid_match/view/board.h"

#include "art/mermaid-match.h"
#include "games/mermaid_match/view/look.h"
#include "ui/tween.h"

#define CLIP_MARGIN 4.0f
#define SELECTED_SCALE 1.14f
#define ROCK_ANGLE 0.12f
#define MADE_SWELL 0.35f
#define HINT_SCALE 1.1f
#define HINT_NUDGE 0.12f
#define HINT_SECONDS 0.9f
#define HINT_FADE_TICKS 10.0f
#define UNHINTED_TINT RGB(0xB4BCDC)
#define PEARL_SWELL 0.12f
#define GLINT_SECONDS 1.4f
#define GLINT_CELLS 0.6f
#define HALO_CELLS 1.24f
#define CURSOR_CELLS 1.28f
#define UNAIMED_TINT RGB(0xA4B8E4)
#define SPLASH_CELLS 5.0f
#define ANCHOR_CELLS 1.5f
#define WIGGLE_SECONDS 1.1f
#define WIGGLE_SHARE 0.55f
#define WIGGLE_SQUASH 0.16f
#define WHIRL_TURNS 0.9f
/* Tiles arrive and leave in a wave along the diagonal; each takes this share of the whole time. */
#define WAVE_SHARE 0.45f
#define LEAVING_SHARE 0.25f
/* A long clear is a beam's or a booster's: tiles wait this share of it for the light to come. */
#define POP_DELAY 0.3f

/* Shares no factor with the number of cells, so every tile has its turn, far from the last. */
enum { WIGGLE_STRIDE = 27 };

/* What every tile of one frame is drawn from. */
typedef struct {
    const MermaidBoard *board;
    const Match3Shocks *shocks;
    const MermaidState *game;
    Rect area;
    float seconds, blend, progress;
    Match3Set aimed;
    int wiggling;
} Frame;

void mermaid_draw_backing(Canvas *canvas, const MermaidLayout *layout)
{
    draw_panel(canvas, ART_PLAY_BACKING, layout->backing, 24.0f);
}

static float wave_progress(float progress, int cell)
{
    float diagonal = (float)(match3_row(cell) + match3_column(cell)) / (2 * (MATCH3_SIDE - 1));
    return tween_progress(progress, diagonal * (1 - WAVE_SHARE), WAVE_SHARE);
}

static float tile_scale(const Frame *frame, int cell)
{
    switch (frame->game->phase) {
    case MERMAID_ENTERING:
        return ease_out_back(wave_progress(frame->progress, cell));
    case MERMAID_CELEBRATING:
        return 1 - ease_in(wave_progress(tween_progress(frame->progress, 0, LEAVING_SHARE), cell));
    case MERMAID_BETWEEN:
    case MERMAID_OVER:
        return 0;
    default:
        break;
    }
    if (match3_has(frame->game->table.motion.made, cell))
        return 1 + MADE_SWELL * ease_hump(frame->progress);
    if (match3_has(match3_picked(&frame->board->picker), cell))
        return SELECTED_SCALE;
    if (match3_has(frame->board->hinted, cell))
        return HINT_SCALE;
    if (frame->game->table.board.tiles[cell].special == MERMAID_PEARL)
        return 1 + PEARL_SWELL * ease_hump(cycle(frame->seconds, GLINT_SECONDS));
    return 1;
}

/* On a still board one tile at a time wiggles. */
static float wiggle(const Frame *frame, int cell)
{
    if (cell != frame->wiggling)
        return 0;
    return WIGGLE_SQUASH *
           ease_wobble(tween_progress(cycle(frame->seconds, WIGGLE_SECONDS), 0, WIGGLE_SHARE));
}

static int wiggling_cell(const MermaidState *game, float seconds)
{
    int turn = (int)fmodf(seconds / WIGGLE_SECONDS, MATCH3_CELLS);
    return game->phase == MERMAID_READY ? turn * WIGGLE_STRIDE % MATCH3_CELLS : MATCH3_NO_CELL;
}

static void draw_mark(Canvas *canvas, SpriteId mark, Rect cell, float cells)
{
    draw_sprite_fit(canvas, mark, rect_around(rect_centre(cell), cell.w * cells, cell.h * cells));
}

/* A light that runs along a pearl's stripe, the way that its beam will go. */
static void draw_glint(Canvas *canvas, Rect cell, float seconds)
{
    float along = cycle(seconds, GLINT_SECONDS);
    draw_mark(canvas, ART_PLAY_SPARKLE, rect_around(rect_point(cell, along, 0.62f), cell.w, cell.h),
              GLINT_CELLS * ease_hump(along));
}

static float hint_strength(const MermaidBoard *board)
{
    return tween_progress((float)board->hint_ticks, 0, HINT_FADE_TICKS);
}

/* The two hinted tiles nod towards each other. */
static Vec2 hint_nudge(const Frame *frame, int cell)
{
    if (!match3_has(frame->board->hinted, cell))
        return vec2(0, 0);
    Vec2 way = vec2_subtract(match3_set_centre(frame->area, frame->board->hinted),
                             match3_cell_centre(frame->area, cell));
    return vec2_scale(way, 2 * HINT_NUDGE * wave(frame->seconds, HINT_SECONDS));
}

static void draw_hint_arrows(const Frame *frame, Canvas *canvas)
{
    Match3Set hinted = frame->board->hinted;
    Pose pose =
        pose_at(match3_set_centre(frame->area, hinted), ease_out_back(hint_strength(frame->board)));
    pose.angle = match3_row(match3_first(hinted)) == match3_row(match3_last(hinted)) ? 0 : TURN / 4;
    draw_posed(canvas, ART_PLAY_ARROWS, pose);
}

static void draw_tile(const Frame *frame, int cell, Canvas *canvas)
{
    const Match3Table *table = &frame->game->table;
    const MermaidBoard *board = frame->board;
    Rect rect = match3_tile_rect(table, &board->landings, frame->area, cell, frame->blend);
    if (match3_has(table->motion.clearing, cell)) {
        float delay = table->motion.length > MATCH3_CLEAR_TICKS ? POP_DELAY : 0;
        mermaid_draw_popping_tile(canvas, table->board.tiles[cell], rect,
                                  tween_progress(frame->progress, delay, 1 - delay));
        return;
    }
    float scale = tile_scale(frame, cell);
    if (scale <= 0)
        return;
    rect = rect_moved(rect,
                      match3_picker_offset(&board->picker, table, frame->area, cell, frame->blend));
    rect = rect_moved(
        rect, vec2_add(hint_nudge(frame, cell),
                       match3_shock_offset(frame->shocks, frame->area, cell, frame->blend)));
    float squash = wiggle(frame, cell);
    bool picked = match3_has(match3_picked(&board->picker), cell);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(rect), scale + squash, scale - squash);
    if (picked)
        canvas_rotate(canvas, rect_centre(rect), ROCK_ANGLE * wave(frame->seconds, 0.7f));
    else if (table->board.tiles[cell].special == MERMAID_PEARL)
        canvas_rotate(canvas, rect_centre(rect), mermaid_lean(frame->seconds, GLINT_SECONDS));
    if (picked || match3_has(board->hinted | frame->aimed, cell))
        draw_mark(canvas, ART_PLAY_HALO, rect, HALO_CELLS);
    else if (frame->aimed)
        canvas_tint(canvas, UNAIMED_TINT);
    else if (board->hinted && !match3_has(board->guide.matched, cell))
        canvas_tint(canvas, color_mix(COLOR_WHITE, UNHINTED_TINT, hint_strength(board)));
    mermaid_draw_tile(canvas, table->board.tiles[cell], rect);
    if (table->board.tiles[cell].special == MERMAID_PEARL)
        draw_glint(canvas, rect, frame->seconds);
    canvas_pop(canvas);
}

static void draw_tiles(const Frame *frame, Canvas *canvas)
{
    const Match3Table *table = &frame->game->table;
    Match3Set raised = match3_picked(&frame->board->picker) | frame->board->hinted | frame->aimed |
                       table->motion.clearing | match3_of_special(&table->board, MERMAID_PEARL);
    int held = frame->board->picker.held;
    int topmost = held != MATCH3_NO_CELL ? held : match3_topmost(table);
    Match3Set front = topmost == MATCH3_NO_CELL ? 0 : match3_only(topmost);
    Match3Set layers[] = {~(raised | front), raised & ~front, front};
    canvas_push(canvas);
    if (table->motion.type == MATCH3_FALL)
        canvas_clip(canvas, rect_inset(frame->area, -frame->area.w, -CLIP_MARGIN));
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int cell = 0; cell < MATCH3_CELLS; cell++) {
            if (match3_has(layers[layer], cell))
                draw_tile(frame, cell, canvas);
        }
    }
    canvas_pop(canvas);
}

static void draw_pearl_beams(const Frame *frame, Canvas *canvas)
{
    const Match3Table *table = &frame->game->table;
    Match3Set fired = table->motion.clearing & match3_of_special(&table->board, MERMAID_PEARL);
    for (int row = 0; row < MATCH3_SIDE; row++) {
        if (fired & match3_row_through(match3_cell(row, 0)))
            mermaid_draw_beam(canvas, layout_row(frame->area, row, MATCH3_SIDE, 0),
                              frame->progress);
    }
}

static void draw_boost(const Frame *frame, Canvas *canvas)
{
    int target = frame->game->target;
    float size = match3_cell_size(frame->area);
    if (frame->game->boost == MERMAID_ANCHOR) {
        Rect column = layout_column(frame->area, match3_column(target), MATCH3_SIDE, 0);
        mermaid_draw_beam(canvas, column, frame->progress);
        Vec2 at = rect_point(column, 0.5f, ease_in(frame->progress));
        draw_mark(canvas, ART_PLAY_ANCHOR, rect_around(at, size, size), ANCHOR_CELLS);
    } else if (frame->game->boost == MERMAID_BOMB) {
        mermaid_draw_splash(canvas, match3_cell_centre(frame->area, target), size * SPLASH_CELLS,
                            frame->progress);
    }
}

static void draw_whirl(const Frame *frame, Canvas *canvas)
{
    Pose pose =
        pose_at(rect_centre(frame->area), frame->area.w / sprite_size(canvas, ART_PLAY_WHIRL).x);
    pose.angle = -TURN * WHIRL_TURNS * frame->progress;
    pose.tint = color_faded(COLOR_WHITE, ease_out(ease_hump(frame->progress)));
    draw_posed(canvas, ART_PLAY_WHIRL, pose);
}

void mermaid_draw_board(const MermaidBoard *board, const Match3Shocks *shocks, const Scene *scene,
                        const MermaidLayout *layout, Canvas *canvas)
{
    const MermaidState *game = scene->state;
    int cursor = board->picker.cursor;
    const Frame frame = {
        .board = board,
        .shocks = shocks,
        .game = game,
        .area = layout->board,
        .seconds = scene->seconds,
        .blend = scene->blend,
        .progress = match3_motion_progress(&game->table, scene->blend),
        .aimed = game->aiming ? mermaid_booster_cells(game->aiming, cursor) : 0,
        .wiggling = wiggling_cell(game, scene->seconds),
    };
    mermaid_draw_backing(canvas, layout);
    if (game->boost == MERMAID_WHEEL)
        draw_whirl(&frame, canvas);
    draw_tiles(&frame, canvas);
    if (board->hinted && !match3_guide_cells(&board->guide))
        draw_hint_arrows(&frame, canvas);
    draw_pearl_beams(&frame, canvas);
    draw_boost(&frame, canvas);
    bool has_tiles = game->phase < MERMAID_CELEBRATING;
    if (game->aiming || (has_tiles && !scene->demo && ui_shows_focus(scene->ui, MATCH3_BOARD_ID)))
        draw_mark(canvas, ART_PLAY_CURSOR, match3_cell_rect(frame.area, cursor), CURSOR_CELLS);
}
