#include "games/merge_it/versus/view/throws.h"

#include "art/merge-it.h"
#include "games/merge_it/versus/rules/race.h"
#include "games/merge_it/view/grid.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/tween.h"

/* In cells. */
#define TAG_SIZE 0.52f
#define TAG_OFFSET vec2(0.34f, -0.36f)
#define SIGHT_SIZE 1.3f
#define SIGHT_SPREAD 0.7f
#define ARC_RISE 2.4f

#define FLIGHT_SWELL 0.55f
#define FLIGHT_ROLL 0.35f

enum { LESSONS = 2 };

static const Burst CRUMBS = {.sprite = ART_PLAY_CRUMB,
                             .count = 9,
                             .speed = {140, 360},
                             .scatter = 14,
                             .gravity = 900,
                             .drag = 2,
                             .life = {0.35f, 0.6f},
                             .scale = {0.6f, 1.2f},
                             .spin = 9};

static const TextStyle BAD_NEWS = {.size = 26, .color = COLOR_WHITE, .outline = RGB(0x3C342E)};
static const TextStyle GOOD_NEWS = {
    .size = 30, .color = COLOR_WHITE, .lower = RGB(0xFFE45C), .outline = MERGE_GRAPE};

void race_throws_take(RaceThrows *throws, MergeEffects *effects, const Scene *scene,
                      RaceEvent event, float pan)
{
    const Race *race = scene->state;
    RaceStage stage = race_stage(scene->match, event.lane);
    Vec2 at = merge_grid_spot(&stage.grid, event.board.cell);
    Vec2 words = {rect_centre(stage.grid.grid).x, at.y - stage.grid.cell_size / 2};
    if (event.kind == RACE_EVENT_THROWN) {
        int rival = other_seat(event.lane);
        for (int i = 0; i < RACE_MOST_THROWS; i++) {
            if (race->lanes[rival].incoming[i] == RACE_THROW_TICKS)
                throws->origins[rival][i] = (uint8_t)event.board.cell;
        }
        floaters_add(&effects->floaters, &GOOD_NEWS, words, tr("Take that!"));
        sound_play_at(scene->sound, "throw", 0, pan);
    } else if (event.kind == RACE_EVENT_STRUCK) {
        particles_burst(&effects->particles, &CRUMBS, at, COLOR_WHITE, scene->random);
        floaters_add(&effects->floaters, &BAD_NEWS, words,
                     /* Translators: a jelly has gone hard, like old bread. */
                     throws->struck[event.lane]++ < LESSONS ? tr("Stale! Merge beside it")
                                                            : tr("Stale!"));
        sound_play_at(scene->sound, "stale", 0, pan);
    } else if (event.kind == RACE_EVENT_FRESHENED) {
        particles_burst(&effects->particles, &CRUMBS, at, COLOR_WHITE, scene->random);
        sound_play_at(scene->sound, "crack", 0, pan);
    }
}

static void draw_tags(Canvas *canvas, const MergeStage *stage, const MergeState *game, int big)
{
    float size = stage->cell_size;
    for (MergeCells left = merge_board_paired(&game->board); left;) {
        int cell = __builtin_ctz(left);
        MergeCells group = merge_board_group(&game->board, cell);
        left &= ~group;
        if (merge_cells_count(group) < big || game->motions[cell].lift > 0)
            continue;
        Vec2 at = vec2_add(merge_grid_spot(stage, cell), vec2_scale(TAG_OFFSET, size));
        draw_sprite_fit(canvas, ART_CAST_TAG, rect_around(at, TAG_SIZE * size, TAG_SIZE * size));
    }
}

void race_draw_marks(Canvas *canvas, const MergeStage *stage, const Race *race, int seat)
{
    const RaceLane *lane = &race->lanes[seat];
    if (lane->game.phase != MERGE_PLAYING)
        return;
    draw_tags(canvas, stage, &lane->game, race_big_merge(race, seat));
    for (int i = 0; i < RACE_MOST_THROWS; i++) {
        if (lane->incoming[i] == 0)
            continue;
        float far = ease_in((float)lane->incoming[i] / RACE_THROW_TICKS);
        float size = stage->cell_size * (SIGHT_SIZE + SIGHT_SPREAD * far);
        Vec2 at = merge_grid_spot(stage, race_victim(&lane->game.board));
        draw_sprite(canvas, ART_CAST_SIGHT, rect_around(at, size, size));
    }
}

void race_draw_flight(Canvas *canvas, Vec2 from, Vec2 to, float rise, float size, float progress)
{
    float height = ease_hump(progress);
    Vec2 at = vec2_mix(from, to, progress);
    at.y -= rise * height;
    Camera camera = jelly_camera(at, size);
    Jelly block = jelly_at(1, vec3(0, 0, 0));
    block.stale = 1;
    block.face = ART_CAST_FACE_STALE;
    block.size = ease_out(tween_progress(progress, 0, 0.15f)) + FLIGHT_SWELL * height;
    block.yaw = FLIGHT_ROLL * height * (to.x > from.x ? 1 : -1);
    block.lean = FLIGHT_ROLL * wave(progress, 0.5f) * height;
    jelly_draw(canvas, &camera, &block);
}

void race_draw_throws(Canvas *canvas, const RaceThrows *throws, const Scene *scene)
{
    const Race *race = scene->state;
    const MatchScene *match = scene->match;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        const RaceLane *lane = &race->lanes[seat];
        for (int i = 0; i < RACE_MOST_THROWS && match->since_end < 0; i++) {
            if (lane->incoming[i] == 0)
                continue;
            int rival = other_seat(seat);
            RaceStage own = race_stage(match, seat), other = race_stage(match, rival);
            Vec2 from = merge_grid_spot(&other.grid, throws->origins[seat][i]);
            float size = own.grid.cell_size;
            float blend = merge_takes_touches(&lane->game) ? scene->blend : 0;
            side_push(match, seat, canvas);
            race_draw_flight(canvas, side_point(match, seat, side_point(match, rival, from)),
                             merge_grid_spot(&own.grid, race_victim(&lane->game.board)),
                             own.stacked ? 0 : ARC_RISE * size, size,
                             1 - ((float)lane->incoming[i] - blend) / RACE_THROW_TICKS);
            canvas_pop(canvas);
        }
    }
}
