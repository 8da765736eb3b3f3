#include "games/merge_it/versus/view/view.h"

#include "art/merge-it.h"
#include "game/match_kit.h"
#include "games/merge_it/versus/rules/race.h"
#include "games/merge_it/versus/view/banner.h"
#include "games/merge_it/versus/view/help.h"
#include "games/merge_it/versus/view/hud.h"
#include "games/merge_it/versus/view/throws.h"
#include "games/merge_it/view/grid.h"
#include "games/merge_it/view/hud.h"
#include "games/merge_it/view/sounds.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define SIDE_PAN 0.5f
#define HORIZON 0.5f
#define STACKED_LAND_SCALE 0.6f
#define REFUSAL_SHAKE 7.0f

enum { ENDING_TICKS = 4 * TICKS_PER_SECOND, REFUSAL_TICKS = 24 };

typedef struct {
    MergeGrid grids[MATCH_SEATS];
    int refusal_ticks[MATCH_SEATS]; /* The plaque shakes at a touch with no move in hand. */
    RaceThrows throws;
    bool ended;
} RaceView;

static const TextStyle REFUSAL = {.size = 24, .color = COLOR_WHITE, .outline = RGB(0xB0102C)};

/* What the solo game's parts are lent. */
static Scene lane_scene(const Scene *scene, int seat)
{
    const Race *race = scene->state;
    Scene lane = *scene;
    lane.state = &race->lanes[seat].game;
    return lane;
}

static void open_view(void *record, const Scene *scene)
{
    (void)scene;
    RaceView *view = record;
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        merge_grid_open(&view->grids[seat]);
}

static GameCommand control(void *record, const Scene *scene, int seat)
{
    RaceView *view = record;
    Scene lane = lane_scene(scene, seat);
    RaceStage stage = race_stage(scene->match, seat);
    GameCommand command = merge_grid_control(&view->grids[seat], &lane, &stage.grid);
    if (command.verb == MERGE_VERB_PRESS)
        command.verb = MERGE_VERB_TOUCH;
    return command;
}

static void refuse(RaceView *view, const Scene *scene, const MergeStage *stage, int seat)
{
    if (view->refusal_ticks[seat] > 0)
        return;
    view->refusal_ticks[seat] = REFUSAL_TICKS;
    floaters_add(&view->grids[seat].effects.floaters, &REFUSAL, rect_point(stage->grid, 0.5f, 1),
                 tr("Wait for a move"));
    sound_play(scene->sound, "refuse");
}

static void update_lane(RaceView *view, const Scene *scene, const GameEvents *events, int seat)
{
    Scene lane = lane_scene(scene, seat);
    const MergeState *game = lane.state;
    RaceStage stage = race_stage(scene->match, seat);
    MergeEffects *effects = &view->grids[seat].effects;
    float pan = stage.stacked ? 0 : SIDE_PAN * (float)(2 * seat - 1);
    const Race *race = scene->state;
    view->grids[seat].teaching = !scene->demo && !scene->match->sides[seat].is_bot &&
                                 race->round == 1 && race->phase == RACE_RUNNING && !view->ended;
    GameEvents own = {0};
    view->refusal_ticks[seat] -= view->refusal_ticks[seat] > 0;
    for (int i = 0; i < events->count; i++) {
        RaceEvent event = race_event(events, i);
        if (event.lane != seat)
            continue;
        if (event.kind == RACE_EVENT_BOARD)
            merge_emit(&own, event.board);
        else if (event.kind == RACE_EVENT_REFUSED)
            refuse(view, scene, &stage.grid, seat);
        else
            race_throws_take(&view->throws, effects, scene, event, pan);
    }
    merge_effects_tick(effects, &stage.grid, &lane, &own);
    if (view->ended)
        return;
    merge_play_grid_sounds(scene->sound, game, &own, pan);
    if (game->phase == MERGE_SHUFFLING && game->phase_ticks == 0)
        sound_play_at(scene->sound, "reshuffle", 0, pan);
}

static void play_race_sounds(Sound *sound, const Race *race)
{
    int32_t seconds = race_seconds_left(race);
    if (race->phase == RACE_OPENING && race->phase_ticks == 1)
        sound_play(sound, "level");
    else if (race->phase == RACE_RUNNING && race->phase_ticks == 0)
        sound_play(sound, "go");
    else if (race->phase > RACE_RUNNING && race->phase_ticks == 0)
        sound_play(sound, "win");
    else if (race->phase == RACE_RUNNING && seconds < MERGE_HURRY_SECONDS &&
             race->ticks_left % TICKS_PER_SECOND == 0)
        sound_play_at(sound, "tick", seconds % 2, 0);
}

