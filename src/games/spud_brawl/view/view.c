#include "games/spud_brawl/view/view.h"

#include "games/spud_brawl/view/commentary.h"
#include "games/spud_brawl/view/deploying.h"
#include "games/spud_brawl/view/effects.h"
#include "games/spud_brawl/view/fighting.h"
#include "games/spud_brawl/view/guide.h"
#include "games/spud_brawl/view/hud.h"
#include "games/spud_brawl/view/question.h"
#include "games/spud_brawl/view/reactions.h"
#include "games/spud_brawl/view/shows.h"
#include "games/spud_brawl/view/trading.h"
#include "games/spud_brawl/view/verdict.h"

enum { ENDING_TICKS = 45 };

typedef struct {
    BrawlSelection selection;
    BrawlEffects effects;
    BrawlCommentary commentary;
    bool verdict_ready; /* Its button has been declared. */
    bool widgets_stale; /* The rules have moved on since the widgets were declared. */
} View;

static void view_open(void *record, const Scene *scene)
{
    View *view = record;
    brawl_effects_open(&view->effects, scene);
    view->widgets_stale = true;
}

/* The area holds the stick's focus, so that holding A does not press the pause button. */
static GameCommand control_hurry(const Scene *scene, const BrawlLayout *layout)
{
    Widget widget = {.id = "hurry", .rect = layout->mat, .preferred = true};
    const InputFrame *input = ui_input(scene->ui);
    bool held = input->held[BUTTON_A];
    ui_area(scene->ui, widget, AREA_TAPS);
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++)
        held |= input->contacts[i].down;
    return held ? (GameCommand){BRAWL_VERB_HURRY, 0, 0} : NO_COMMAND;
}

static GameCommand control_stage(BrawlSelection *selection, const Scene *scene,
                                 const BrawlLayout *layout)
{
    const BrawlState *state = scene->state;
    if (selection->asking)
        return brawl_question_control(selection, scene, layout);
    if (state->stage <= BRAWL_STAGE_DEPLOY && !brawl_show_covers(state))
        return brawl_deploying_control(selection, scene, layout);
    if (state->stage == BRAWL_STAGE_VERDICT && brawl_verdict_is_ready(scene))
        return brawl_verdict_control(scene, layout);
    if (state->stage == BRAWL_STAGE_LOOT)
        return brawl_loot_control(selection, scene, layout);
    if (state->stage == BRAWL_STAGE_SHOP)
        return brawl_shop_control(selection, scene, layout);
    return control_hurry(scene, layout);
}

static Control view_control(void *record, const Scene *scene)
{
    View *view = record;
    BrawlLayout layout = brawl_layout(scene->screen, scene->state);
    const bool *pressed = ui_input(scene->ui)->pressed;
    view->selection.browsing |=
        pressed[BUTTON_UP] || pressed[BUTTON_DOWN] || pressed[BUTTON_LEFT] || pressed[BUTTON_RIGHT];
    view->widgets_stale = false;
    view->verdict_ready = brawl_verdict_is_ready(scene);

    bool was_asking = view->selection.asking;
    GameCommand command = control_stage(&view->selection, scene, &layout);
    /* The stick rests on the answer that takes the advice. */
    if (view->selection.asking && !was_asking)
        ui_focus(scene->ui, "");
    return (Control){command, view_pause_button(scene, layout.pause, &BRAWL_WOOD_BUTTON)};
}

static const char *tune_for(const BrawlState *state)
{
    if (state->hearts == 0)
        return NULL;
    if (state->stage >= BRAWL_STAGE_LOOT && !state->rematch)
        return "menu";
    return brawl_round_has_boss(state->round) ? "boss" : "play";
}

/* Whatever was selected has moved or gone after these. */
static bool ends_selection(BrawlEvent event)
{
    if (event.kind == BRAWL_EVENT_STAGE)
        return event.stage != BRAWL_STAGE_DEPLOY;
    return event.kind == BRAWL_EVENT_PLACED || event.kind >= BRAWL_EVENT_LOOTED;
}

