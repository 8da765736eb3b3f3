/* Shows a move without words: a hand that makes it, or a stick and its button. */
#pragma once

#include "gfx/canvas.h"
#include "ui/input.h"

typedef enum {
    HAND_TAP,   /* On `from`. */
    HAND_TAPS,  /* On `from`, and then on `to`. */
    HAND_SWIPE, /* Or drag: down on `from`, and up on `to`. */
    HAND_STEER, /* Stays down, and goes to and fro between them. */
} HandMove;

/* A push is whichever of the four ways leads best from `from` to `to`. */
typedef enum {
    STICK_PRESS, /* Of A. */
    STICK_PUSH,
    STICK_PRESS_THEN_PUSH,
    STICK_PUSH_THEN_PRESS,
    STICK_STEER, /* That way and back. */
} StickMove;

typedef struct {
    HandMove hand;
    Vec2 from, to; /* Of the fingertip. The hand reaches 60 units below it, and 45 to its right. */
    StickMove stick;
    Vec2 stick_at; /* The middle of a plate, which is at most GESTURE_PLATE in size. */
} Gesture;

#define GESTURE_PLATE vec2(136, 80)
#define GESTURE_SECONDS 2.0f

/* It begins at 0 seconds, and repeats. A mouse is shown the hand. */
void gesture_draw(Canvas *canvas, const Gesture *gesture, InputMethod method, float seconds);

/* How far a swipe has come from `from` to `to`, 0..1, for a thing that goes with the hand. */
float gesture_travel(float seconds);
