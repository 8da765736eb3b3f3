/* Toppings, the truffle and power-ups, in units of the field. */
#pragma once

#include "games/fry_dodger/rules/state.h"
#include "gfx/canvas.h"

Color fry_pickup_color(FryPickupKind kind);

void fry_draw_pickup(Canvas *canvas, const FryPickup *pickup, float blend);
