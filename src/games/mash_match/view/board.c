#include "games/mash_match/view/board.h"

#include "art/mash-match.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/blasts.h"
#include "games/mash_match/view/hud.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/timing.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define BREATH 0.025f
#define BREATH_SECONDS 0.9f
#define PICKED_ROCK 0.07f
#define GLOW_SECONDS 1.1f
#define HOP_SECONDS 0.5f
#define MARK_OVERHANG 4.0f
#define RIM_CORNER 28.0f
#define SHADE RGB(0xD0CAD6)
#define WILTED RGB(0xA8A08C)
#define HINT_GLOW RGB(0xFFF2A0)
#define HINT_OPACITY 0.55f
#define HINT_SWING 0.45f
#define FIDGET_EVERY_SECONDS 0.9f
#define FIDGET_HEIGHT 4.0f

/* Odd, so that it comes to every cell, and far from a neighbour each time. */
enum { FIDGET_STRIDE = 27 };

/* A finale's chain runs as fast as one that is this many steps longer. */
enum { FINALE_HEAD_START = 4 };

/* One tile on its way to the canvas. */
typedef struct {
    Match3Tile tile;
    Rect rect;
    MashLook look;
    Color tint;
    float angle;
} Piece;

MashFace mash_mood(const MashPlay *play)
{
    if (play->phase == MASH_CHEERING || play->in_finale)
        return MASH_FACE_HAPPY;
    if (play->phase == MASH_LEAVING || play->phase == MASH_ENDED)
        return play->won ? MASH_FACE_HAPPY : MASH_FACE_SAD;
    return play->moves < MASH_FEW_MOVES ? MASH_FACE_WORRIED : MASH_FACE_IDLE;
}

bool mash_board_is_spent(const MashPlay *play)
{
    return play->in_finale || play->ending != MASH_NOT_ENDED;
}

/* Keeps the tile's feet on the ground. */
static Rect stretched(Rect rect, float across, float down)
{
    return (Rect){rect.x + rect.w * (1 - across) / 2, rect.y + rect.h * (1 - down), rect.w * across,
                  rect.h * down};
}

static Rect grown(Rect rect, float scale)
{
    return rect_around(rect_centre(rect), rect.w * scale, rect.h * scale);
}

/* It draws breath, is mashed flat, and fades as its drops fly. */
static void squash(Piece *piece, float ticks, bool dreads)
{
    const float breath_ticks = 3, stretch = 0.14f, flat = 0.16f, spread = 1.4f;
    float rise = stretch * ease_hump(tween_progress(ticks, 0, 2 * breath_ticks));
    float mash =
        ease_in_out(tween_progress(ticks, breath_ticks, MASH_BURST_TICK + 1 - breath_ticks));
    float gone = tween_progress(ticks, MASH_BURST_TICK, MASH_SQUASH_TICKS - MASH_BURST_TICK);
    piece->look.face = ticks < 0 && dreads ? MASH_FACE_WORRIED : MASH_FACE_HAPPY;
    if (piece->tile.kind == MASH_ROCK || piece->tile.kind == MASH_TREASURE)
        piece->rect = grown(piece->rect, 1 + rise + stretch * gone);
    else
        piece->rect =
            stretched(piece->rect, float_mix(1, spread, mash), float_mix(1, flat, mash) + rise);
    piece->tint = color_faded(piece->tint, 1 - gone);
}

static void wilt(Piece *piece, const MashPlay *play, int cell, float ticks)
{
    const float ticks_per_row = 5, wilt_ticks = 40, sag = 0.24f, spread = 0.06f;
    if (piece->tile.kind >= MASH_VARIETIES || piece->tile.special == MASH_FROZEN)
        return;
    float start = (float)match3_row(cell) * ticks_per_row;
    float wilted =
        play->phase == MASH_ENDED ? 1 : ease_out_bounce(tween_progress(ticks, start, wilt_ticks));
    piece->rect = stretched(piece->rect, 1 + spread * wilted, 1 - sag * wilted);
    piece->tint = color_mix(COLOR_WHITE, WILTED, wilted);
}

