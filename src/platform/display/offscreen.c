#include "platform/display/offscreen.h"

#include "platform/display/gpu_painter.h"
#include "platform/display/window.h"

static bool read_back(const GpuPainter *painter, Image *image, Error *error)
{
    return SDL_RenderReadPixels(painter->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                                image->width * (int)sizeof *image->pixels) == 0 ||
           error_set(error, "SDL: %s", SDL_GetError());
}

bool offscreen_write_png(const DrawList *list, const char *path, Error *error)
{
    SDL_Window *window = window_open_offscreen(list->width, list->height, error);
    if (!window)
        return false;
    GpuPainter painter;
    Image image = image_create(list->width, list->height);
    bool written = gpu_painter_open(&painter, window, error) &&
                   gpu_painter_paint(&painter, list, error) && read_back(&painter, &image, error) &&
                   image_write_png(&image, path, error);
    image_destroy(&image);
    gpu_painter_close(&painter);
    window_close(window);
    return written;
}
