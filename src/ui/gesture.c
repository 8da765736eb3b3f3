#include "ui/gesture.h"

#include "art/cabinet.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* Times are shares of one showing. */
#define FADE 0.1f
#define PRESS 0.08f
#define FIRST 0.2f
#define SECOND 0.62f
#define SWIPE_START 0.3f
#define SWIPE_LENGTH 0.35f
#define SWIPE_LIFT 0.74f
#define PUSH_LENGTH 0.3f
#define RIPPLE_LENGTH 0.26f

#define FINGERTIP vec2(0.38f, 0.07f)
#define HAND_TILT (-0.3f)
#define HAND_LIFT vec2(7, 10)
#define HAND_SCALE 0.86f
#define HAND_RAISED_SCALE 1.0f
#define SHADOW_DROP vec2(2, 3)
#define SHADOW_TINT RGBA(0x140C24, 0x48)
#define RIPPLE_SCALE 0.7f
#define RIPPLE_TINT RGB(0xFFE066)

#define PLATE_CORNER 22.0f
#define STICK_WIDTH 84.0f
#define STICK_FOOT 0.7f
#define SHAFT_LENGTH 27.0f
#define BALL_THROW vec2(17, 10)
#define ARROW_REACH vec2(40, 38)
#define ARROW_SCALE 0.62f
#define BUTTON_SCALE 0.66f
#define BUTTON_SINK 0.16f

/* Rises to 1 by `down`, and falls back to 0 from `up`. */
static float held(float now, float down, float up)
{
    return ease_in_out(tween_progress(now, down - PRESS, PRESS)) -
           ease_in_out(tween_progress(now, up, PRESS));
}

static float tapped(float now, float when)
{
    return held(now, when, when + PRESS / 2);
}

static void draw_ripple(Canvas *canvas, Vec2 at, float now, float when)
{
    float spread = tween_progress(now, when, RIPPLE_LENGTH);
    Pose ring = pose_at(at, RIPPLE_SCALE * ease_out(spread));
    ring.tint = color_faded(RIPPLE_TINT, 1 - ease_in(spread));
    if (spread > 0 && spread < 1)
        draw_posed(canvas, ART_COMMON_RING, ring);
}

static void draw_hand(Canvas *canvas, Vec2 at, float down)
{
    Pose hand = pose_at(vec2_add(at, vec2_scale(HAND_LIFT, 1 - down)),
                        float_mix(HAND_RAISED_SCALE, HAND_SCALE, down));
    hand.pivot = FINGERTIP;
    hand.angle = HAND_TILT;
    Pose shadow = hand;
    shadow.at = vec2_add(hand.at, vec2_scale(SHADOW_DROP, 2 - down));
    shadow.tint = SHADOW_TINT;
    draw_posed(canvas, ART_COMMON_FINGER, shadow);
    draw_posed(canvas, ART_COMMON_FINGER, hand);
}

float gesture_travel(float seconds)
{
    return ease_in_out(tween_progress(cycle(seconds, GESTURE_SECONDS), SWIPE_START, SWIPE_LENGTH));
}

static void draw_by_hand(Canvas *canvas, const Gesture *gesture, float seconds)
{
    float now = cycle(seconds, GESTURE_SECONDS);
    Vec2 from = gesture->from, to = gesture->hand == HAND_TAP ? from : gesture->to;
    if (gesture->hand == HAND_STEER) {
        Vec2 at = vec2_mix(from, to, (1 + wave(seconds, GESTURE_SECONDS)) / 2);
        Pose touch = pose_at(at, RIPPLE_SCALE / 2);
        touch.tint = RIPPLE_TINT;
        draw_posed(canvas, ART_COMMON_RING, touch);
        draw_hand(canvas, at, 1);
        return;
    }
    if (gesture->hand != HAND_TAP)
        canvas_fade(canvas, tween_progress(now, 0, FADE) - tween_progress(now, 1 - FADE, FADE));
    draw_ripple(canvas, from, now, FIRST);
    if (gesture->hand == HAND_SWIPE) {
        draw_hand(canvas, vec2_mix(from, to, gesture_travel(seconds)),
                  held(now, FIRST, SWIPE_LIFT));
        return;
    }
    float hop = tween_progress(now, FIRST + PRESS, SECOND - FIRST - 2 * PRESS);
    draw_ripple(canvas, to, now, SECOND);
    draw_hand(canvas, vec2_mix(from, to, ease_in_out(hop)),
              tapped(now, FIRST) + tapped(now, SECOND));
}

