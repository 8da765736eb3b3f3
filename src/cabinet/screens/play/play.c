/* The game itself. */
#include "art/cabinet.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/match/warning.h"
#include "lang/tr.h"

typedef struct {
    bool warned;
} Playing;

static ScreenId pause_play(const Stage *stage)
{
    sound_play(stage->sound, "pause");
    if (!visit_is_match(stage->visit))
        return SCREEN_PAUSE;
    visit_pause_match(stage->visit);
    return SCREEN_MATCH_PAUSE;
}

static ScreenId end_play(const Stage *stage)
{
    visit_bank(stage->visit);
    return screen_after_play(stage);
}

static ScreenId after_ending(const Stage *stage)
{
    /* A score is stored before anything is made of it. */
    if (!host_is_done(visit_play(stage->visit)->host) || !visit_is_stored(stage->visit))
        return SCREEN_STAY;
    bool lost = run_phase(run_of(stage)) == GAME_LOST;
    visit_bank(stage->visit);
    PlayKind kind = visit_play(stage->visit)->kind;
    bool one_try =
        kind == PLAY_ENTRY || kind == PLAY_PRACTICE || visit_play(stage->visit)->used_turn;
    return lost && !one_try ? SCREEN_LOST : screen_after_play(stage);
}

static ScreenId tick(void *own, const Stage *stage)
{
    Playing *playing = own;
    Visit *visit = stage->visit;
    bool unseen = stage->machine->display_lost || stage->machine->unfocused;
    if (unseen && visit_play(visit)->state == PLAY_RUNNING)
        return SCREEN_PAUSE;
    if (visit_must_stop(visit, ui_input(stage->ui)))
        return screen_when_time_is_up(stage);
    if (visit_time_is_up(visit) && !playing->warned) {
        toast_show(stage->toast, ART_COMMON_CLOCK,
                   visit_turn_is_up(visit) ? tr("Last minute of your turn")
                                           : tr("Last minute of this credit"));
        playing->warned = true;
    }
    if (visit_is_match(visit))
        visit_forfeit_absentees(visit);
    switch (visit_tick_play(visit, ui_input(stage->ui), stage->screen)) {
    case REQUEST_PAUSE:
        return pause_play(stage);
    case REQUEST_QUIT:
        return end_play(stage);
    case REQUEST_NONE:
        break;
    }
    return after_ending(stage);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    host_draw(visit_play(stage->visit)->host, canvas, stage->blend);
    if (visit_is_match(stage->visit))
        warning_draw(canvas, stage);
}

const Screen play_screen = {.id = SCREEN_PLAY,
                            .name = "play",
                            .place = PLACE_GAME,
                            .patience = PATIENCE_USUAL,
                            .size = sizeof(Playing),
                            .tick = tick,
                            .draw = draw};
