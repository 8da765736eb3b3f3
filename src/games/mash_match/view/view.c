#include "games/mash_match/view/view.h"

#include "art/cabinet.h"
#include "games/mash_match/rules/bot.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/result.h"
#include "games/mash_match/view/sounds.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"

enum { ENDING_TICKS = 20, CHEF_JOY_TICKS = 54 };

static MashShow show_of(const Scene *scene)
{
    const MashState *state = scene->state;
    return (MashShow){scene, &state->play, mash_arrange(scene->screen),
                      mash_scene_of(state, scene->levels),
                      mash_outfit_shown(state->skin, scene->worn)};
}

static AtlasList atlases(const Scene *scene)
{
    MashShow show = show_of(scene);
    return (AtlasList){{"play", mash_backdrop_atlas(show.scenery), mash_outfit_atlas(show.outfit)}};
}

static void open_view(void *memory, const Scene *scene)
{
    const MashState *state = scene->state;
    *(MashView *)memory =
        (MashView){.board.picker = match3_picker(), .hud = mash_hud_at(&state->play)};
}

static GameCommand control_board(MashView *view, const Scene *scene, const MashArrangement *parts)
{
    const MashPlay *play = &((const MashState *)scene->state)->play;
    if (mash_board_is_spent(play)) {
        view->board.picker = match3_picker();
        view->finishing = false;
        return NO_COMMAND;
    }
    bool ready = play->phase == MASH_READY;
    Match3Pick pick = match3_pick(&view->board.picker, scene, &play->table, parts->grid,
                                  ready ? MATCH3_PICK_SWAP : MATCH3_PICK_WAIT);
    if (play->phase == MASH_ENTERING)
        ui_focus(scene->ui, MATCH3_BOARD_ID);
    if (mash_play_offers_finish(play) && !scene->demo)
        view->finishing |= ui_button(
            /* Translators: a verb: end the level that is already won. About 9 letters. */
            scene->ui, (Widget){"finish", tr_in("a level", "Finish"), parts->finish,
                                &MASH_SMALL_GO_BUTTON, .icon = ART_COMMON_CHECK});
    if (view->finishing)
        return (GameCommand){.verb = MASH_FINISH};
    return pick.swapped ? (GameCommand){MASH_SWAP, pick.swap.from, pick.swap.to} : NO_COMMAND;
}

/* Left to itself the focus would fall on `pause`, for the next press of A to hit. */
static void hold_focus(Ui *ui, Rect grid)
{
    Widget board = {MATCH3_BOARD_ID, tr_in("of a game", "Board"), grid, .preferred = true};
    Direction step = ui_area(ui, board, AREA_TAPS).step;
    if (step != DIRECTION_NONE)
        ui_move_focus(ui, grid, step);
}

static Control control(void *memory, const Scene *scene)
{
    const MashState *state = scene->state;
    MashArrangement parts = mash_arrange(scene->screen);
    Control control = {state->stage == MASH_STAGE_RESULT ? mash_result_control(scene)
                                                         : control_board(memory, scene, &parts),
                       REQUEST_NONE};
    if (scene->demo)
        return control;
    if (state->stage == MASH_STAGE_RESULT ? mash_result_opening(state)
                                          : mash_board_is_spent(&state->play))
        hold_focus(scene->ui, parts.grid);
    Widget leave_trial = {"back", tr("Back"), parts.pause, &MASH_SMALL_BUTTON,
                          .icon = ART_COMMON_CROSS};
    if (!((const MashView *)memory)->is_trial)
        control.request = view_pause_button(scene, parts.pause, &MASH_SMALL_BUTTON);
    else if (ui_button(scene->ui, leave_trial))
        control.request = REQUEST_PAUSE;
    volume_button(scene->ui, scene->volume, parts.volume, &MASH_SMALL_BUTTON);
    return control;
}

/* A newcomer is shown a swap on any level, with a note or without, until one of theirs matches. */
static void update_guide(MashView *view, const Scene *scene, const MashPlay *play)
{
    Match3Guide *guide = &view->board.guide;
    if (view->coach.shows_swap)
        match3_guide_show(guide, &play->table.board, view->coach.swap);
    else if (play->phase == MASH_READY && mash_coach_sees_newcomer(scene))
        match3_guide_show(guide, &play->table.board, guide->ticks ? guide->swap : mash_hint(play));
    else
        *guide = (Match3Guide){0};
}