static void view_update(void *record, const Scene *scene, const GameEvents *events)
{
    View *view = record;
    const BrawlState *state = scene->state;
    for (int i = 0; i < events->count; i++) {
        if (ends_selection(brawl_event(events, i)))
            view->selection = (BrawlSelection){0};
        else if (brawl_event(events, i).kind == BRAWL_EVENT_RECALLED)
            view->selection.picked = (BrawlSpot){0};
    }
    view->widgets_stale = events->count > 0;
    brawl_effects_tick(&view->effects);
    brawl_effects_count(&view->effects, state);
    brawl_react(&view->effects, scene, events);
    brawl_commentary_update(&view->commentary, &state->battle, events);
    sound_music(scene->sound, tune_for(state));
}

static void draw_stage(const View *view, const Scene *scene, const BrawlLayout *layout,
                       Canvas *canvas)
{
    BrawlArena arena = brawl_layout_arena(layout, scene->state, scene->blend);
    switch (((const BrawlState *)scene->state)->stage) {
    case BRAWL_STAGE_OPENING:
    case BRAWL_STAGE_DEPLOY:
        brawl_deploying_draw(&view->selection, &view->effects, scene, layout, canvas);
        break;
    case BRAWL_STAGE_BATTLE:
        brawl_commentary_draw(&view->commentary, brawl_draw_parchment(canvas, layout->tray),
                              canvas);
        brawl_draw_battle_notes(scene, layout, canvas);
        brawl_draw_fighters(&view->effects, scene, &arena, canvas);
        break;
    case BRAWL_STAGE_VERDICT:
    case BRAWL_STAGE_OVER:
        brawl_draw_fighters(&view->effects, scene, &arena, canvas);
        brawl_verdict_draw(scene, layout, canvas);
        break;
    case BRAWL_STAGE_LOOT:
        brawl_loot_draw(&view->selection, scene, layout, canvas);
        break;
    case BRAWL_STAGE_SHOP:
    case BRAWL_STAGE_COMBINING:
        brawl_shop_draw(&view->selection, scene, layout, canvas);
        break;
    case BRAWL_STAGE_BREAK:
        brawl_draw_parchment(canvas, layout->notes);
        break;
    }
}

static void view_draw(const void *record, const Scene *scene, Canvas *canvas)
{
    const View *view = record;
    BrawlLayout layout = brawl_layout(scene->screen, scene->state);
    brawl_draw_table(canvas, scene->screen);
    brawl_draw_clutter(canvas, layout.nook, scene->seconds);
    brawl_draw_mat(canvas, layout.mat);
    brawl_draw_hud(&view->effects, scene, &layout, canvas);
    draw_stage(view, scene, &layout, canvas);
    brawl_show_draw(scene, &layout, canvas);
    brawl_effects_draw(&view->effects, scene, canvas);
    brawl_draw_guide(&view->selection, scene, &layout, canvas);
    if (view->selection.asking)
        brawl_question_draw(scene, &layout, canvas);
}

/* The screen is dark while art loads, so a boss stays until the next one puts the lights out. */
static AtlasList view_atlases(const Scene *scene)
{
    const BrawlState *state = scene->state;
    const char *boss = brawl_boss_atlas(brawl_round_latest_boss(state->round));
    return (AtlasList){{"play", boss, scene->worn ? "wares" : NULL}};
}

static bool view_busy(const void *record, const Scene *scene)
{
    const View *view = record;
    const BrawlState *state = scene->state;
    return view->widgets_stale || (state->stage == BRAWL_STAGE_VERDICT && !view->verdict_ready);
}

const GameView BRAWL_VIEW = {
    .size = sizeof(View),
    .ending_ticks = ENDING_TICKS,
    .atlases = view_atlases,
    .open = view_open,
    .control = view_control,
    .update = view_update,
    .draw = view_draw,
    .busy = view_busy,
};