static void hop(Piece *piece, float progress)
{
    const float height = 0.2f;
    piece->rect.y -= piece->rect.h * height * ease_hump(progress);
}

static void show_charge(Piece *piece, float ticks_since)
{
    const float swell = 0.3f, swell_ticks = 12;
    if (ticks_since < 0)
        piece->tile.special = MASH_PLAIN;
    piece->rect =
        grown(piece->rect, 1 + swell * ease_hump(tween_progress(ticks_since, 0, swell_ticks)));
}

static void show_step(Piece *piece, const MashPlay *play, int cell, float progress)
{
    const float new_size = 0.3f, shudder = 0.08f;
    if (match3_has(play->step.made, cell)) {
        piece->look.face = MASH_FACE_HAPPY;
        piece->rect = grown(piece->rect, float_mix(new_size, 1, ease_out_back(progress)));
    } else if (match3_has(play->step.thawed | play->step.dug, cell)) {
        piece->look.face = MASH_FACE_HAPPY;
        piece->rect.x += piece->rect.w * shudder * ease_wobble(progress);
    }
}

static void follow_phase(Piece *piece, const MashShow *show, int cell)
{
    const float ripple_ticks = 2.5f, hop_ticks = 18;
    const MashPlay *play = show->play;
    float ticks = match3_motion_time(&play->table, show->scene->blend);
    if (mash_vanishes(play, cell)) {
        squash(piece, ticks - (float)mash_squash_start(play, cell), mash_is_attacking(play));
    } else if (play->phase == MASH_LEAVING || play->phase == MASH_ENDED) {
        wilt(piece, play, cell, ticks);
    } else if (play->phase == MASH_CLEARING) {
        show_step(piece, play, cell, match3_motion_progress(&play->table, show->scene->blend));
    } else if (play->phase == MASH_CHARGING && match3_has(play->step.zapped, cell)) {
        show_charge(piece, ticks - (float)mash_charge_start(play, cell));
    } else if (play->phase == MASH_CHEERING && !mash_is_fixed(piece->tile)) {
        float start = (float)(match3_row(cell) + match3_column(cell)) * ripple_ticks;
        hop(piece, tween_progress(ticks, start, hop_ticks));
    } else if (play->phase == MASH_SWAPPING_BACK && play->table.motion.origin[cell] != cell) {
        piece->look.face = MASH_FACE_WORRIED;
    }
}

/* While the player thinks, one potato at a time gives a little hop of impatience. */
static void fidget(Piece *piece, int cell, float seconds)
{
    int turn = (int)(seconds / FIDGET_EVERY_SECONDS);
    float progress = tween_progress(fmodf(seconds, FIDGET_EVERY_SECONDS), 0, 0.45f);
    if (cell == turn * FIDGET_STRIDE % MATCH3_CELLS && piece->tile.kind < MASH_VARIETIES &&
        !mash_is_fixed(piece->tile))
        piece->rect.y -= FIDGET_HEIGHT * ease_hump(cycle(progress * 2, 1));
}

/* It rocks as well, since a sprite that is not upright is not rounded to whole pixels. */
static void breathe(Piece *piece, float seconds)
{
    piece->rect = grown(piece->rect, 1 + BREATH + BREATH * wave(seconds, BREATH_SECONDS));
    piece->angle = PICKED_ROCK * wave(seconds, 2 * BREATH_SECONDS);
}

static Piece piece_at(const MashBoardView *board, const MashShow *show, Rect grid, int cell)
{
    const Match3Table *table = &show->play->table;
    Rect rect = match3_tile_rect(table, &board->landings, grid, cell, show->scene->blend);
    Piece piece = {
        .tile = table->board.tiles[cell],
        .rect = rect_moved(
            rect, match3_picker_offset(&board->picker, table, grid, cell, show->scene->blend)),
        .look = {mash_blinking(mash_mood(show->play), cell, show->scene->seconds), show->outfit,
                 show->scene->seconds},
        .tint =
            board->spotlight && !match3_has(board->spotlight | match3_picked(&board->picker), cell)
                ? SHADE
                : COLOR_WHITE,
    };
    if (match3_has(match3_picked(&board->picker), cell))
        breathe(&piece, show->scene->seconds);
    else if (match3_has(board->glowing, cell) && !mash_is_fixed(piece.tile))
        hop(&piece, tween_progress(cycle(show->scene->seconds, GLOW_SECONDS), 0,
                                   HOP_SECONDS / GLOW_SECONDS));
    else if (show->play->phase == MASH_READY && !board->glowing)
        fidget(&piece, cell, show->scene->seconds);
    follow_phase(&piece, show, cell);
    return piece;
}

