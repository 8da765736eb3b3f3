#include "games/merge_it/view/mascot.h"

#include "art/merge-it.h"
#include "games/merge_it/view/jelly.h"
#include "ui/tween.h"

#define BLINK_PERIOD 3.7f
#define BLINK_SHARE 0.04f
#define HAT_FULL_SIZE 135.0f /* The mascot on which a hat is its own size. */
#define ARM_FULL_SIZE 112.0f
#define NEAR_SHOULDER vec3(-1, -0.05f, 0.2f)
#define FAR_SHOULDER vec3(0.9f, -0.05f, 0.5f)
#define CROWN_OF_HEAD vec3(0, 1, 0)
#define SHADOW_SIZE vec2(1.35f, 0.4f)

enum { STRAWBERRY = 1 };

typedef struct {
    SpriteId face, hat;
    float period, hop, breath, sway, slump;
    float arms_raised, arms_swing; /* In radians, from level. */
} Manner;

static const Manner MANNERS[] = {
    [MERGE_MOOD_CALM] = {ART_PLAY_FACE_SMILE, ART_PLAY_HAT, .period = 1.7f, .breath = 0.045f,
                         .sway = 0.04f, .arms_raised = -0.6f, .arms_swing = 0.15f},
    [MERGE_MOOD_WORRIED] = {ART_PLAY_FACE_WORRY, ART_PLAY_HAT, .period = 0.2f, .breath = 0.015f,
                            .sway = 0.05f, .arms_raised = 0.5f, .arms_swing = 0.1f},
    [MERGE_MOOD_CHEERING] = {ART_PLAY_FACE_CHEER, ART_PLAY_HAT, .period = 0.5f, .hop = 0.3f,
                             .breath = 0.15f, .sway = 0.06f, .arms_raised = 0.5f,
                             .arms_swing = 0.45f},
    [MERGE_MOOD_CROWNED] = {ART_PLAY_FACE_CHEER, ART_PLAY_CROWN, .period = 0.55f, .hop = 0.2f,
                            .breath = 0.15f, .sway = 0.08f, .arms_raised = 0.6f,
                            .arms_swing = 0.35f},
    [MERGE_MOOD_SAD] = {ART_PLAY_FACE_SAD, ART_PLAY_HAT, .period = 2.6f, .breath = 0.02f,
                        .sway = 0.02f, .slump = 0.16f, .arms_raised = -1, .arms_swing = 0.04f},
};

/* `side` is 1 for the arm on the right of the screen and -1 for the other. */
static void draw_arm(Canvas *canvas, Vec2 shoulder, float size, float side, float raised)
{
    Pose arm = pose_at(shoulder, size / ARM_FULL_SIZE);
    arm.pivot = vec2(0.1f, 0.5f);
    arm.scale.x *= side;
    arm.angle = -side * raised;
    draw_posed(canvas, ART_PLAY_ARM, arm);
}

void merge_draw_mascot(Canvas *canvas, Rect area, MergeMood mood, float seconds)
{
    const Manner *manner = &MANNERS[mood];
    float rise = ease_hump(cycle(seconds, manner->period));
    bool blinks = mood == MERGE_MOOD_CALM && cycle(seconds, BLINK_PERIOD) > 1 - BLINK_SHARE;
    Jelly jelly = jelly_at(STRAWBERRY, vec3(0, manner->hop * rise, 0));
    jelly.squash = manner->slump + manner->breath * (1 - 2 * ease_in_out(rise));
    jelly.lean = manner->sway * wave(seconds, 2 * manner->period);
    jelly.yaw = 0.3f;
    jelly.face = blinks ? ART_PLAY_FACE_BLINK : manner->face;

    draw_sprite(
        canvas, ART_PLAY_SHADOW,
        rect_around(rect_point(area, 0.5f, 0.92f), area.w * SHADOW_SIZE.x, area.w * SHADOW_SIZE.y));

    Camera camera = jelly_camera(rect_centre(area), area.w);
    float raised = manner->arms_raised + manner->arms_swing * (2 * rise - 1);
    draw_arm(canvas, jelly_point(&camera, &jelly, FAR_SHOULDER), area.w, 1, raised);
    jelly_draw(canvas, &camera, &jelly);
    draw_arm(canvas, jelly_point(&camera, &jelly, NEAR_SHOULDER), area.w, -1, raised);
    Pose hat = pose_at(jelly_point(&camera, &jelly, CROWN_OF_HEAD), area.w / HAT_FULL_SIZE);
    hat.pivot.y = 0.84f;
    draw_posed(canvas, manner->hat, hat);
}
