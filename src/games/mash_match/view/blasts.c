#include "games/mash_match/view/blasts.h"

#include "art/mash-match.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/timing.h"
#include "games/match3/view/motion.h"
#include "ui/hud.h"

#define BLAST_TICKS 22.0f
#define BOLT_TICKS 7.0f
#define WAVE_WIDTH 240.0f
#define WAVE_HEIGHT 140.0f
#define WAVE_TAIL 110.0f
#define WAVE_COLOR RGB(0xFFE45A)
#define ATTACK_FADE_TICKS 10.0f
#define ATTACK_SKY RGBA(0xD8301C, 0xD8)
#define HEAT RGB(0xFF9A1F)
#define RAY_HALO 1.9f
#define RAY_CORE 1.2f
#define CROWDED_RAY 0.45f
#define CROWDED_FIREBALL 0.6f
#define CROWDED_BOLT RGB(0xFFF2A0)
#define FIREBALL_SWELL 1.45f
#define RING_SCALE 1.3f
#define CROWDED_RING_SCALE 1.0f

enum { CROWD = 2 };

/* What the blasts of one frame have in common. */
typedef struct {
    Canvas *canvas;
    Rect grid;
    float ticks;
    bool crowded;
} Stage;

static float fading(float progress)
{
    return 1 - ease_in(progress);
}

static void draw_ray(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color)
{
    Vec2 path = vec2_subtract(to, from);
    Vec2 side = vec2_polar(atan2f(path.y, path.x) - TURN / 4, width / 2);
    canvas_push(canvas);
    canvas_tint(canvas, color);
    draw_sprite_mapped(canvas, ART_PLAY_BEAM, vec2_add(from, side), vec2_add(to, side),
                       vec2_subtract(from, side));
    canvas_pop(canvas);
}

/* Each way has its own picture, since a turned one costs a CPU several times as much. */
static void draw_lane(Canvas *canvas, const Vec2 ends[2], bool upright, float width, Color color)
{
    Vec2 middle = vec2_mix(ends[0], ends[1], 0.5f), path = vec2_subtract(ends[1], ends[0]);
    if (upright)
        hud_draw_tinted(canvas, ART_PLAY_BEAM_UPRIGHT, rect_around(middle, width, path.y), color);
    else
        hud_draw_tinted(canvas, ART_PLAY_BEAM, rect_around(middle, path.x, width), color);
}

/* A white line that races out from a cell to both edges, `lanes` cells wide. */
static void draw_line_blast(Stage stage, int cell, bool upright, float lanes, Color color)
{
    float progress = tween_progress(stage.ticks, 0, BLAST_TICKS);
    float reach = stage.grid.w * ease_out(tween_progress(stage.ticks, 0, BLAST_TICKS / 2));
    float size = match3_cell_size(stage.grid);
    Vec2 centre = match3_cell_centre(stage.grid, cell);
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        Vec2 end =
            vec2_add(centre, vec2_scale(upright ? vec2(0, 1) : vec2(1, 0), i ? reach : -reach));
        ends[i] = vec2(float_clamp(end.x, stage.grid.x, stage.grid.x + stage.grid.w),
                       float_clamp(end.y, stage.grid.y, stage.grid.y + stage.grid.h));
        if (!stage.crowded)
            hud_draw_tinted(stage.canvas, ART_PLAY_GLOW, rect_around(ends[i], size * 2, size * 2),
                            color_faded(COLOR_WHITE, fading(progress)));
    }
    float width = size * lanes * fading(progress) * (stage.crowded ? CROWDED_RAY : 1);
    draw_lane(stage.canvas, ends, upright, width * RAY_HALO, color);
    draw_lane(stage.canvas, ends, upright, width * RAY_CORE, COLOR_WHITE);
}

