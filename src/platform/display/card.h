/* One connector of an open DRM card. */
#pragma once

#include <xf86drmMode.h>

#include "base/error.h"
#include "config/settings.h"
#include "platform/display/connectors.h"

typedef struct {
    int fd;
    uint32_t connector_id, crtc_id;
    int index; /* among the card's connected connectors, which is how SDL numbers displays */
    drmModeModeInfo mode;
} Card;

/* Opens it as its master, and picks the wanted mode or, failing that, the display's own. */
bool card_open(Card *card, const Connector *connector, DisplayMode wanted, Error *error);
void card_close(Card *card);

/* `fd` may be another descriptor of the same card, such as SDL's. */
void card_set_power(int fd, uint32_t connector_id, bool on);

/* Waits for a page flip's event to arrive, and leaves it unread. False if none comes in time. */
bool card_await_flip(int fd);
