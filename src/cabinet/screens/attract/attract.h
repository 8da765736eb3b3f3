/* The attract loop: the title, a demo, standings, scores and the venue's notice, for one game after
 * another. Each of them makes the call to play. */
#pragma once

#include "cabinet/screens/attract/highlight.h"
#include "cabinet/screens/attract/slideshow.h"
#include "cabinet/screens/common.h"

struct AttractLoop {
    int turn;                /* Counts the games shown; the game is this, round those on offer. */
    HighlightSearch *search; /* The last title's, for its demo; or NULL. */
    Slideshow slideshow;
};

/* The game whose turn it is in the attract loop. */
int attract_game(const Stage *stage);

/* Whether this turn's demo is a match, as one in three is. */
bool attract_shows_match(const Stage *stage);

/* Whether the curtain must begin to close, if the screen is to have had that long. */
bool attract_time_is_up(const Stage *stage, int seconds);

/* "Touch to play!", "Insert coin!" or the like. */
const char *call_words(const Stage *stage);

/* A button that fills the box and beckons, with a picture of what to do. */
void call_draw(Canvas *canvas, const Stage *stage, Rect box);

#define BILLBOARD_HEIGHT 96.0f

/* A Screen's `art`, for the hall, the billboard, and the tables that go beneath it. */
void billboard_list_art(const void *own, const Stage *stage, ArtList *list);

/* The top of a screen about one game: its mascot, its logo and the call to play. */
void billboard_draw(Canvas *canvas, const Stage *stage, int game, Rect area);
