#include "platform/display/card.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/log.h"
#include "platform/monotonic.h"

/* Many frames at any refresh rate, so that only a flip that is not coming runs out of time. */
#define FLIP_TIMEOUT_US (MICROS_PER_SECOND / 4)

static bool is_named(const drmModeConnector *connector, const char *name)
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    return string_equal(
        label_format("%s-%u", type ? type : "Unknown", connector->connector_type_id).text, name);
}

static drmModeModeInfo choose_mode(const drmModeConnector *connector, DisplayMode wanted)
{
    const drmModeModeInfo *own = connector->modes;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (mode->hdisplay == wanted.width && mode->vdisplay == wanted.height &&
            (!wanted.refresh || mode->vrefresh == (uint32_t)wanted.refresh))
            return *mode;
        if (mode->type & DRM_MODE_TYPE_PREFERRED && !(own->type & DRM_MODE_TYPE_PREFERRED))
            own = mode;
    }
    if (wanted.width)
        log_warning("the display has no such mode as [display] mode names; using %s", own->name);
    return *own;
}

/* The one that drives it already, else the first that could. */
static uint32_t choose_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
    drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoder_id);
    uint32_t crtc = encoder ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
    for (int i = 0; !crtc && i < resources->count_crtcs; i++)
        if (possible & 1U << i)
            crtc = resources->crtcs[i];
    return crtc;
}

static bool find_connector(Card *card, const char *name, DisplayMode wanted)
{
    drmModeRes *resources = drmModeGetResources(card->fd);
    for (int i = 0; resources && !card->crtc_id && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        if (connector && connector->count_modes > 0 && is_named(connector, name)) {
            card->connector_id = connector->connector_id;
            card->crtc_id = choose_crtc(card->fd, resources, connector);
            card->mode = choose_mode(connector, wanted);
        } else if (connector && connector->count_modes > 0) {
            card->index += connector->connection == DRM_MODE_CONNECTED;
        }
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    return card->crtc_id != 0;
}

bool card_open(Card *card, const Connector *connector, DisplayMode wanted, Error *error)
{
    Label path = label_format("/dev/dri/card%d", connector->card);
    *card = (Card){.fd = open(path.text, O_RDWR | O_CLOEXEC)};
    if (card->fd < 0)
        return error_set(error, "cannot open %s: %s", path.text, strerror(errno));
    if (!drmIsMaster(card->fd))
        error_set(error, "another program, such as a desktop or a splash screen, holds %s",
                  path.text);
    else if (!find_connector(card, connector->name.text, wanted))
        error_set(error, "%s offers no mode", connector->name.text);
    else
        return true;
    card_close(card);
    return false;
}

void card_close(Card *card)
{
    close(card->fd);
    card->fd = -1;
}

void card_set_power(int fd, uint32_t connector_id, bool on)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
    for (int i = 0; connector && i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, connector->props[i]);
        if (property && string_equal(property->name, "DPMS") &&
            drmModeConnectorSetProperty(fd, connector_id, property->prop_id,
                                        on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF) != 0)
            log_warning("cannot turn the display %s: %s", on ? "on" : "off", strerror(errno));
        drmModeFreeProperty(property);
    }
    drmModeFreeConnector(connector);
}

bool card_await_flip(int fd)
{
    return monotonic_sleep_until(monotonic_us() + FLIP_TIMEOUT_US, &fd, 1);
}
