/* The inside of a Ui, shared by widgets.c, widget_focus.c and widget_draw.c. */
#pragma once

#include "ui/widgets.h"

enum { NO_CONTACT = -1, WIDGET_PULSE_TICKS = 14, SLIDE_TICKS = 12 };

typedef struct {
    WidgetReport report;
    const ButtonSkin *skin;
    bool preferred, self_dimming, beckons, turned, is_area, steers;
    const Ui *owner; /* If it is only listed here; then it is that one's widget `index`. */
    int index;
} Declared;

/* The finger that a widget has taken. */
typedef struct {
    int contact;
    char id[WIDGET_ID_SIZE];
    bool steers;
    bool inside; /* It is still over the widget. */
} Grip;

/* The bounce of the widget that last acted, or the shake of one that refused. */
typedef struct {
    char id[WIDGET_ID_SIZE];
    int ticks_left;
    bool refused;
} Pulse;

typedef struct {
    Rect area;
    Vec2 way;
    int ticks_left;
} Slide;

typedef struct {
    bool wanted;
    Rect from;
    Direction direction;
} FocusMove;

struct Ui {
    Sound *sound;
    InputFrame input;
    Declared widgets[UI_MAX_WIDGETS];
    int count;
    char focus[WIDGET_ID_SIZE];
    bool focus_is_fresh; /* Set this tick, perhaps to a widget that the next one declares. */
    FocusMove focus_move;
    Rect ring; /* On its way to the focused widget; of no size while it is hidden. */
    Grip grip;
    Pulse pulse;
    Slide slide;
    bool confirm_unused, back_unused;
    uint32_t ticks;
};

const Declared *ui_find(const Ui *ui, const char *id);
Direction ui_stick_step(const Ui *ui);

/* Moves the focus ring a tick's worth towards the focus. */
void ui_glide_ring(Ui *ui);

/* Applies the stick to the focus, and gives the focus a home if its widget has gone. */
void ui_settle_focus(Ui *ui);