/* A fireball and a shock wave, `cells` across. */
static void draw_round_blast(Stage stage, int cell, float cells)
{
    float progress = tween_progress(stage.ticks, 0, BLAST_TICKS);
    float full = match3_cell_size(stage.grid) * cells, size = full * ease_out(progress);
    Vec2 centre = match3_cell_centre(stage.grid, cell);
    /* In a crowd they soon stop growing, so that a CPU scales one picture for them all. */
    float across = fminf(size * FIREBALL_SWELL, stage.crowded ? full * CROWDED_FIREBALL : INFINITY);
    Rect ball = rect_around(centre, across, across);
    hud_draw_tinted(stage.canvas, ART_PLAY_GLOW, ball, color_faded(HEAT, fading(progress)));
    if (!stage.crowded)
        hud_draw_tinted(stage.canvas, ART_PLAY_RAYS, ball,
                        color_faded(WAVE_COLOR, fading(progress)));
    size *= stage.crowded ? CROWDED_RING_SCALE : RING_SCALE;
    hud_draw_tinted(stage.canvas, ART_PLAY_RING, rect_around(centre, size, size),
                    color_faded(COLOR_WHITE, fading(progress)));
}

static void draw_bolts(Stage stage, const MashPlay *play, Vec2 source)
{
    const float width = 20, spark = 44;
    for (Match3Set rest = play->step.zapped; rest;) {
        int cell = match3_take(&rest);
        float strikes = (float)(play->phase == MASH_CHARGING ? mash_charge_start(play, cell)
                                                             : mash_squash_start(play, cell));
        float reach = tween_progress(stage.ticks, strikes - BOLT_TICKS, BOLT_TICKS);
        float left = fading(tween_progress(stage.ticks, strikes, MASH_SQUASH_TICKS));
        if (reach <= 0 || left <= 0)
            continue;
        Vec2 tip = vec2_mix(source, match3_cell_centre(stage.grid, cell), reach);
        if (!stage.crowded)
            draw_ray(stage.canvas, source, tip, width * left, MASH_BUTTER);
        draw_ray(stage.canvas, source, tip, width * left / 2,
                 stage.crowded ? CROWDED_BOLT : COLOR_WHITE);
        draw_sprite(stage.canvas, ART_PLAY_SPARKLE, rect_around(tip, spark * left, spark * left));
    }
}

static float attack_strength(const MashPlay *play, float ticks)
{
    return tween_progress(ticks, 0, ATTACK_FADE_TICKS) *
           tween_progress(play->table.motion.length, ticks, ATTACK_FADE_TICKS);
}

/* The great masher peeps over the board and draws back. Then its plate reaches each row as that row
 * is squashed, and a wave of butter follows it down. */
static void draw_attack(Stage stage, const MashPlay *play)
{
    const float peep = 110, plate_depth = 0.93f;
    float first = (float)mash_squash_start(play, 0);
    float last = (float)mash_squash_start(play, MATCH3_CELLS - 1);
    float pressed = fmaxf(stage.ticks - first, 0) / fmaxf(last - first, 1);
    float lip = stage.grid.y + stage.grid.h * pressed;
    float top = lip - WAVE_HEIGHT;
    canvas_push(stage.canvas);
    canvas_fade(stage.canvas, attack_strength(play, stage.ticks));
    canvas_push(stage.canvas);
    canvas_fade(stage.canvas, tween_progress(stage.ticks, first, ATTACK_FADE_TICKS / 2));
    canvas_clip(stage.canvas, stage.grid);
    draw_gradient(stage.canvas, (Rect){stage.grid.x, top - WAVE_TAIL, stage.grid.w, WAVE_TAIL + 1},
                  color_faded(WAVE_COLOR, 0), WAVE_COLOR);
    for (int i = 0; (float)i * WAVE_WIDTH < stage.grid.w; i++)
        draw_sprite(
            stage.canvas, ART_PLAY_BUTTER_WAVE,
            (Rect){stage.grid.x + (float)i * WAVE_WIDTH - 1, top, WAVE_WIDTH + 2, WAVE_HEIGHT});
    canvas_pop(stage.canvas);
    Pose masher = pose_at(vec2(rect_centre(stage.grid).x,
                               lip + peep * ease_hump(tween_progress(stage.ticks, 0, first))),
                          1);
    masher.pivot.y = plate_depth;
    draw_posed(stage.canvas, ART_PLAY_GREAT_MASHER, masher);
    canvas_pop(stage.canvas);
}

