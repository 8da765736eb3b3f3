/* The best scores on an order ticket, with the present run climbing among them. */
#pragma once

#include "game/view.h"

#define FRY_TICKET_SIZE vec2(180, 196)

void fry_draw_ticket(const Scene *scene, int32_t score, Canvas *canvas, Rect area);
