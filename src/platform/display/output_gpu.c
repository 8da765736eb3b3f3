#include <string.h>

#include "base/memory.h"
#include "gfx/batcher.h"
#include "platform/display/output.h"
#include "platform/display/textures.h"
#include "platform/display/window.h"

enum { GL_RENDERER_NAME = 0x1F01 };

typedef struct {
    Output output;
    SDL_Window *window;
    SDL_Renderer *renderer;
    Batcher *batcher;
    Textures textures;
    int drm_fd; /* -1 on a desktop */
    uint32_t connector_id;
    bool mode_is_set, flipping;
} GpuOutput;

static bool draw_batch(const GpuOutput *gpu, const Batch *batch)
{
    const Vertex *first = batch->vertices;
    const int stride = sizeof *first;
    return SDL_RenderGeometryRaw(gpu->renderer, textures_find(&gpu->textures, batch->page),
                                 &first->x, stride, (const SDL_Color *)&first->red, stride,
                                 &first->u, stride, batch->vertex_count, NULL, 0, 0) == 0;
}

static bool present(Output *output, const DrawList *list, bool whole, Error *error)
{
    (void)whole;
    GpuOutput *gpu = (GpuOutput *)output;
    if (!textures_update(&gpu->textures, gpu->renderer, list))
        return error_set(error, "cannot load a texture: %s", SDL_GetError());
    SDL_SetRenderDrawColor(gpu->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(gpu->renderer);
    Batches batches = batcher_build(gpu->batcher, list);
    for (int i = 0; i < batches.count; i++)
        if (!draw_batch(gpu, &batches.batches[i]))
            return error_set(error, "cannot draw: %s", SDL_GetError());
    SDL_RenderPresent(gpu->renderer);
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
    SDL_GetRendererOutputSize(gpu->renderer, &output->width, &output->height);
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
    if (gpu->renderer)
        SDL_DestroyRenderer(gpu->renderer);
    window_close(gpu->window);
    batcher_destroy(gpu->batcher);
    free(gpu);
}

static const char *gl_renderer_name(void)
{
    const char *(*get_string)(unsigned) =
        (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name ? name : "an unnamed GPU";
}

static bool create_renderer(GpuOutput *gpu, bool hardware_only, Error *error)
{
    /* Without vsync SDL flips asynchronously, which garbles some panels. */
    gpu->renderer = SDL_CreateRenderer(gpu->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!gpu->renderer || SDL_GetRendererInfo(gpu->renderer, &info) != 0)
        return error_set(error, "SDL: %s", SDL_GetError());
    if (!string_equal(info.name, "opengles2"))
        return error_set(error, "no OpenGL ES 2: install libegl1, libgles2 and libgl1-mesa-dri");
    const char *name = gl_renderer_name();
    if (hardware_only && (strstr(name, "llvmpipe") || strstr(name, "softpipe")))
        return error_set(error, "OpenGL is only emulated");
    gpu->output.description =
        label_format("%s %s on %s", SDL_GetCurrentVideoDriver(), info.name, name);
    return true;
}

static SDL_Window *open_console(GpuOutput *gpu, const Connector *connector, DisplayMode mode,
                                Error *error)
{
    Card card;
    if (!card_open(&card, connector, mode, error))
        return NULL;
    card_close(&card);
    gpu->connector_id = card.connector_id;
    gpu->output.refresh_hz = (int)card.mode.vrefresh;
    return window_open_console(connector->card, &card, error);
}

Output *output_open_gpu(const Connector *connector, DisplayMode mode, bool hardware_only,
                        Error *error)
{
    GpuOutput *gpu = memory_zeroed(sizeof *gpu);
    gpu->output = (Output){.present = present,
                           .await_frame = await_frame,
                           .measure = measure,
                           .set_power = set_power,
                           .close = close_output};
    gpu->batcher = batcher_create();
    WindowKind kind = hardware_only ? WINDOW_GL_SMOOTH : WINDOW_GL;
    gpu->window = connector ? open_console(gpu, connector, mode, error)
                            : window_open_desktop(mode, kind, error);
    if (!gpu->window || !create_renderer(gpu, hardware_only, error)) {
        close_output(&gpu->output);
        return NULL;
    }
    gpu->drm_fd = window_drm_fd(gpu->window);
    measure(&gpu->output);
    return &gpu->output;
}
