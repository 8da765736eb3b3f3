/* From a finger, a mouse or the stick to a command. */
#pragma once

#include "game/view.h"

/* Declares the widget `field`, which takes any finger that no earlier widget has. */
GameCommand fry_steer(const Scene *scene);
