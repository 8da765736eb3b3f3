/* The cues and the tune of the play screen. */
#pragma once

#include "game/view.h"

void merge_play_sounds(const Scene *scene, const GameEvents *events);
