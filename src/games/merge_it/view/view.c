#include "games/merge_it/view/view.h"

#include "art/cabinet.h"
#include "art/merge-it.h"
#include "games/merge_it/view/banner.h"
#include "games/merge_it/view/grid.h"
#include "games/merge_it/view/hud.h"
#include "games/merge_it/view/mascot.h"
#include "games/merge_it/view/sounds.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"

enum { ENDING_TICKS = 10, CHEER_TICKS = 30, CHEER_WITHIN = 2 };
enum { LESSON_MERGING = 1 << 0 };

typedef struct {
    Counter score;
    MergeGrid grid;
} MergeView;

static void open_view(void *record, const Scene *scene)
{
    MergeView *view = record;
    merge_grid_open(&view->grid);
    view->grid.teaching = !scene->demo && !(*scene->lessons & LESSON_MERGING);
    view->score = counter_at(merge_score(scene->state));
}

/* The rules must know who is playing, for the speed of the clock. */
static GameCommand declare_hand(const MergeState *state, const InputFrame *input)
{
    MergeHand hand = input->method == INPUT_STICK ? MERGE_HAND_STICK : MERGE_HAND_UNKNOWN;
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        if (input->contacts[i].landed)
            hand = MERGE_HAND_FINGER;
    }
    bool news = hand > state->hand && merge_takes_touches(state);
    return news ? (GameCommand){.verb = MERGE_VERB_HAND, .a = (int16_t)hand} : NO_COMMAND;
}

static GameCommand control_board(MergeView *view, const Scene *scene, const MergeStage *stage)
{
    GameCommand command = merge_grid_control(&view->grid, scene, stage);
    return command.verb != VERB_NONE ? command : declare_hand(scene->state, ui_input(scene->ui));
}

static Control control(void *record, const Scene *scene)
{
    const MergeState *state = scene->state;
    MergeStage stage = merge_stage(scene->screen);
    Control result = {0};
    if (scene->demo || state->phase == MERGE_LOST || state->phase == MERGE_OVER)
        return result;
    result.request = view_pause_button(scene, stage.pause, &MERGE_THEME.secondary);
    if (state->phase != MERGE_WON)
        result.command = control_board(record, scene, &stage);
    else if (ui_button(scene->ui,
                       (Widget){"next", tr("Next Level"), stage.plaque, &MERGE_THEME.primary,
                                ART_COMMON_NEXT, .preferred = true}))
        result.command.verb = MERGE_VERB_NEXT;
    return result;
}

static void update(void *record, const Scene *scene, const GameEvents *events)
{
    MergeView *view = record;
    MergeStage stage = merge_stage(scene->screen);
    counter_tick(&view->score, merge_score(scene->state));
    merge_effects_tick(&view->grid.effects, &stage, scene, events);
    merge_play_sounds(scene, events);
    if (!scene->demo && ((const MergeState *)scene->state)->merges > 0)
        *scene->lessons |= LESSON_MERGING;
}

static MergeMood mood_of(const MergeState *state)
{
    if (merge_level_is_lost(state))
        return MERGE_MOOD_SAD;
    if (merge_level_is_won(state))
        return MERGE_MOOD_CHEERING;
    for (int cell = 0; cell < MERGE_CELLS; cell++) {
        if (state->motions[cell].since_made < CHEER_TICKS &&
            state->board.numbers[cell] >= state->target - CHEER_WITHIN)
            return MERGE_MOOD_CHEERING;
    }
    return merge_is_hurried(state) ? MERGE_MOOD_WORRIED : MERGE_MOOD_CALM;
}

static void draw(const void *record, const Scene *scene, Canvas *canvas)
{
    const MergeView *view = record;
    MergeStage stage = merge_stage(scene->screen);
    merge_draw_land(canvas, stage.land, scene->seconds);
    merge_draw_mascot(canvas, stage.mascot, mood_of(scene->state), scene->seconds);
    draw_sprite(canvas, ART_PLAY_STAND, stage.stand);
    merge_draw_hud(canvas, &stage, scene, &view->score);
    merge_grid_draw(&view->grid, scene, &stage, canvas);
    /* Confetti flies behind a merge's points, but in front of the winner's card. */
    bool won = merge_level_is_won(scene->state);
    if (!won)
        particles_draw(&view->grid.effects.particles, canvas, scene->blend);
    floaters_draw(&view->grid.effects.floaters, canvas, scene->blend);
    merge_draw_banner(canvas, &stage, scene);
    if (won)
        particles_draw(&view->grid.effects.particles, canvas, scene->blend);
}

/* Touches are taken all the while, but a new block cannot be touched before it has come in. */
static bool busy(const void *record, const Scene *scene)
{
    (void)record;
    const MergeState *state = scene->state;
    bool next_undeclared = state->phase == MERGE_WON && state->phase_ticks == 0;
    return next_undeclared || !merge_motion_at_rest(state->motions);
}

static void report_board(const void *record, const Scene *scene, BoardReport *board)
{
    const MergeView *view = record;
    MergeStage stage = merge_stage(scene->screen);
    merge_grid_report(scene->state, &stage, board);
    board->cursor = view->grid.cursor;
}

static AtlasList atlases(const Scene *scene)
{
    (void)scene;
    return (AtlasList){{"play"}};
}

const GameView MERGE_VIEW = {
    .size = sizeof(MergeView),
    .ending_ticks = ENDING_TICKS,
    .hidden_when_paused = true,
    .atlases = atlases,
    .open = open_view,
    .control = control,
    .update = update,
    .draw = draw,
    .busy = busy,
    .board = report_board,
};