static void update_highlights(MashView *view, const Scene *scene, const MashPlay *play)
{
    const MashCoach *coach = &view->coach;
    Match3Set guided = match3_guide_cells(&view->board.guide);
    if (play->phase != MASH_READY || !match3_picker_wants_hint(&view->board.picker)) {
        view->hint = 0;
    } else if (!view->hint && !guided) {
        view->hint = match3_swap_cells(mash_hint(play));
        sound_play(scene->sound, "hint");
    }
    view->board.glowing = guided ? guided : view->hint;
    view->board.spotlight = coach->about ? coach->about | view->board.glowing : 0;
}

static void light_star(MashView *view, const Scene *scene)
{
    int star = view->hud.stars.target;
    sound_play_at(scene->sound, "star", star - 1, 0);
    mash_effects_sparkle(&view->effects,
                         mash_hud_star_place(mash_arrange(scene->screen).score, star),
                         scene->random);
}

static void update(void *memory, const Scene *scene, const GameEvents *events)
{
    MashView *view = memory;
    const MashState *state = scene->state;
    const MashPlay *play = &state->play;
    if (play->phase == MASH_ENTERING && match3_elapsed(&play->table) == 0)
        open_view(view, scene);
    match3_note_landings(&view->board.landings, &play->table);
    match3_picker_follow(&view->board.picker, scene->sound, &play->table);
    int stars_before = view->hud.stars.target;
    mash_hud_tick(&view->hud, play);
    if (view->hud.stars.target > stars_before)
        light_star(view, scene);
    MashShow show = show_of(scene);
    mash_effects_update(&view->effects, &show, events);
    mash_banner_update(&view->banner, play, events);
    if (play->phase == MASH_ENTERING && match3_elapsed(&play->table) == 1)
        mash_banner_say(&view->banner, mash_level_name(state).text);
    mash_coach_update(&view->coach, scene);
    mash_sounds_update(scene->sound, play, events);
    if (!view->is_trial)
        mash_music_update(scene->sound, state);
    update_guide(view, scene, play);
    update_highlights(view, scene, play);
    if (state->stage == MASH_STAGE_RESULT)
        mash_result_update(scene, &view->effects);
    bool impressed =
        play->phase == MASH_CLEARING && (play->depth > 1 || play->step.made || play->step.fired ||
                                         play->step.cause != MASH_BY_MATCH);
    view->chef_joy_ticks = impressed ? CHEF_JOY_TICKS : int_max(view->chef_joy_ticks - 1, 0);
}

static void draw(const void *memory, const Scene *scene, Canvas *canvas)
{
    const MashView *view = memory;
    const MashState *state = scene->state;
    MashShow show = show_of(scene);
    mash_draw_scenery(&show, canvas);
    mash_draw_chef(canvas, show.parts.chef,
                   view->chef_joy_ticks > 0 ? MASH_FACE_HAPPY : mash_mood(show.play),
                   scene->seconds);
    mash_hud_draw(&view->hud, scene, &show.parts, canvas);
    mash_board_draw(&view->board, &view->effects.shocks, &show, canvas);
    if (state->stage == MASH_STAGE_RESULT)
        mash_result_draw(scene, canvas);
    mash_effects_draw(&view->effects, &show, canvas);
    mash_coach_draw(&view->coach, scene, &show.parts, canvas);
    mash_banner_draw(&view->banner, show.parts.grid, canvas, scene->blend);
    match3_guide_draw(&view->board.guide, &view->board.picker, show.parts.grid, scene, canvas);
}

static float pace(const void *memory, const Scene *scene)
{
    return mash_board_pace(&((const MashView *)memory)->board, show_of(scene).play);
}

static bool busy(const void *memory, const Scene *scene)
{
    const MashView *view = memory;
    const MashState *state = scene->state;
    if (state->stage == MASH_STAGE_RESULT)
        return mash_result_opening(state);
    return view->finishing || match3_picker_busy(&view->board.picker);
}

static void report_board(const void *memory, const Scene *scene, BoardReport *report)
{
    MashShow show = show_of(scene);
    mash_board_report(&((const MashView *)memory)->board, &show, report);
}

const GameView MASH_VIEW = {
    .size = sizeof(MashView),
    .ending_ticks = ENDING_TICKS,
    .atlases = atlases,
    .open = open_view,
    .control = control,
    .update = update,
    .draw = draw,
    .pace = pace,
    .busy = busy,
    .board = report_board,
};