static void draw_piece(Canvas *canvas, const Piece *piece)
{
    canvas_push(canvas);
    canvas_tint(canvas, piece->tint);
    if (piece->angle != 0)
        canvas_rotate(canvas, rect_centre(piece->rect), piece->angle);
    mash_draw_tile(canvas, piece->tile, piece->rect, piece->look);
    canvas_pop(canvas);
}

/* The weed creeps out of its parent's cell and over the potato, which shrinks away. */
static void draw_overgrowth(Canvas *canvas, const MashShow *show, Rect grid, Piece weed)
{
    const MashPlay *play = show->play;
    float progress = match3_motion_progress(&play->table, show->scene->blend);
    Piece victim = weed;
    victim.tile.kind = play->overgrown;
    victim.look.face = MASH_FACE_WORRIED;
    victim.rect = grown(weed.rect, 1 - ease_in(progress));
    draw_piece(canvas, &victim);
    Vec2 at = vec2_mix(match3_cell_centre(grid, play->spread.from), rect_centre(weed.rect),
                       ease_out(progress));
    weed.rect = grown(rect_around(at, weed.rect.w, weed.rect.h), ease_out_back(progress));
    draw_piece(canvas, &weed);
}

static void draw_underlay(const MashBoardView *board, const MashShow *show, Canvas *canvas,
                          const Piece *piece, int cell)
{
    const float glow_size = 1.9f, ring_size = 1.22f;
    canvas_push(canvas);
    canvas_tint(canvas, piece->tint);
    if (!(match3_has(show->play->step.fired, cell) && mash_blasts_are_crowded(show->play)))
        mash_draw_aura(canvas, piece->tile, piece->rect, show->scene->seconds);
    if (match3_has(board->glowing, cell)) {
        hud_draw_tinted(canvas, ART_PLAY_GLOW, grown(piece->rect, glow_size), HINT_GLOW);
        hud_draw_tinted(
            canvas, ART_PLAY_RING, grown(piece->rect, ring_size),
            color_faded(HINT_GLOW,
                        HINT_OPACITY + HINT_SWING * wave(show->scene->seconds, GLOW_SECONDS)));
    }
    if (match3_has(match3_picked(&board->picker), cell))
        mash_draw_gliding(canvas, ART_PLAY_SELECTION,
                          rect_inset(piece->rect, -MARK_OVERHANG, -MARK_OVERHANG));
    canvas_pop(canvas);
}

static void draw_tiles(const MashBoardView *board, const Match3Shocks *shocks, const MashShow *show,
                       Canvas *canvas)
{
    const MashPlay *play = show->play;
    Rect grid = show->parts.grid;
    Piece pieces[MATCH3_CELLS];
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        pieces[cell] = piece_at(board, show, grid, cell);
        pieces[cell].rect = rect_moved(pieces[cell].rect,
                                       match3_shock_offset(shocks, grid, cell, show->scene->blend));
        draw_underlay(board, show, canvas, &pieces[cell], cell);
    }
    /* Specials overlap their neighbours, both fall behind what is fixed, and the one being moved
     * passes in front of all. */
    int topmost =
        board->picker.held != MATCH3_NO_CELL ? board->picker.held : match3_topmost(&play->table);
    Match3Set front = topmost == MATCH3_NO_CELL ? 0 : match3_only(topmost);
    Match3Set fixed = play->table.motion.type == MATCH3_FALL ? play->table.board.fixed & ~front : 0;
    Match3Set specials = mash_survey(&play->table.board).specials & ~front;
    Match3Set layers[] = {~(specials | fixed | front), specials, fixed, front};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        while (layers[layer]) {
            int cell = match3_take(&layers[layer]);
            if (play->phase == MASH_SPREADING && cell == play->spread.to)
                draw_overgrowth(canvas, show, grid, pieces[cell]);
            else
                draw_piece(canvas, &pieces[cell]);
        }
    }
}

