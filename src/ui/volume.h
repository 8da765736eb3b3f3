/* The player's own volume, which can only lower the operator's. Zeroed, it is full. */
#pragma once

#include "ui/widgets.h"

enum { VOLUME_STEPS = 4 };

typedef struct {
    int steps_down; /* VOLUME_STEPS is silence. */
} Volume;

/* Its share of the operator's volume. */
int volume_percent(Volume volume);

/* Declares the widget `volume`, which goes round full, half and off. */
void volume_button(Ui *ui, Volume *volume, Rect rect, const ButtonSkin *skin);