static void draw_combo(Stage stage, const MashPlay *play)
{
    const float wide_lanes = 3, big_blast = 5, whole_board = 9, lead_ticks = 4;
    int centre = play->table.motion.swap.to;
    MashCause cause = play->step.cause;
    stage.ticks -= lead_ticks;
    if (cause == MASH_BY_CROSS || cause == MASH_BY_WIDE_CROSS) {
        float lanes = cause == MASH_BY_CROSS ? 1 : wide_lanes;
        draw_line_blast(stage, centre, false, lanes, HEAT);
        draw_line_blast(stage, centre, true, lanes, HEAT);
    } else if (cause == MASH_BY_BIG_BLAST || cause == MASH_BY_TWO_MASHERS) {
        draw_round_blast(stage, centre, cause == MASH_BY_BIG_BLAST ? big_blast : whole_board);
    }
}

static void draw_fired(Stage stage, const MashPlay *play, int cell)
{
    const float loaded_cells = 3, masher_cells = 2;
    Match3Tile tile = play->table.board.tiles[cell];
    /* However late it is set off, it must finish with the step. */
    stage.ticks -=
        fminf((float)mash_squash_start(play, cell), play->table.motion.length - BLAST_TICKS);
    if (stage.ticks <= 0)
        return;
    if (mash_is_baked(tile))
        draw_line_blast(stage, cell, tile.special == MASH_BAKED_COLUMN, 1,
                        mash_kind_color(tile.kind));
    else
        draw_round_blast(stage, cell, tile.special == MASH_LOADED ? loaded_cells : masher_cells);
}

bool mash_blasts_are_crowded(const MashPlay *play)
{
    return play->phase == MASH_CLEARING && match3_count(play->step.fired) > CROWD;
}

void mash_blasts_draw_behind(const MashPlay *play, Rect screen, Rect grid, Canvas *canvas,
                             float blend)
{
    const int rays = 12;
    if (!mash_is_attacking(play))
        return;
    float ticks = match3_motion_time(&play->table, blend), reach = screen.w + screen.h;
    Vec2 heart = rect_centre(grid);
    canvas_push(canvas);
    canvas_fade(canvas, attack_strength(play, ticks));
    draw_rect(canvas, screen, ATTACK_SKY);
    for (int i = 0; i < rays; i++) {
        float angle = TURN * (float)i / (float)rays;
        draw_triangle(canvas, heart, vec2_add(heart, vec2_polar(angle, reach)),
                      vec2_add(heart, vec2_polar(angle + TURN / (float)(2 * rays), reach)), HEAT);
    }
    canvas_pop(canvas);
}

void mash_blasts_draw(const MashPlay *play, const MashArrangement *parts, Canvas *canvas,
                      float blend)
{
    Stage stage = {canvas, parts->grid, match3_motion_time(&play->table, blend),
                   mash_blasts_are_crowded(play)};
    Vec2 source = mash_is_spending_moves(play)
                      ? rect_centre(parts->moves)
                      : match3_cell_centre(stage.grid, mash_zap_source(play));
    if (play->phase == MASH_CHARGING)
        draw_bolts(stage, play, source);
    if (play->phase != MASH_CLEARING)
        return;
    if (play->step.cause != MASH_BY_CHARGED_VARIETY)
        draw_bolts(stage, play, source);
    draw_combo(stage, play);
    for (Match3Set rest = play->step.fired; rest;)
        draw_fired(stage, play, match3_take(&rest));
    if (play->step.cause == MASH_BY_ATTACK)
        draw_attack(stage, play);
}
