/* The linker sends the program's calls of SDL here (see bench.mk), and Mesa's of drmIoctl(). */
#include "gpu_meter.h"

#include <SDL.h>
#include <sys/ioctl.h>
#include <xf86drm.h>

#include "base/strings.h"

/* Both drivers make a buffer from this, each under its own number. */
typedef struct {
    uint32_t size, flags, handle, other;
} NewBuffer;

#define VC4_CREATE DRM_IOWR(DRM_COMMAND_BASE + 3, NewBuffer)
#define V3D_CREATE DRM_IOWR(DRM_COMMAND_BASE + 2, NewBuffer)

enum { MOST_HANDLES = 1 << 16 };

static GpuReading reading;
static uint32_t sizes[MOST_HANDLES];

GpuReading gpu_meter_read(void)
{
    GpuReading taken = reading;
    reading = (GpuReading){.video_bytes = taken.video_bytes};
    return taken;
}

static void set_size(uint32_t handle, uint32_t size)
{
    REQUIRE(handle < MOST_HANDLES);
    reading.video_bytes += (int64_t)size - sizes[handle];
    sizes[handle] = size;
}

int drmIoctl(int fd, unsigned long request, void *arg)
{
    const char *driver = getenv("MESA_LOADER_DRIVER_OVERRIDE");
    int result = ioctl(fd, request, arg);
    if (result != 0 || !driver)
        return result;
    if (request == (string_equal(driver, "vc4") ? VC4_CREATE : V3D_CREATE))
        set_size(((NewBuffer *)arg)->handle, ((NewBuffer *)arg)->size);
    else if (request == DRM_IOCTL_GEM_CLOSE)
        set_size(((struct drm_gem_close *)arg)->handle, 0);
    return result;
}

#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name
WRAPPED(SDL_UpdateTexture);
WRAPPED(SDL_RenderCopy);
WRAPPED(SDL_RenderGeometryRaw);

int __wrap_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                             int pitch)
{
    Uint32 format = 0;
    SDL_Rect all = {0};
    SDL_QueryTexture(texture, &format, NULL, &all.w, &all.h);
    all = area ? *area : all;
    reading.bytes_uploaded += (int64_t)all.w * all.h * SDL_BYTESPERPIXEL(format);
    return __real_SDL_UpdateTexture(texture, area, pixels, pitch);
}

int __wrap_SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                          const SDL_Rect *to)
{
    reading.draw_calls++;
    return __real_SDL_RenderCopy(renderer, texture, from, to);
}

int __wrap_SDL_RenderGeometryRaw(SDL_Renderer *renderer, SDL_Texture *texture, const float *xy,
                                 int xy_stride, const SDL_Color *color, int color_stride,
                                 const float *uv, int uv_stride, int vertex_count,
                                 const void *indices, int index_count, int index_size)
{
    reading.draw_calls++;
    reading.bytes_uploaded += (int64_t)(indices ? index_count : vertex_count) * sizeof(SDL_Vertex);
    return __real_SDL_RenderGeometryRaw(renderer, texture, xy, xy_stride, color, color_stride, uv,
                                        uv_stride, vertex_count, indices, index_count, index_size);
}
