/* Widgets that work by touch, mouse and stick.
 *
 * At each tick a screen declares the widgets that exist now, and each declaration returns what the
 * player did with it. The Ui remembers only focus and the finger, by id, so there is nothing to
 * create or destroy. Where two overlap, the one declared first takes the finger. */
#pragma once

#include "audio/sound.h"
#include "gfx/text.h"
#include "ui/input.h"

/* The least width and height of anything that is touched. */
#define MIN_TARGET 44.0f

enum { UI_MAX_WIDGETS = 96, WIDGET_ID_SIZE = 64, WIDGET_LABEL_SIZE = 192 };

typedef struct {
    SpriteId face; /* Nine-sliced, or stretched if `corner` is 0. */
    float corner;
    TextStyle label;
} ButtonSkin;

typedef struct {
    const char *id; /* Stable and public: scripts click it. Copied, like the label. */
    const char *label;
    Rect rect;
    const ButtonSkin *skin; /* Must outlive the screen. NULL if the screen draws it. */
    SpriteId icon;          /* Left of the label, or alone on a face too narrow for both. */
    const char *cue;        /* Played when it acts: NULL for "tap", "" for none. */
    bool disabled;          /* Dimmed, and plainly refuses. */
    bool preferred;         /* Takes the stick's focus when nothing has it. */
    bool repeats;           /* Acts again and again while held, as "+" does. */
    bool self_dimming;      /* The screen draws its own disabled look. */
    bool beckons;           /* Breathes and glints: the one that the player is hoped to press. */
    bool turned;            /* Drawn upside down, for the far end of a table. */
} Widget;

typedef enum {
    DIRECTION_NONE,
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
} Direction;

/* The finger that a widget has. One that is cancelled stops being `held` and is never `lifted`. */
typedef struct {
    bool landed, held, lifted;
    Vec2 at, origin;
    bool travelled;
} Touch;

/* What the player did with an area. */
typedef struct {
    Touch touch;
    bool focused;
    Direction step; /* The stick's repeating push, while focused. */
    bool confirmed; /* A or Start, while focused. */
} AreaInput;

typedef enum {
    AREA_TAPS,   /* A board: a resting palm soon gives way to a new finger. */
    AREA_STEERS, /* A playfield: a still finger is in use. It shows no focus ring either. */
} AreaKind;

typedef struct Ui Ui;

Ui *ui_create(Sound *sound);
void ui_destroy(Ui *ui);

/* Forgets everything, for a new screen. */
void ui_reset(Ui *ui);

/* The screen's owner brackets each tick's declarations with these. */
void ui_begin(Ui *ui, const InputFrame *input);
void ui_end(Ui *ui);

/* Before any declaration: for this tick, the stick and buttons do nothing. */
void ui_ignore_buttons(Ui *ui);

/* Returns true when it is tapped, or A is pressed on it. */
bool ui_button(Ui *ui, Widget widget);

/* A surface that reads the finger and the stick itself, and draws its own cursor. It keeps the
 * focus until it calls ui_move_focus(). */
AreaInput ui_area(Ui *ui, Widget widget, AreaKind kind);

/* The finger on a widget declared this tick, for dragging a button. */
Touch ui_touch(const Ui *ui, const char *id);

/* Whether B was pressed. True only once a tick, so that it cancels only one thing. */
bool ui_back(Ui *ui);

/* Whether a button acted or refused, or B was used, this tick: other widgets may exist by now. */
bool ui_acted(const Ui *ui);

const InputFrame *ui_input(const Ui *ui);

/* Picks the wording for whichever input was used last. */
const char *ui_prompt(const Ui *ui, const char *by_touch, const char *by_stick);

void ui_focus(Ui *ui, const char *id);

/* Moves the focus to the nearest widget that lies in that direction from `from`, if any. */
void ui_move_focus(Ui *ui, Rect from, Direction direction);

/* Whether the stick is in use and this widget has its focus. */
bool ui_shows_focus(const Ui *ui, const char *id);

/* For a widget with no skin: pushes the canvas so that what is drawn next sinks when pressed,
 * shakes when it refuses and dims when disabled. End with canvas_pop(). */
void ui_push_look(const Ui *ui, Canvas *canvas, const char *id);

/* A new page glides into `area` from the side that `way` points to, with the skinned widgets in it.
 * Only the picture moves: they take input at once, where they will come to rest. */
void ui_slide_in(Ui *ui, Rect area, Vec2 way);

/* Pushes the canvas for what the screen itself draws of that page. End with canvas_pop(). */
void ui_push_slide(const Ui *ui, Canvas *canvas);

/* Text on one line or, where that would make it much smaller, on two. */
void ui_draw_label(Canvas *canvas, const TextStyle *style, Rect box, const char *label);

/* Draws the skinned widgets of the last tick, and the focus ring. */
void ui_draw(const Ui *ui, Canvas *canvas);

/* A widget of the last tick, as scripts and tests see it. */
typedef struct {
    char id[WIDGET_ID_SIZE];
    char label[WIDGET_LABEL_SIZE];
    Rect rect;
    SpriteId icon;
    bool enabled, focused;
} WidgetReport;

/* Marks, by index, each widget that the stick can get to from the focus. */
void ui_find_reachable(const Ui *ui, bool reachable[UI_MAX_WIDGETS]);

int ui_widget_count(const Ui *ui);
const WidgetReport *ui_widget(const Ui *ui, int index);