static Vec2 way_of(const Gesture *gesture)
{
    Vec2 way = vec2_subtract(gesture->to, gesture->from);
    return fabsf(way.x) >= fabsf(way.y) ? vec2(copysignf(1, way.x), 0)
                                        : vec2(0, copysignf(1, way.y));
}

/* `push` is 0 at rest, and of length 1 when the stick is right over. */
static void draw_stick(Canvas *canvas, Rect area, Vec2 push)
{
    Vec2 foot = rect_point(area, 0.5f, STICK_FOOT);
    Vec2 rise = {push.x * BALL_THROW.x, push.y * BALL_THROW.y - SHAFT_LENGTH};
    Pose shaft = pose_at(foot, 1);
    shaft.pivot = vec2(0.5f, 0.9f);
    shaft.scale.y = vec2_length(rise) / SHAFT_LENGTH;
    shaft.angle = atan2f(rise.x, -rise.y);
    draw_posed(canvas, ART_COMMON_STICK_BASE, pose_at(vec2(foot.x, foot.y + 2), 1));
    draw_posed(canvas, ART_COMMON_STICK_SHAFT, shaft);
    draw_posed(canvas, ART_COMMON_STICK_BALL, pose_at(vec2_add(foot, rise), 1));

    Vec2 reach = {push.x * ARROW_REACH.x, push.y * ARROW_REACH.y};
    Pose arrow = pose_at(vec2_add(rect_centre(area), reach), ARROW_SCALE);
    arrow.angle = atan2f(push.x, -push.y);
    arrow.tint = color_faded(RIPPLE_TINT, ease_in(vec2_length(push)));
    draw_posed(canvas, ART_COMMON_UP, arrow);
}

static void draw_button(Canvas *canvas, Rect area, float now, float when)
{
    float down = tapped(now, when);
    draw_posed(canvas, ART_COMMON_BUTTON_A,
               pose_at(rect_centre(area), BUTTON_SCALE * (1 - BUTTON_SINK * down)));
    draw_ripple(canvas, rect_centre(area), now, when);
}

static void draw_by_stick(Canvas *canvas, const Gesture *gesture, float seconds)
{
    StickMove move = gesture->stick;
    float now = cycle(seconds, GESTURE_SECONDS);
    bool pushes = move != STICK_PRESS, presses = move != STICK_PUSH && move != STICK_STEER;
    float width = pushes ? STICK_WIDTH : GESTURE_PLATE.x - STICK_WIDTH;
    Rect plate = rect_around(gesture->stick_at, pushes && presses ? GESTURE_PLATE.x : width,
                             pushes ? GESTURE_PLATE.y : width);
    draw_panel(canvas, ART_COMMON_DECK, plate, PLATE_CORNER);
    if (pushes) {
        float start = move == STICK_PRESS_THEN_PUSH ? SECOND - PRESS : FIRST - PRESS;
        float push = held(now, start, start + PUSH_LENGTH);
        if (move == STICK_STEER)
            push -= held(now, start + 0.5f, start + 0.5f + PUSH_LENGTH);
        draw_stick(canvas, layout_cut_left(&plate, STICK_WIDTH), vec2_scale(way_of(gesture), push));
    }
    if (presses)
        draw_button(canvas, plate, now, move == STICK_PUSH_THEN_PRESS ? SECOND : FIRST);
}

void gesture_draw(Canvas *canvas, const Gesture *gesture, InputMethod method, float seconds)
{
    canvas_push(canvas);
    if (method == INPUT_STICK)
        draw_by_stick(canvas, gesture, seconds);
    else
        draw_by_hand(canvas, gesture, seconds);
    canvas_pop(canvas);
}
