/* The GPU's copies of a draw list's pages. */
#pragma once

#include <SDL.h>

#include "gfx/draw_list.h"

/* Zero it. The renderer frees the textures when it goes. */
typedef struct {
    int count;
    struct {
        uint32_t page_id;
        SDL_Texture *texture;
    } items[DRAW_LIST_MAX_PAGES];
} Textures;

/* Frees the copies of pages that have gone, and uploads what is new or has changed.
 * On failure SDL_GetError says why. */
bool textures_update(Textures *textures, SDL_Renderer *renderer, const DrawList *list);

/* NULL for a page that was not in the last list. */
SDL_Texture *textures_find(const Textures *textures, const Page *page);
