#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

#include "base/memory.h"
#include "gfx/cpu/screen_buffer.h"
#include "platform/display/card.h"
#include "platform/display/output.h"

enum { BUFFERS = 2, COLOR_DEPTH = 24, BITS_PER_PIXEL = 32 };

typedef struct {
    uint32_t id;
    size_t size;
    ScreenBuffer screen;
} Buffer;

typedef struct {
    Output output;
    Card card;
    Painter *painter;
    Buffer buffers[BUFFERS];
    int back;
    bool mode_is_set, flipping;
} DumbOutput;

/* Closing the card frees the buffer, once it is unmapped. */
static bool create_buffer(const Card *card, Buffer *buffer)
{
    struct drm_mode_create_dumb made = {
        .width = card->mode.hdisplay, .height = card->mode.vdisplay, .bpp = BITS_PER_PIXEL};
    if (drmIoctl(card->fd, DRM_IOCTL_MODE_CREATE_DUMB, &made) != 0)
        return false;
    struct drm_mode_map_dumb mapping = {.handle = made.handle};
    if (drmIoctl(card->fd, DRM_IOCTL_MODE_MAP_DUMB, &mapping) != 0 ||
        drmModeAddFB(card->fd, made.width, made.height, COLOR_DEPTH, BITS_PER_PIXEL, made.pitch,
                     made.handle, &buffer->id) != 0)
        return false;
    void *bytes = mmap(NULL, (size_t)made.size, PROT_READ | PROT_WRITE, MAP_SHARED, card->fd,
                       (off_t)mapping.offset);
    if (bytes == MAP_FAILED)
        return false;
    buffer->size = (size_t)made.size;
    buffer->screen.image = (Image){(int)(made.pitch / sizeof(uint32_t)), (int)made.height, bytes};
    return true;
}

static bool await_frame(Output *output)
{
    DumbOutput *dumb = (DumbOutput *)output;
    if (dumb->flipping && card_await_flip(&dumb->card)) {
        drmHandleEvent(dumb->card.fd, &(drmEventContext){.version = DRM_EVENT_CONTEXT_VERSION});
        dumb->flipping = false;
    }
    return !dumb->flipping;
}

static bool show_back_buffer(DumbOutput *dumb)
{
    Card *card = &dumb->card;
    uint32_t id = dumb->buffers[dumb->back].id;
    if (dumb->mode_is_set) {
        dumb->flipping =
            drmModePageFlip(card->fd, card->crtc_id, id, DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
        return dumb->flipping;
    }
    drmModeSetCursor(card->fd, card->crtc_id, 0, 0, 0);
    dumb->mode_is_set = card_set_mode(card, id);
    return dumb->mode_is_set;
}

static bool present(Output *output, const DrawList *list, bool whole, Error *error)
{
    DumbOutput *dumb = (DumbOutput *)output;
    REQUIRE(list->width == output->width && list->height == output->height);
    const Damage *damage = painter_paint(dumb->painter, list);
    const Image *image = painter_image(dumb->painter);
    for (int i = 0; i < BUFFERS; i++) {
        dumb->buffers[i].screen.current &= !whole;
        screen_buffer_note(&dumb->buffers[i].screen, image, damage);
    }
    if (!whole && damage->count == 0)
        return true;

    screen_buffer_update(&dumb->buffers[dumb->back].screen, image);
    if (!show_back_buffer(dumb))
        return error_set(error, "cannot show a frame: %s", strerror(errno));
    dumb->back = (dumb->back + 1) % BUFFERS;
    return true;
}

static void set_power(Output *output, bool on)
{
    card_set_power(&((DumbOutput *)output)->card, on);
}

static void close_output(Output *output)
{
    DumbOutput *dumb = (DumbOutput *)output;
    for (int i = 0; i < BUFFERS; i++)
        if (dumb->buffers[i].screen.image.pixels)
            munmap(dumb->buffers[i].screen.image.pixels, dumb->buffers[i].size);
    card_close(&dumb->card);
    painter_destroy(dumb->painter);
    free(dumb);
}

Output *output_open_dumb(const Connector *connector, DisplayMode mode, Error *error)
{
    Card card;
    if (!card_open(&card, connector, mode, error))
        return NULL;
    DumbOutput *dumb = memory_zeroed(sizeof *dumb);
    dumb->output = (Output){.width = card.mode.hdisplay,
                            .height = card.mode.vdisplay,
                            .refresh_hz = (int)card.mode.vrefresh,
                            .description = {"DRM dumb buffers on the CPU"},
                            .present = present,
                            .await_frame = await_frame,
                            .set_power = set_power,
                            .close = close_output};
    dumb->card = card;
    dumb->painter = painter_create();
    for (int i = 0; i < BUFFERS; i++) {
        if (!create_buffer(&card, &dumb->buffers[i])) {
            error_set(error, "cannot make a frame buffer: %s", strerror(errno));
            close_output(&dumb->output);
            return NULL;
        }
    }
    return &dumb->output;
}