static void update(void *record, const Scene *scene, const GameEvents *events)
{
    RaceView *view = record;
    bool ended = scene->match->standing.winner != MATCH_UNDECIDED;
    if (!ended)
        play_race_sounds(scene->sound, scene->state);
    else if (!view->ended)
        sound_play(scene->sound,
                   scene->match->standing.winner == MATCH_DRAWN ? "level" : "celebrate");
    view->ended = ended;
    sound_music(scene->sound, ended ? NULL : "play");
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        update_lane(view, scene, events, seat);
}

static void draw_land(Canvas *canvas, Rect area, float scale)
{
    canvas_push(canvas);
    canvas_clip(canvas, area);
    canvas_translate(canvas, vec2(area.x, area.y));
    merge_draw_still_land(canvas, (MergeLand){{0, 0, area.w, area.h}, area.h * HORIZON, scale});
    canvas_pop(canvas);
}

/* All that keeps still comes first, for both sides, so that a painter can keep it. */
static void draw_beneath(const void *record, const Scene *scene, Canvas *canvas)
{
    (void)record;
    const Race *race = scene->state;
    const MatchScene *match = scene->match;
    if (rect_is_wide(match->screen)) {
        draw_land(canvas, match->screen, 1);
        race_draw_panel(canvas, race_shared_panel(match), race);
    }
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        RaceStage stage = race_stage(match, seat);
        side_push(match, seat, canvas);
        if (stage.stacked) {
            draw_land(canvas, match->sides[seat].rect, STACKED_LAND_SCALE);
            race_draw_panel(canvas, stage.panel, race);
        }
        draw_sprite(canvas, ART_PLAY_STAND, stage.grid.stand);
        draw_seat_plate(canvas, seat, match->sides[seat].name, stage.plate, true);
        draw_seat_pips(canvas, seat, stage.pips, race->lanes[seat].rounds_won, RACE_ROUNDS_TO_WIN);
        canvas_pop(canvas);
    }
}

static void draw_side(const void *record, const Scene *scene, int seat, Canvas *canvas)
{
    const RaceView *view = record;
    const Race *race = scene->state;
    const MergeGrid *grid = &view->grids[seat];
    Scene lane = lane_scene(scene, seat);
    RaceStage stage = race_stage(scene->match, seat);
    float refusal = 1 - (float)view->refusal_ticks[seat] / REFUSAL_TICKS;
    float shake = refusal < 1 ? REFUSAL_SHAKE * ease_wobble(refusal) : 0;
    race_draw_plaque(canvas, rect_moved(stage.grid.plaque, vec2(shake, 0)),
                     race->lanes[seat].game.spare_moves, race_big_merge(race, seat));
    merge_grid_draw(grid, &lane, &stage.grid, canvas);
    race_draw_marks(canvas, &stage.grid, race, seat);
    particles_draw(&grid->effects.particles, canvas, scene->blend);
    floaters_draw(&grid->effects.floaters, canvas, scene->blend);
    race_draw_banner(canvas, &stage, scene, seat);
}

static void draw_over(const void *record, const Scene *scene, Canvas *canvas)
{
    const RaceView *view = record;
    race_draw_throws(canvas, &view->throws, scene);
}

static bool busy(const void *record, const Scene *scene)
{
    (void)record;
    const Race *race = scene->state;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        const MergeState *game = &race->lanes[seat].game;
        if (!merge_takes_touches(game) || !merge_motion_at_rest(game->motions))
            return true;
    }
    return false;
}

/* Player 2's rows follow Player 1's. The cursor is Player 1's. */
static void report_board(const void *record, const Scene *scene, BoardReport *board)
{
    const RaceView *view = record;
    const Race *race = scene->state;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        RaceStage stage = race_stage(scene->match, seat);
        merge_grid_report(&race->lanes[seat].game, &stage.grid, board);
    }
    for (int i = 0; i < board->cell_count; i++)
        board->cells[i].at = side_point(scene->match, i / MERGE_CELLS, board->cells[i].at);
    board->cursor = view->grids[0].cursor;
}

static AtlasList atlases(const Scene *scene)
{
    (void)scene;
    return (AtlasList){{"play"}};
}

const MatchView RACE_VIEW = {
    .base = {.size = sizeof(RaceView),
             .ending_ticks = ENDING_TICKS,
             .hidden_when_paused = true,
             .counts_in = true,
             .atlases = atlases,
             .open = open_view,
             .update = update,
             .draw = draw_beneath,
             .busy = busy,
             .board = report_board},
    .strip = race_strip,
    .pause_place = race_pause_place,
    .control = control,
    .draw_side = draw_side,
    .draw_over = draw_over,
    .help = RACE_HELP,
};
