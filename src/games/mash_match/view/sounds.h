/* Which cue each event gets, and which music plays. */
#pragma once

#include "audio/sound.h"
#include "games/mash_match/rules/rules.h"

void mash_sounds_update(Sound *sound, const MashPlay *play, const GameEvents *events);
void mash_music_update(Sound *sound, const MashState *state);
