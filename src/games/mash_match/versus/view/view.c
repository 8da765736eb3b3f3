#include "games/mash_match/versus/view/view.h"

#include "game/match_kit.h"
#include "games/mash_match/rules/bot.h"
#include "games/mash_match/rules/rules.h"
#include "games/mash_match/versus/view/calls.h"
#include "games/mash_match/versus/view/places.h"
#include "games/mash_match/versus/view/rope.h"
#include "games/mash_match/versus/view/side.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/board.h"
#include "games/mash_match/view/hud.h"
#include "games/mash_match/view/sounds.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"

#define SCENERY MASH_SCENE_GARDEN

enum { ENDING_TICKS = 210 };

typedef struct {
    MashBoardView boards[MATCH_SEATS]; /* Each has its own cursor. The mover's is drawn. */
    TugSide sides[MATCH_SEATS];
    MashEffects effects;
    MashBanner banner;
    TugCalls calls;
    bool has_pulled[MATCH_SEATS]; /* Until then a seat is shown how. */
    float shift;                  /* of the rope, as shown */
} TugView;

static MashShow show_of(const Scene *scene)
{
    const MashTug *tug = scene->state;
    return (MashShow){scene, &tug->play, mash_tug_places(scene->match->screen).board, SCENERY, 0};
}

static AtlasList atlases(const Scene *scene)
{
    (void)scene;
    return (AtlasList){{"play", "versus", mash_backdrop_atlas(SCENERY)}};
}

static void open_view(void *memory, const Scene *scene)
{
    TugView *view = memory;
    const MashTug *tug = scene->state;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        view->boards[seat] =
            (MashBoardView){.picker = match3_picker(), .rim = seat_colors(seat).main};
        view->sides[seat] = mash_tug_side_at(&tug->teams[seat]);
    }
    view->shift = mash_rope_shift(mash_tug_lead(tug, 0));
}

/* Nothing is kept from one move to the next, which may be the rival's, but the cursor. */
static void stand_by(Match3Picker *picker, const Scene *scene, Rect grid)
{
    Match3Picker fresh = match3_picker();
    fresh.cursor = picker->cursor;
    fresh.played = picker->played;
    *picker = fresh;
    ui_area(scene->ui,
            (Widget){MATCH3_BOARD_ID, tr_in("of a game", "Board"), grid, .preferred = true},
            AREA_TAPS);
}

static GameCommand control(void *memory, const Scene *scene, int seat)
{
    const MashTug *tug = scene->state;
    Match3Picker *picker = &((TugView *)memory)->boards[seat].picker;
    Rect grid = show_of(scene).parts.grid;
    if (!mash_tug_awaits(tug, seat)) {
        stand_by(picker, scene, grid);
        return NO_COMMAND;
    }
    Match3Pick pick = match3_pick(picker, scene, &tug->play.table, grid,
                                  mash_tug_takes_swap(tug) ? MATCH3_PICK_SWAP : MATCH3_PICK_WAIT);
    return pick.swapped ? (GameCommand){MASH_SWAP, pick.swap.from, pick.swap.to} : NO_COMMAND;
}

static void update_board(TugView *view, const Scene *scene, int seat)
{
    const MashTug *tug = scene->state;
    MashBoardView *board = &view->boards[seat];
    Match3Guide *guide = &board->guide;
    match3_note_landings(&board->landings, &tug->play.table);
    match3_picker_follow(&board->picker, scene->sound, &tug->play.table);
    view->has_pulled[seat] |= tug->teams[seat].pull > 0;
    bool choosing = seat == tug->seat && mash_tug_takes_swap(tug) && !scene->match->forfeited;
    if (choosing && !view->has_pulled[seat] && !scene->demo && !scene->match->sides[seat].is_bot)
        match3_guide_show(guide, &tug->play.table.board,
                          guide->ticks ? guide->swap : mash_humble_hint(&tug->play));
    else
        *guide = (Match3Guide){0};
    if (!choosing || mash_tug_clock(tug) > TUG_HURRY_TICKS)
        board->glowing = match3_guide_cells(guide);
    else if (!board->glowing)
        board->glowing = match3_swap_cells(mash_humble_hint(&tug->play));
}

static void update(void *memory, const Scene *scene, const GameEvents *events)
{
    TugView *view = memory;
    const MashTug *tug = scene->state;
    MashShow show = show_of(scene);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        update_board(view, scene, seat);
        mash_tug_side_tick(&view->sides[seat], &tug->teams[seat]);
    }
    view->shift = mash_eased(view->shift, mash_rope_shift(mash_tug_lead(tug, 0)));
    /* A forfeit stops the board at any tick, whose bursts and sounds must not repeat. */
    if (scene->match->forfeited) {
        mash_effects_age(&view->effects);
        view->banner = (MashBanner){0};
    } else {
        mash_effects_update(&view->effects, &show, events);
        mash_banner_update(&view->banner, &tug->play, events);
        mash_sounds_update(scene->sound, &tug->play, events);
    }
    mash_tug_calls_update(&view->calls, scene, &view->banner, &view->effects);
}

