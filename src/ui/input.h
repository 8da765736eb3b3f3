/* What players did, gathered into one frame per tick.
 *
 * Devices and scripts report to an InputCollector whenever things happen; the frame loop takes a
 * frame from it at each tick. Nothing is lost between ticks, however briefly it lasted, short of a
 * flood: that loses presses and whole touches, but never leaves a finger down. */
#pragma once

#include "base/geometry.h"

typedef enum {
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_A,
    BUTTON_B,
    BUTTON_START,
    BUTTON_P2_UP,
    BUTTON_P2_DOWN,
    BUTTON_P2_LEFT,
    BUTTON_P2_RIGHT,
    BUTTON_P2_A,
    BUTTON_P2_B,
    BUTTON_P2_START,
    BUTTON_SERVICE,
    BUTTON_SERVICE_CREDIT,
    BUTTON_COUNT,
} Button;

/* A stick's buttons, from up to start. Add this to the first stick's to get the second's. */
enum { STICK_BUTTONS = BUTTON_P2_UP };

typedef enum { INPUT_TOUCH, INPUT_MOUSE, INPUT_STICK } InputMethod;

/* Room for all the fingers of two players. */
enum { INPUT_MAX_CONTACTS = 20, INPUT_QUEUE_SIZE = 64 };

/* A finger, or a mouse with its button down. It keeps its place in the frame until it ends.
 * A frame shows at most one of `landed`, `lifted` and `cancelled`. */
typedef struct {
    bool down, landed, lifted, cancelled;
    Vec2 at, origin; /* In units of the upright screen. */
    bool travelled;  /* It has been more than a tremble from its origin. */
    int32_t age;     /* In ticks. */
} Contact;

/* Either stick works what is made for one player: the one that was pressed last is shown as
 * BUTTON_UP to BUTTON_START. To tell the two apart, use input_of_stick. */
typedef struct {
    Contact contacts[INPUT_MAX_CONTACTS];
    bool held[BUTTON_COUNT];
    bool pressed[BUTTON_COUNT];
    bool repeated[BUTTON_COUNT]; /* When pressed, after 250 ms, and then every 90 ms. */
    int stick;                   /* That one: 0 or 1. The other is in the second stick's place. */
    InputMethod method;          /* Whichever was used last. */
    Vec2 mouse;                  /* Where the mouse points, while that is the method. */
    bool activity;               /* Somebody is there: a stuck switch or resting palm is not. */
} InputFrame;

bool input_any_landed(const InputFrame *input);

/* The frame as if only that stick, 0 or 1, were there. */
InputFrame input_of_stick(const InputFrame *input, int stick);

/* Whether that stick moved, or one of its buttons was pressed, at this tick. */
bool input_stick_pressed(const InputFrame *input, int stick);

typedef enum { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL } TouchPhase;

typedef struct {
    int32_t finger; /* Any number that tells apart the fingers that are down. */
    TouchPhase phase;
    Vec2 at; /* Ignored for up and cancel. */
    bool mouse;
} TouchEvent;

/* Zero-initialise it, and use it from one thread. */
typedef struct {
    InputFrame frame;
    int32_t fingers[INPUT_MAX_CONTACTS];
    TouchEvent queue[INPUT_QUEUE_SIZE];
    int queued;
    bool closed[BUTTON_COUNT];
    int presses[BUTTON_COUNT];
    int32_t held_ticks[BUTTON_COUNT];
    int32_t repeat_debt[BUTTON_COUNT];
} InputCollector;

/* A mouse that moves with its button up is a TOUCH_MOVE too. */
void input_touch(InputCollector *collector, TouchEvent event);
void input_button(InputCollector *collector, Button button, bool closed);

/* The next tick's frame, valid until the next call. */
const InputFrame *input_next_frame(InputCollector *collector);

/* Whether something was reported that no frame has shown yet. */
bool input_pending(const InputCollector *collector);
