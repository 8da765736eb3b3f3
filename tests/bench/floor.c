/* The least that a frame can cost through SDL's GLES2 renderer: clearing the window. */
#include <SDL.h>
#include <stdio.h>

enum { FRAMES_A_REPORT = 10 };

static int side(const char *variable)
{
    const char *value = SDL_getenv(variable);
    return value ? SDL_atoi(value) : 0;
}

int main(void)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengles2");
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(side("BENCH_WIDTH"), side("BENCH_HEIGHT"), 0, &window,
                                    &renderer) != 0) {
        fprintf(stderr, "SDL: %s\n", SDL_GetError());
        return 1;
    }
    for (int frame = 1; !SDL_QuitRequested(); frame++) {
        SDL_SetRenderDrawColor(renderer, (Uint8)frame, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        if (frame == 1)
            fputs("first frame\n", stderr);
        if (frame % FRAMES_A_REPORT == 0)
            fprintf(stderr, "frames %d\n", frame);
    }
    SDL_Quit();
    return 0;
}
