#include "games/mermaid_match/view/mermaid.h"

#include "art/mermaid-match.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* Joints, in fractions of the frame. */
#define NECK vec2(0.54f, 0.385f)
#define SHOULDER vec2(0.632f, 0.436f)
#define FIN_ROOT vec2(0.35f, 0.85f)
#define LOCK_ROOT vec2(0.33f, 0.25f)
#define HELD_PEARL vec2(0.15f, 0.42f)

#define HEADROOM 6.0f
#define LEAP 12.0f
/* Between greetings a current lifts her hair. */
#define CURRENT_FROM 0.45f
#define CURRENT_SHARE 0.35f
#define LOCK_SWING 0.12f
#define FIN_SWING 0.16f
#define ARM_REST 0.08f
#define WAVE_SWING 0.17f
#define ARM_DROOP 0.55f
/* Left to herself she waves at the player now and then. */
#define GREETING_EVERY_SECONDS 9.0f
#define GREETING_SHARE 0.25f
#define BLINK_EVERY_SECONDS 3.7f
#define BLINK_SHARE 0.96f
#define TWINKLE_SECONDS 2.3f
#define TWINKLE_SIZE 30.0f

static void draw_part(Canvas *canvas, SpriteId part, Rect frame, Vec2 joint, float angle)
{
    Pose pose = pose_at(rect_point(frame, joint.x, joint.y), frame.w / sprite_size(canvas, part).x);
    pose.pivot = joint;
    pose.angle = angle;
    draw_posed(canvas, part, pose);
}

static SpriteId face_for(MermaidMood mood, float seconds)
{
    if (mood == MERMAID_CHEERING)
        return ART_PLAY_MERMAID_FACE_CHEER;
    if (mood == MERMAID_SORRY)
        return ART_PLAY_MERMAID_FACE_SORRY;
    return cycle(seconds, BLINK_EVERY_SECONDS) > BLINK_SHARE ? ART_PLAY_MERMAID_FACE_BLINK
                                                             : ART_PLAY_MERMAID_FACE_SMILE;
}

static float greeting(float seconds)
{
    return ease_hump(tween_progress(cycle(seconds, GREETING_EVERY_SECONDS), 0, GREETING_SHARE));
}

static float lock_angle(float seconds)
{
    float now = cycle(seconds, GREETING_EVERY_SECONDS);
    return LOCK_SWING * ease_in_out(ease_hump(tween_progress(now, CURRENT_FROM, CURRENT_SHARE)));
}

static float arm_angle(MermaidMood mood, float excitement, float seconds)
{
    if (mood == MERMAID_SORRY)
        return ARM_DROOP;
    return ARM_REST + fmaxf(greeting(seconds), excitement) * WAVE_SWING * wave(seconds, 0.55f);
}

/* Her large parts keep still, since they are dear to paint, and the small ones glide. */
void mermaid_draw_mermaid(Canvas *canvas, Rect area, MermaidMood mood, float excitement,
                          float seconds)
{
    Vec2 size = sprite_size(canvas, ART_PLAY_MERMAID_BODY);
    Rect frame = layout_fit(rect_inset(area, 0, HEADROOM), size.x / size.y);
    frame.y -= LEAP * ease_in_out(excitement);
    float tilt = 0.06f * ease_in_out(fmaxf(greeting(seconds), excitement));

    draw_part(canvas, ART_PLAY_MERMAID_HAIR, frame, NECK, 0);
    draw_part(canvas, ART_PLAY_MERMAID_LOCK, frame, LOCK_ROOT, lock_angle(seconds));
    draw_part(canvas, ART_PLAY_MERMAID_FIN, frame, FIN_ROOT, FIN_SWING * wave(seconds, 2.0f));
    draw_part(canvas, ART_PLAY_MERMAID_ARM, frame, SHOULDER, arm_angle(mood, excitement, seconds));
    draw_part(canvas, ART_PLAY_MERMAID_BODY, frame, NECK, 0);
    draw_part(canvas, ART_PLAY_MERMAID_HEAD, frame, NECK, tilt);
    draw_part(canvas, face_for(mood, seconds), frame, NECK, tilt);

    float twinkle = TWINKLE_SIZE * fmaxf(wave(seconds, TWINKLE_SECONDS), 0);
    Vec2 pearl = rect_point(frame, HELD_PEARL.x, HELD_PEARL.y);
    draw_sprite_fit(canvas, ART_PLAY_SPARKLE, rect_around(pearl, twinkle, twinkle));
}
