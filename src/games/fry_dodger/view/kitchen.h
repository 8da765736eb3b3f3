/* The backdrops, with their burners and steam. */
#pragma once

#include "games/fry_dodger/view/field.h"

/* The whole screen, for the lobby. */
void fry_draw_kitchen(Canvas *canvas, Rect screen, float seconds);

/* The wall behind the field, scrolled by `distance` units. */
void fry_draw_wall(Canvas *canvas, FryField field, float distance, float seconds);

/* One upright post, as tall as the area or a little more. */
void fry_draw_post(Canvas *canvas, Rect area);

/* Whether any of the kitchen shows round the field. */
bool fry_has_surround(Rect screen, FryField field);

/* The kitchen beside and below the field, and the posts between them. */
void fry_draw_surround(Canvas *canvas, Rect screen, FryField field, float seconds);
