#include "games/merge_it/view/blocks.h"

#include "games/merge_it/rules/play.h"
#include "ui/tween.h"

#define TOP_ROW_Y ((MERGE_ROWS - 1) / 2.0f)
/* A new block swells out of nothing as it falls from this far above the top row. */
#define BIRTH_HEIGHT 1.5f
#define BIRTH_FALL 0.8f
#define FALL_STRETCH 0.14f
#define LANDING_SQUASH 0.24f
#define POKE_LEAN 0.3f
#define POKE_SQUASH 0.12f
#define BRACE_SQUASH 0.22f
#define MADE_SWELL 0.26f
#define MADE_STRETCH 0.42f
/* Toward the viewer, so that it is drawn over its neighbours. */
#define STANDS_OUT 0.4f
#define ABSORBED_SIZE 0.7f
#define ABSORBED_STRETCH 0.25f
#define SHUFFLE_SHRINK 0.4f
#define SHUFFLE_SWING 1.5f
#define SHIVER_LEAN 0.05f
#define HOP_HEIGHT 0.3f
#define HOP_STRETCH 0.12f
#define SLUMP_SQUASH 0.2f
#define SLUMP_LEAN 0.07f

enum {
    LANDING_TICKS = 20,
    POKE_TICKS = 24,
    MADE_TICKS = 27,
    SHIVER_PERIOD = 12,
    HOP_TICKS = 20,
    HOP_PERIOD = 66,
    RIPPLE_TICKS = 3, /* From one block to the next. */
    SLUMP_TICKS = 40,
    FRESHEN_TICKS = 12,
};

/* A wobble without its last swing, which is under a pixel and would only keep the block awake. */
static float quiver(float t)
{
    const float last_swing_from = 0.8f;
    return t < 1 ? ease_wobble(t * last_swing_from) : 0;
}

Vec3 merge_block_position(int cell, float lift)
{
    return vec3((float)merge_column_of(cell) - (MERGE_COLUMNS - 1) / 2.0f,
                TOP_ROW_Y - (float)merge_row_of(cell) + lift / MERGE_ROW_HEIGHT, 0);
}

Jelly merge_pose_absorbed(int number, Vec3 from, Vec3 to, float t)
{
    Jelly jelly = jelly_at(number, vec3_mix(from, to, ease_in_out(t)));
    bool sideways = fabsf(to.x - from.x) > fabsf(to.y - from.y);
    jelly.size = float_mix(1, ABSORBED_SIZE, t);
    jelly.squash = (sideways ? ABSORBED_STRETCH : -ABSORBED_STRETCH) * ease_hump(t);
    jelly.shine = ease_out(t);
    return jelly;
}

void merge_pose_made(Jelly *jelly, float t)
{
    float fresh = 1 - ease_out(t);
    jelly->size *= 1 + MADE_SWELL * fresh;
    jelly->squash -= MADE_STRETCH * quiver(t);
    jelly->shine = fresh * fresh;
    jelly->at.z += STANDS_OUT * (1 - t);
}

static void add_merge(Jelly *jelly, float ticks)
{
    if (ticks >= MERGE_SLIDE_TICKS) {
        merge_pose_made(jelly, tween_progress(ticks, MERGE_SLIDE_TICKS, MADE_TICKS));
        return;
    }
    /* It keeps its old number until the others arrive. */
    float brace = ease_out((ticks + 1) / (MERGE_SLIDE_TICKS + 1));
    jelly->number = int_max(jelly->number - 1, 1);
    jelly->squash += BRACE_SQUASH * brace;
    jelly->shine = brace;
    jelly->at.z += STANDS_OUT;
}

static Jelly pose_moving(const MergeState *state, int cell, float blend)
{
    const MergeMotion *motion = &state->motions[cell];
    float speed = motion->speed, lift = fmaxf((float)motion->lift - speed * blend, 0);
    Jelly jelly = jelly_at(state->board.numbers[cell], merge_block_position(cell, lift));
    jelly.size = tween_progress(TOP_ROW_Y + BIRTH_HEIGHT - jelly.at.y, 0, BIRTH_FALL);

    float landing = quiver(tween_progress((float)motion->since_landed + blend, 0, LANDING_TICKS));
    float poke = quiver(tween_progress((float)motion->since_poked + blend, -1, POKE_TICKS));
    jelly.squash =
        LANDING_SQUASH * landing + POKE_SQUASH * poke - FALL_STRETCH * speed / MERGE_TOP_SPEED;
    jelly.lean = POKE_LEAN * poke;
    jelly.stale = tween_progress(state->board.stale[cell], 0, FRESHEN_TICKS);
    add_merge(&jelly, (float)motion->since_made + blend);
    return jelly;
}

