/* Paints draw lists with SDL's GLES2 renderer, keeping the GPU's copies of their pages. */
#pragma once

#include <SDL.h>

#include "gfx/gpu/batcher.h"

typedef struct {
    SDL_Renderer *renderer;
    Batcher *batcher;
    int texture_count;
    struct {
        uint32_t page_id;
        SDL_Texture *texture;
    } textures[DRAW_LIST_MAX_PAGES];
} GpuPainter;

/* Close it whether or not it opened. */
bool gpu_painter_open(GpuPainter *painter, SDL_Window *window, Error *error);
void gpu_painter_close(GpuPainter *painter);

/* What OpenGL says it is running on. */
const char *gpu_painter_hardware(void);

/* Leaves the picture for the caller to present or read. */
bool gpu_painter_paint(GpuPainter *painter, const DrawList *list, Error *error);
