#include <string.h>

#include "base/memory.h"
#include "platform/display/gpu_painter.h"
#include "platform/display/output.h"
#include "platform/display/window.h"

typedef struct {
    Output output;
    SDL_Window *window;
    GpuPainter painter;
    int drm_fd; /* -1 on a desktop */
    uint32_t connector_id;
    bool mode_is_set, flipping;
} GpuOutput;

static bool present(Output *output, const DrawList *list, bool whole, Error *error)
{
    (void)whole;
    GpuOutput *gpu = (GpuOutput *)output;
    if (!gpu_painter_paint(&gpu->painter, list, error))
        return false;
    SDL_RenderPresent(gpu->painter.renderer);
    draw_list_release_art(list);
    /* SDL shows its first frame by setting the mode, which sends no event. */
    gpu->flipping = gpu->drm_fd >= 0 && gpu->mode_is_set;
    gpu->mode_is_set = true;
    return true;
}

/* SDL would wait for a flip only when given the next frame, and so show input a frame late. It
 * also keeps quiet about flips that fail. Watching its descriptor mends both. */
static bool await_frame(Output *output)
{
    GpuOutput *gpu = (GpuOutput *)output;
    bool arrived = !gpu->flipping || card_await_flip(gpu->drm_fd);
    gpu->flipping = false;
    return arrived;
}

static void measure(Output *output)
{
    const GpuOutput *gpu = (GpuOutput *)output;
    SDL_GetRendererOutputSize(gpu->painter.renderer, &output->width, &output->height);
    SDL_DisplayMode mode;
    if (gpu->drm_fd < 0 &&
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(gpu->window), &mode) == 0)
        output->refresh_hz = mode.refresh_rate;
}

static void set_power(Output *output, bool on)
{
    const GpuOutput *gpu = (GpuOutput *)output;
    if (gpu->drm_fd >= 0)
        card_set_power(gpu->drm_fd, gpu->connector_id, on);
}

static void close_output(Output *output)
{
    GpuOutput *gpu = (GpuOutput *)output;
    gpu_painter_close(&gpu->painter);
    window_close(gpu->window);
    free(gpu);
}

static bool open_painter(GpuOutput *gpu, Error *error)
{
    if (!gpu_painter_open(&gpu->painter, gpu->window, error))
        return false;
    const char *name = gpu_painter_hardware();
    gpu->output.emulated = strstr(name, "llvmpipe") || strstr(name, "softpipe");
    gpu->output.description = label_format("%s opengles2 on %s", SDL_GetCurrentVideoDriver(), name);
    return true;
}

static SDL_Window *open_console(GpuOutput *gpu, const Connector *connector, DisplayMode mode,
                                WindowKind kind, Error *error)
{
    Card card;
    if (!card_open(&card, connector, mode, error))
        return NULL;
    card_close(&card);
    gpu->connector_id = card.connector_id;
    gpu->output.refresh_hz = (int)card.mode.vrefresh;
    return window_open_console(connector->card, &card, kind, error);
}

static Output *open_kind(const Connector *connector, DisplayMode mode, WindowKind kind,
                         Error *error)
{
    GpuOutput *gpu = memory_zeroed(sizeof *gpu);
    gpu->output = (Output){.present = present,
                           .await_frame = await_frame,
                           .measure = measure,
                           .set_power = set_power,
                           .close = close_output};
    gpu->window = connector ? open_console(gpu, connector, mode, kind, error)
                            : window_open_desktop(mode, kind, error);
    if (!gpu->window || !open_painter(gpu, error)) {
        close_output(&gpu->output);
        return NULL;
    }
    gpu->drm_fd = window_drm_fd(gpu->window);
    measure(&gpu->output);
    return &gpu->output;
}

Output *output_open_gpu(const Connector *connector, DisplayMode mode, bool smooth, Error *error)
{
    Output *output = smooth ? open_kind(connector, mode, WINDOW_GL_SMOOTH, error) : NULL;
    return output ? output : open_kind(connector, mode, WINDOW_GL, error);
}
