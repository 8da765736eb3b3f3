/* How a match is seen and controlled. The host cuts the screen into two sides with a strip between
 * them: left and right in landscape, bottom and top in portrait.
 *
 * A side has coordinates of its own. They are the screen's, unless it is turned to face the far end
 * of a table: then they are the screen's turned about its centre, so that both sides are laid out
 * in the bottom half, with the strip above them. */
#pragma once

#include "game/rules/match.h"
#include "game/theme.h"
#include "game/view.h"

typedef struct {
    Rect rect;          /* In its own coordinates. */
    Direction to_rival; /* The edge of `rect` that the strip lies on. */
    bool turned;
    bool is_bot;       /* Nobody sits there, so it needs no prompts. */
    const char *name;  /* "Player 1", or the bot's. */
    const char *wins;  /* "Player 1 wins!" */
    const char *to_go; /* "Player 1's turn" */
    /* It has the touches that began on this half of the screen, and this seat's stick as the
     * ordinary buttons. In a match of turns it also has a lone stick, and touches that begin on the
     * strip, until its turn ends. Someone who plays a bot has every touch. */
    Ui *ui;
} MatchSide;

/* A Scene's `match`. */
struct MatchScene {
    MatchSide sides[MATCH_SEATS];
    Rect screen, strip;     /* In the screen's coordinates. */
    MatchStanding standing; /* After a forfeit this has a winner, though the state has none. */
    bool forfeited;
    float since_end; /* Ticks since the match ended, with `blend`; negative until it has. */
};

/* Sets the rects, and which way the sides face. */
void match_lay_out(MatchScene *match, Rect screen, float strip, bool table);

/* The seat whose half of the screen holds that point of it. */
int side_at(const MatchScene *match, Vec2 point);

/* Puts the frame's touches into that side's coordinates. */
void side_turn_touches(const MatchScene *match, int seat, InputFrame *input);

/* From a side's coordinates to the screen's, or back: it is the same turn. */
Vec2 side_point(const MatchScene *match, int seat, Vec2 point);
Rect side_rect(const MatchScene *match, int seat, Rect rect);

/* Pushes the canvas from the screen's coordinates into a side's, or back. End with canvas_pop(). */
void side_push(const MatchScene *match, int seat, Canvas *canvas);

/* The host draws `base.draw`, each side, `draw_over`, and then the skinned widgets. A call that
 * names a seat has that side's rect as the scene's `screen`, and its Ui as the scene's `ui`. */
struct MatchView {
    /* All but `control`. It sees the whole screen, and its `draw` is what lies beneath the sides.
     * `ending_ticks` is the moment for the win, which follows a forfeit too. */
    GameView base;
    /* How thick the strip is: from 0, to enough for a board that both play on. */
    float (*strip)(Rect screen);
    /* Where the host puts `pause`, in the screen's coordinates. Start pauses too. */
    Rect (*pause_place)(const Scene *scene);
    const ButtonSkin *pause_skin; /* NULL for the theme's secondary. */
    /* For a shared board: both seats' widgets and touches are in the screen's coordinates, and on a
     * turned side the stick is turned instead. */
    bool widgets_upright;

    /* Called for each seat at each tick, in turn or not. It may declare up to 47 widgets, which
     * scripts know as `p1-ID` and `p2-ID`. A bot's seat gets no input. */
    GameCommand (*control)(void *view, const Scene *scene, int seat);
    /* The canvas is in the side's coordinates, and is not clipped. */
    void (*draw_side)(const void *view, const Scene *scene, int seat, Canvas *canvas);
    /* Optional: what lies over both sides. */
    void (*draw_over)(const void *view, const Scene *scene, Canvas *canvas);

    const HelpPanel *help; /* HELP_PANELS of them, from the same atlases as the theme. */
};