static TugRope rope_of(const TugView *view, const Scene *scene)
{
    const MashTug *tug = scene->state;
    int32_t lead = view->sides[0].pull.shown - view->sides[1].pull.shown;
    TugRope rope = {.shift = view->shift,
                    .lead = int_abs(lead),
                    .leader = seat_ahead(lead, 0),
                    .heaving = tug->stage == TUG_PULLING ? tug->seat : MATCH_DRAWN,
                    .dunked = -1,
                    .seconds = scene->seconds};
    if (tug->stage >= TUG_DUNKING) {
        rope.leader = mash_tug_leader(tug);
        rope.dunked = tug->stage == TUG_OVER ? TUG_SPLASH_TICK : (float)tug->age + scene->blend;
    }
    return rope;
}

/* Once a round is over, the board is its winner's. */
static int board_owner(const MashTug *tug)
{
    int leader = mash_tug_leader(tug);
    return tug->stage >= TUG_DUNKING && leader != MATCH_DRAWN ? leader : tug->seat;
}

static void draw(const void *memory, const Scene *scene, Canvas *canvas)
{
    const TugView *view = memory;
    int seat = board_owner(scene->state);
    Scene owners = *scene;
    owners.ui = scene->match->sides[seat].ui;
    owners.demo |= !scene->match->standing.awaited[seat] || scene->match->sides[seat].is_bot;
    MashShow show = show_of(&owners);
    mash_draw_scenery(&show, canvas);
    mash_draw_rope(canvas, mash_tug_places(scene->screen).rope, rope_of(view, scene));
    mash_board_draw(&view->boards[seat], &view->effects.shocks, &show, canvas);
}

static void draw_side(const void *memory, const Scene *scene, int seat, Canvas *canvas)
{
    mash_tug_side_draw(&((const TugView *)memory)->sides[seat], scene, seat, canvas);
}

/* It faces its player, whose stick is turned likewise. */
static void draw_guide(const MashBoardView *board, const Scene *scene, int seat, Canvas *canvas)
{
    const MatchScene *match = scene->match;
    if (!match3_guide_cells(&board->guide))
        return;
    InputMethod method = ui_input(match->sides[seat].ui)->method;
    Gesture gesture =
        match3_guide_gesture(&board->guide, &board->picker, show_of(scene).parts.grid, method);
    gesture.from = side_point(match, seat, gesture.from);
    gesture.to = side_point(match, seat, gesture.to);
    gesture.stick_at = side_point(match, seat, gesture.stick_at);
    side_push(match, seat, canvas);
    gesture_draw(canvas, &gesture, method, match3_guide_seconds(&board->guide, scene->blend));
    canvas_pop(canvas);
}

static void draw_over(const void *memory, const Scene *scene, Canvas *canvas)
{
    const TugView *view = memory;
    MashShow show = show_of(scene);
    mash_tug_draw_crowning(scene, canvas);
    mash_effects_draw(&view->effects, &show, canvas);
    mash_tug_calls_draw(&view->calls, scene, &view->banner, canvas);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        draw_guide(&view->boards[seat], scene, seat, canvas);
}

static const MashBoardView *movers_board(const void *memory, const Scene *scene)
{
    return &((const TugView *)memory)->boards[((const MashTug *)scene->state)->seat];
}

/* The clock is never hurried. */
static float pace(const void *memory, const Scene *scene)
{
    const MashTug *tug = scene->state;
    return tug->stage == TUG_PULLING ? mash_board_pace(movers_board(memory, scene), &tug->play) : 1;
}

static bool busy(const void *memory, const Scene *scene)
{
    return match3_picker_busy(&movers_board(memory, scene)->picker);
}

static void report_board(const void *memory, const Scene *scene, BoardReport *report)
{
    MashShow show = show_of(scene);
    mash_board_report(movers_board(memory, scene), &show, report);
}

static Rect pause_place(const Scene *scene)
{
    return mash_tug_places(scene->match->screen).pause;
}

const MatchView MASH_MATCH_VIEW = {
    .base = {.size = sizeof(TugView),
             .ending_ticks = ENDING_TICKS,
             .hidden_when_paused = true,
             .atlases = atlases,
             .open = open_view,
             .update = update,
             .draw = draw,
             .pace = pace,
             .busy = busy,
             .board = report_board},
    .strip = mash_tug_strip,
    .pause_place = pause_place,
    .pause_skin = &MASH_SMALL_BUTTON,
    .widgets_upright = true,
    .control = control,
    .draw_side = draw_side,
    .draw_over = draw_over,
    .help = MASH_MATCH_HELP,
};
