#include "games/merge_it/view/banner.h"

#include "games/merge_it/rules/play.h"
#include "games/merge_it/view/style.h"
#include "games/merge_it/view/win_card.h"
#include "lang/tr.h"
#include "ui/tween.h"

enum { ENTRANCE_TICKS = 16, EXIT_TICKS = 9, CARD_DELAY = 42, STUCK_DELAY = 14 };

/* How large the phase's banner is: it pops up, and shrinks away as the phase ends. */
static float banner_scale(const MergeState *state, float blend)
{
    float ticks = (float)state->phase_ticks + blend;
    float end = (float)merge_phase_length(state->phase);
    float leaving = 1 - ease_in(tween_progress(ticks, end - EXIT_TICKS, EXIT_TICKS));
    switch (state->phase) {
    case MERGE_OPENING:
    case MERGE_TIME_UP:
        return tween_pop(ticks, 0, ENTRANCE_TICKS) * leaving;
    case MERGE_STUCK:
        return tween_pop(ticks, STUCK_DELAY, ENTRANCE_TICKS) * leaving;
    case MERGE_CHEERING:
        return tween_pop(ticks, CARD_DELAY, ENTRANCE_TICKS);
    case MERGE_FINALE:
        return tween_pop(ticks, CARD_DELAY, ENTRANCE_TICKS) * leaving;
    default:
        return state->phase == MERGE_WON ? 1 : 0;
    }
}

static float card_age(const MergeState *state, float blend)
{
    int32_t before = state->phase == MERGE_WON ? merge_phase_length(MERGE_CHEERING) : 0;
    return (float)(before + state->phase_ticks - CARD_DELAY) + blend;
}

static void draw_task(Canvas *canvas, Vec2 centre, const MergeState *state)
{
    int seconds = merge_seconds_left(state);
    /* Translators: the time allowed, on the line below "Create a 7". */
    Label limit = label_format(tr_n("in %d second", "in %d seconds", seconds), seconds);
    merge_draw_ribbon(canvas, centre, merge_ask_for(state->target).text, limit.text);
}

void merge_draw_banner(Canvas *canvas, const MergeStage *stage, const Scene *scene)
{
    const float too_small = 0.05f;
    const MergeState *state = scene->state;
    float scale = banner_scale(state, scene->blend);
    if (scale < too_small)
        return;
    Vec2 centre = rect_centre(stage->grid);
    canvas_push(canvas);
    canvas_scale(canvas, centre, scale, scale);
    if (state->phase == MERGE_OPENING)
        draw_task(canvas, centre, state);
    else if (state->phase == MERGE_STUCK)
        merge_draw_ribbon(canvas, centre, tr("No pairs!"), tr("Shuffling"));
    else if (state->phase == MERGE_TIME_UP)
        merge_draw_ribbon(canvas, centre, tr("Time's up!"), NULL);
    else
        merge_draw_win_card(canvas, stage, scene, card_age(state, scene->blend));
    canvas_pop(canvas);
}
