/* The host's part that is particular to a match: who has which input, and the calls of a MatchView
 * that are made for each seat. */
#pragma once

#include "game/match_view.h"
#include "game/run.h"

typedef struct {
    MatchScene scene;
    const MatchView *kind;
    bool table, two_sticks;
    bool sticks_used[MATCH_SEATS];
    bool in_turns, against_bot;
    int turn;           /* The seat that was last awaited. */
    int32_t turn_ticks; /* Since that changed. */
    bool methods_known;
    InputMethod methods[MATCH_SEATS];
    int32_t idle_ticks[MATCH_SEATS];
    Vec2 last_at[INPUT_MAX_CONTACTS], last_mouse;
    bool may_pause;
} Seats;

/* Readies it for the match that `run` now holds. */
void seats_open(Seats *seats, const Run *run);

/* Call it whenever the screen or the run may have changed. */
void seats_follow(Seats *seats, const Run *run, Rect screen);

/* Shares out the input, and asks the view for each seat's command. The scene's own Ui gets `pause`,
 * and a list of the seats' widgets. */
HostRequest seats_control(Seats *seats, void *view, const Scene *scene, const InputFrame *input,
                          const ButtonSkin *usual_skin, GameCommand commands[MATCH_SEATS]);

/* The sides, and what lies over them. */
void seats_draw(const Seats *seats, const void *view, const Scene *scene, Canvas *canvas);
void seats_draw_widgets(const Seats *seats, Canvas *canvas);
