/* Sprite ids, made from paths of the form .../<owner>/art/<atlas>/<name>.svg. */
#pragma once

#include "gfx/sprite_id.h"

SpriteId ids_from_path(const char *path);

/* Writes a header that names these files, unless it is there already. */
void ids_write_header(const char *header, char *const *paths, int count);
