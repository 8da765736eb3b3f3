/* Starts SDL's video and makes its one window. */
#pragma once

#include <SDL.h>

#include "platform/display/card.h"

/* A smooth one is multisampled, for the edges of flat triangles. */
typedef enum { WINDOW_PLAIN, WINDOW_GL, WINDOW_GL_SMOOTH } WindowKind;

/* A resizable window of that size, or of a usual size if it is zero. */
SDL_Window *window_open_desktop(DisplayMode mode, WindowKind kind, Error *error);

/* The whole of a display. `card` describes it, and must be closed by now for SDL to be master. */
SDL_Window *window_open_console(int card_number, const Card *card, WindowKind kind, Error *error);

/* One that nobody sees, which needs neither a GPU nor a window system. */
SDL_Window *window_open_offscreen(int width, int height, Error *error);

/* SDL's descriptor for the card, or -1 on a desktop. */
int window_drm_fd(SDL_Window *window);

/* Also ends SDL's video, which looks for displays only when it starts. Takes NULL. */
void window_close(SDL_Window *window);
