/* Tapping and holding, which work before the panel and the buttons have been set up. */
#pragma once

#include "cabinet/service/wizard/step.h"

typedef struct {
    bool pressing;
    int32_t held_ticks;
} Press;

/* Any finger, or any switch but a coin's. Returns whether one has just been let go. */
bool press_follow(Press *press, const MachineReport *machine);
bool press_is_held(const Press *press);

/* A bar in the button's place, which fills as it is held. */
void press_draw(const Press *press, const WizardLayout *layout, Canvas *canvas);
