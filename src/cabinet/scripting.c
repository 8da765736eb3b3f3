/* Looking into a cabinet and steering it, for scripts, tests and `replay --watch`. */
#include "cabinet/cabinet_private.h"
#include "cabinet/stage/state_line.h"
#include "cabinet/visit/bots.h"

static const Ui *present_ui(const Cabinet *cabinet)
{
    return idle_is_asking(&cabinet->idle) ? cabinet->idle_ui
                                          : director_ui(&cabinet->director, &cabinet->stage);
}

CabinetStatus cabinet_status(const Cabinet *cabinet)
{
    const Director *director = &cabinet->director;
    CabinetStatus status = {.screen = director_screen_name(director, &cabinet->stage),
                            .takes_input = director_takes_input(director)};
    status.settled = status.takes_input && (director->screen->id != SCREEN_PLAY ||
                                            host_is_ready(visit_play(cabinet->visit)->host));
    if (idle_is_asking(&cabinet->idle))
        status.screen = "still_there";
    return status;
}

const WidgetReport *cabinet_widget(const Cabinet *cabinet, const char *id)
{
    const Ui *ui = present_ui(cabinet);
    for (int i = 0; i < ui_widget_count(ui); i++) {
        if (string_equal(ui_widget(ui, i)->id, id))
            return ui_widget(ui, i);
    }
    return NULL;
}

static const Game *game_on_screen(const Cabinet *cabinet)
{
    const Screen *screen = cabinet->director.screen;
    if (shows_one_game(screen))
        return &cabinet->lineup.games[attract_game(&cabinet->stage)];
    bool chosen = screen->place == PLACE_LOBBY || screen->place == PLACE_GAME;
    return chosen ? visit_game(cabinet->visit) : NULL;
}

char *cabinet_state_line(const Cabinet *cabinet, const Canvas *canvas, const Viewport *viewport,
                         bool input_pending)
{
    CabinetStatus status = cabinet_status(cabinet);
    Faults faults = faults_shown(&cabinet->service, &cabinet->stage);
    StateFacts facts = {.screen = status.screen,
                        .tick = cabinet->ticks,
                        .settled = status.settled && !input_pending,
                        .purse = till_shown(&cabinet->records->till),
                        .outputs = cabinet->service.request.outputs,
                        .faults = &faults,
                        .game = game_on_screen(cabinet),
                        .host = director_host(&cabinet->director, &cabinet->stage),
                        .ui = present_ui(cabinet)};
    return state_line(&facts, canvas_report(canvas), viewport);
}

static void cut_to_play(Cabinet *cabinet)
{
    cabinet->idle = (IdleWatch){0};
    cabinet->open_until_us = cabinet->machine.now_us;
    director_cut(&cabinet->director, &cabinet->stage, SCREEN_PLAY);
}

bool cabinet_practise(Cabinet *cabinet, const char *game_id, int level, Error *error)
{
    int game = lineup_find(&cabinet->lineup, game_id, error);
    if (game == NO_GAME ||
        !visit_practise(cabinet->visit, PLAY_SCRIPTED, game, level, cabinet->stage.screen, error))
        return false;
    cut_to_play(cabinet);
    return true;
}

bool cabinet_practise_match(Cabinet *cabinet, const char *game_id, Error *error)
{
    int game = lineup_find(&cabinet->lineup, game_id, error);
    if (game == NO_GAME)
        return false;
    const Game *chosen = &cabinet->lineup.games[game];
    if (!chosen->definition->match_view)
        return error_set(error, "%s is for one player", chosen->core->name);
    if (!visit_practise_match(cabinet->visit, game, OPPONENT_PERSON, cabinet->stage.screen, error))
        return false;
    cut_to_play(cabinet);
    return true;
}

bool cabinet_use_bots(Cabinet *cabinet, const char *first, const char *second, Error *error)
{
    return bots_take_seats(cabinet->visit, first, second, error);
}

bool cabinet_use_bot(Cabinet *cabinet, const char *skill, Error *error)
{
    return bots_take_play(cabinet->visit, skill, cabinet->director.screen->id == SCREEN_PLAY,
                          error);
}

bool cabinet_watch(Cabinet *cabinet, const Replay *replay, Error *error)
{
    int game = lineup_find(&cabinet->lineup, replay->game_id, error);
    if (game == NO_GAME || !visit_watch(cabinet->visit, game, replay, cabinet->stage.screen, error))
        return false;
    cut_to_play(cabinet);
    return true;
}

bool cabinet_is_watching(const Cabinet *cabinet)
{
    const Visit *visit = cabinet->visit;
    return visit_play(visit)->host && (visit_play(visit)->state == PLAY_RUNNING ||
                                       cabinet->director.screen->id == SCREEN_PLAY);
}