float merge_ripple_delay(int cell)
{
    return (float)(RIPPLE_TICKS * (merge_column_of(cell) + MERGE_ROWS - 1 - merge_row_of(cell)));
}

static void add_shuffle(Jelly *jelly, int cell, int origin, float progress)
{
    float t = ease_in_out(progress), flight = ease_hump(t);
    jelly->at = vec3_mix(merge_block_position(origin, 0), jelly->at, t);
    jelly->at.z += SHUFFLE_SWING * flight * (float)cell / MERGE_CELLS;
    jelly->size *= 1 - SHUFFLE_SHRINK * flight;
    jelly->yaw = progress < 1 ? (cell % 2 ? TURN : -TURN) * t : 0;
}

/* Columns jump one after another, for as long as a whole wave fits in the phase. */
static void add_hop(Jelly *jelly, int cell, float ticks, int32_t length)
{
    int waves = int_max(length / HOP_PERIOD, 1);
    float since = ticks - MERGE_SLIDE_TICKS - (float)(2 * RIPPLE_TICKS * merge_column_of(cell));
    if (since < 0 || since >= (float)(waves * HOP_PERIOD))
        return;
    float hop = ease_hump(tween_progress(fmodf(since, HOP_PERIOD), 0, HOP_TICKS));
    jelly->at.y += HOP_HEIGHT * hop;
    jelly->squash -= HOP_STRETCH * hop;
}

static void add_slump(Jelly *jelly, int cell, float ticks)
{
    float slump = ease_out_elastic(tween_progress(ticks, 0, SLUMP_TICKS));
    int rows_below = MERGE_ROWS - 1 - merge_row_of(cell);
    jelly->squash += SLUMP_SQUASH / 2 * slump;
    jelly->at.y -= SLUMP_SQUASH / 2 * slump * (float)rows_below;
    jelly->lean += (cell % 2 ? SLUMP_LEAN : -SLUMP_LEAN) * slump;
}

static void add_phase(Jelly *jelly, const MergeState *state, int cell, float blend)
{
    float ticks = (float)state->phase_ticks + blend;
    int32_t length = merge_phase_length(state->phase);
    if (state->phase == MERGE_STUCK)
        jelly->lean += SHIVER_LEAN * wave(ticks + merge_ripple_delay(cell), SHIVER_PERIOD);
    else if (state->phase == MERGE_SHUFFLING)
        add_shuffle(jelly, cell, state->origins[cell], tween_progress(ticks, 0, (float)length));
    else if (state->phase == MERGE_CHEERING || state->phase == MERGE_FINALE)
        add_hop(jelly, cell, ticks, length);
    else if (merge_level_is_lost(state))
        add_slump(jelly, cell, state->phase == MERGE_LOST ? SLUMP_TICKS : ticks);
}

void merge_pose_blocks(const MergeState *state, float blend, Jelly blocks[MERGE_CELLS])
{
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        blocks[cell] = pose_moving(state, cell, blend);
        add_phase(&blocks[cell], state, cell, blend);
    }
}

static bool is_at_rest(const Jelly *block, int cell)
{
    Vec3 home = merge_block_position(cell, 0);
    return block->at.x == home.x && block->at.y == home.y && block->at.z == home.z &&
           block->size == 1 && block->squash == 0 && block->lean == 0 && block->shine == 0;
}

void merge_draw_blocks(Canvas *canvas, const Camera *camera, const Jelly *blocks, int count)
{
    /* A block at rest can hide only the one beneath it. So the resting foot of each column may go
     * first, which lets a painter keep it while the neighbours wobble. */
    Jelly footing[MERGE_CELLS], others[JELLY_MOST_AT_ONCE];
    int footing_count = 0, other_count = 0;
    bool stirred[MERGE_COLUMNS] = {false};
    REQUIRE(count <= JELLY_MOST_AT_ONCE);
    for (int cell = MERGE_CELLS - 1; cell >= 0; cell--) {
        stirred[merge_column_of(cell)] |= !is_at_rest(&blocks[cell], cell);
        if (stirred[merge_column_of(cell)])
            others[other_count++] = blocks[cell];
        else
            footing[footing_count++] = blocks[cell];
    }
    for (int i = MERGE_CELLS; i < count; i++)
        others[other_count++] = blocks[i];
    jelly_draw_all(canvas, camera, footing, footing_count);
    jelly_draw_all(canvas, camera, others, other_count);
}
