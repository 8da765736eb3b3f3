/* Runs one screen at a time: fades between places, pops up dialogs, and has their art loaded. */
#pragma once

#include "cabinet/stage/screen.h"
#include "gfx/art_cache.h"

/* Set the first four fields and zero the rest; then cut to a first screen. */
typedef struct {
    const Screen *const *screens; /* Ends with NULL. */
    ArtCache *art;
    AttractLoop *attract;
    Service *service;

    const Screen *screen;
    void *own;
    int32_t ticks;
    const Screen *next;              /* While fading out. */
    int darkness;                    /* In ticks of fade. */
    bool curtained;                  /* The curtain takes the place of the fade. */
    bool interrupted;                /* The screen is held beneath a question. */
    uint64_t needed_art, wanted_art; /* Hashes: without and with what may arrive late. */
    bool loading;
} Director;

/* Fades out and opens that screen; a dialog of the same place opens at once. */
void director_go(Director *director, Stage *stage, ScreenId id);

/* Starts to load the art of a screen that is likely to be the first. It must list its art without
 * memory of its own. */
void director_expect(const Director *director, Stage *stage, ScreenId first);

/* Opens `next` at once. */
void director_cut(Director *director, Stage *stage, ScreenId next);

void director_close(Director *director, const Stage *stage);

void director_tick(Director *director, Stage *stage, const InputFrame *input);

/* In place of a tick, while a question lies over the screen. */
void director_hold(Director *director, Stage *stage);

void director_draw(const Director *director, Stage stage, Canvas *canvas);
void director_draw_fade(const Director *director, const Stage *stage, Canvas *canvas);

/* The screen that is showing, or the one on its way. */
const Screen *director_destination(const Director *director);

bool director_takes_input(const Director *director);
const char *director_screen_name(const Director *director, const Stage *stage);

/* The game on screen, if any. */
const Host *director_host(const Director *director, const Stage *stage);

/* Whose widgets take input. */
const Ui *director_ui(const Director *director, const Stage *stage);