static void draw_cursor(const MashBoardView *board, const MashShow *show, Rect grid, Canvas *canvas)
{
    if (show->scene->demo || mash_board_is_spent(show->play) ||
        !ui_shows_focus(show->scene->ui, MATCH3_BOARD_ID))
        return;
    float overhang = MARK_OVERHANG + 1.5f * wave(show->scene->seconds, BREATH_SECONDS);
    mash_draw_gliding(
        canvas, ART_PLAY_CURSOR,
        rect_inset(match3_cell_rect(grid, board->picker.cursor), -overhang, -overhang));
}

/* Side by side, so that its empty middle is not blended. */
static void draw_rim(Canvas *canvas, Rect frame, Color color)
{
    Rect rest = frame;
    Rect top = layout_cut_top(&rest, RIM_CORNER), bottom = layout_cut_bottom(&rest, RIM_CORNER);
    Rect left = layout_cut_left(&rest, RIM_CORNER), right = layout_cut_right(&rest, RIM_CORNER);
    const Rect sides[] = {top, bottom, left, right};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        canvas_push(canvas);
        canvas_clip(canvas, sides[i]);
        hud_draw_tinted_panel(canvas, ART_PLAY_RIM, frame, RIM_CORNER, color);
        canvas_pop(canvas);
    }
}

static void draw_framed(const MashBoardView *board, const Match3Shocks *shocks,
                        const MashShow *show, Canvas *canvas)
{
    const MashPlay *play = show->play;
    canvas_push(canvas);
    if (play->phase == MASH_ENTERING) {
        float arrived = ease_out_back(match3_motion_progress(&play->table, show->scene->blend));
        canvas_translate(canvas,
                         vec2(0, (show->scene->screen.h - show->parts.frame.y) * (1 - arrived)));
    }
    mash_draw_bed(canvas, show->parts.frame, show->scenery);
    if (board->rim)
        draw_rim(canvas, show->parts.frame, board->rim);
    canvas_push(canvas);
    if (play->phase == MASH_FALLING)
        canvas_clip(canvas, (Rect){0, show->parts.grid.y - 2, show->scene->screen.w,
                                   show->scene->screen.h});
    if (play->phase != MASH_ENDED || !play->won)
        draw_tiles(board, shocks, show, canvas);
    canvas_pop(canvas);
    draw_cursor(board, show, show->parts.grid, canvas);
    canvas_pop(canvas);
}

void mash_board_draw(const MashBoardView *board, const Match3Shocks *shocks, const MashShow *show,
                     Canvas *canvas)
{
    const Scene *scene = show->scene;
    mash_blasts_draw_behind(show->play, scene->screen, show->parts.grid, canvas, scene->blend);
    draw_framed(board, shocks, show, canvas);
    mash_blasts_draw(show->play, &show->parts, canvas, scene->blend);
}

void mash_draw_scenery(const MashShow *show, Canvas *canvas)
{
    mash_draw_backdrop(canvas, show->scene->screen,
                       (MashBackdrop){show->scenery, show->parts.horizon, 0, show->scene->seconds});
}

/* Blasts and cheers are what a chain is for, so they take their time. */
float mash_board_pace(const MashBoardView *board, const MashPlay *play)
{
    bool spectacle = play->phase == MASH_CLEARING && play->step.cause != MASH_BY_MATCH;
    if (spectacle || play->table.motion.type == MATCH3_REST)
        return 1;
    return match3_pace(&board->picker, &play->table,
                       play->depth + (play->in_finale ? FINALE_HEAD_START : 0));
}

void mash_board_report(const MashBoardView *board, const MashShow *show, BoardReport *report)
{
    const Match3Tile *tiles = show->play->table.board.tiles;
    match3_report(&board->picker, show->parts.grid, report);
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        string_copy(report->cells[cell].kind, BOARD_KIND_SIZE, mash_kind_name(tiles[cell].kind));
        report->cells[cell].special = mash_special_name(tiles[cell].special);
    }
}
