#include "games/match3/view/shock.h"

#include "ui/tween.h"

enum { TICKS_PER_CELL = 3, THROW_TICKS = 9 };

/* In cells. The throw dies away to half at the end of the reach. */
static const struct {
    float reach, throw;
} FORCES[] = {
    [MATCH3_TREMOR] = {1.5f, 0.09f}, [MATCH3_BLAST] = {2.9f, 0.16f}, [MATCH3_QUAKE] = {10, 0.28f}};

static int length_of(Match3Force force)
{
    return (int)ceilf(FORCES[force].reach * TICKS_PER_CELL) + THROW_TICKS;
}

void match3_shock(Match3Shocks *shocks, const Scene *scene, int cell, Match3Force force)
{
    Match3Shock *oldest = shocks->waves;
    for (int i = 1; i < MATCH3_SHOCKS; i++) {
        if (shocks->waves[i].ticks_left < oldest->ticks_left)
            oldest = &shocks->waves[i];
    }
    if (!scene->jolt->reduced)
        *oldest = (Match3Shock){force, cell, length_of(force)};
}

void match3_shocks_tick(Match3Shocks *shocks)
{
    for (int i = 0; i < MATCH3_SHOCKS; i++)
        shocks->waves[i].ticks_left = int_max(shocks->waves[i].ticks_left - 1, 0);
}

Vec2 match3_shock_offset(const Match3Shocks *shocks, Rect area, int cell, float blend)
{
    Vec2 offset = {0, 0};
    for (int i = 0; i < MATCH3_SHOCKS; i++) {
        Match3Shock shock = shocks->waves[i];
        if (shock.ticks_left == 0 || shock.cell == cell)
            continue;
        Vec2 away =
            vec2_subtract(match3_cell_centre(area, cell), match3_cell_centre(area, shock.cell));
        float cells = vec2_length(away) / match3_cell_size(area), reach = FORCES[shock.force].reach;
        float age = (float)(length_of(shock.force) - shock.ticks_left) + blend;
        float thrown = ease_hump(tween_progress(age, cells * TICKS_PER_CELL, THROW_TICKS));
        if (cells <= reach)
            offset = vec2_add(offset, vec2_scale(away, FORCES[shock.force].throw *thrown *
                                                           (1 - cells / reach / 2) / cells));
    }
    return offset;
}
