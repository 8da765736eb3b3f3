#pragma once

#include <stdint.h>

/* Names a picture: a hash of "owner/atlas/name". The build generates them as ART_<ATLAS>_<NAME>
 * in "art/<owner>.h". Zero, or a sprite that is not loaded, draws nothing. */
typedef uint32_t SpriteId;

#define SPRITE_NONE 0U
