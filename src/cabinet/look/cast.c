#include "cabinet/look/cast.h"

#include "art/cabinet.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* As shares of the character's height, or of its width. */
#define HEADROOM 0.1f
#define LEAP_REACH 1.16f /* Of its area, with the stretch and the lean. */
#define SHADOW_GROUNDED 0.8f
#define SHADOW_LOSS_IN_AIR 1.6f
#define SHADOW_ASPECT 0.18f

#define STAND_FOOTING 0.33f    /* How far down its picture the middle of the stand's top is. */
#define STAND_MOST_SHARE 0.27f /* Of the height, so that it never dwarfs its character. */
#define RAYS_OPACITY 0.4f
#define RAYS_REACH 1.35f
#define RAYS_TURN_SECONDS 40.0f

#define SNORE_SECONDS 2.7f
#define SNORE_FIRST_SCALE 0.4f

enum { SNORE_COUNT = 3 };

/* In fractions of the sleeper's area. */
static const Vec2 SNORE_FROM = {0.3f, 0.42f}, SNORE_TO = {0.05f, 0.02f};

typedef struct {
    float seconds;      /* Of one step. */
    float lift, squash; /* As shares of the character's height. */
    float lean;         /* In radians, to each side in turn. */
} Stride;

static const Stride STRIDES[GAIT_COUNT] = {
    [GAIT_HOP] = {.seconds = 1.1f, .lift = 0.06f, .squash = 0.04f},
    [GAIT_LEAP] = {.seconds = CAST_LEAP_SECONDS, .lift = 0.16f, .squash = 0.07f, .lean = 0.09f},
    [GAIT_SWAY] = {.seconds = 0.9f, .squash = 0.02f, .lean = 0.05f},
    [GAIT_FIDGET] = {.seconds = 0.45f, .lift = 0.015f, .squash = 0.02f},
    [GAIT_REEL] = {.seconds = 0.95f, .squash = 0.025f, .lean = 0.15f},
    [GAIT_DOZE] = {.seconds = SNORE_SECONDS, .squash = 0.035f, .lean = 0.04f},
};

void cast_draw(Canvas *canvas, SpriteId character, Gait gait, Rect area, float seconds)
{
    const Stride *stride = &STRIDES[gait];
    Vec2 size = sprite_size(canvas, character);
    float scale = fminf(area.w / size.x, area.h / (size.y * (1 + HEADROOM)));
    float step = ease_hump(cycle(seconds, stride->seconds));
    float lift = step * stride->lift;
    float stretch = stride->squash * (2 * step - 1);
    float shadow = size.x * scale * (SHADOW_GROUNDED - SHADOW_LOSS_IN_AIR * lift);
    Vec2 feet = rect_point(area, 0.5f, 1);
    draw_sprite(canvas, ART_COMMON_SHADOW, rect_around(feet, shadow, shadow * SHADOW_ASPECT));

    Pose pose = pose_at(vec2(feet.x, feet.y - lift * size.y * scale), scale);
    pose.pivot = vec2(0.5f, 1);
    pose.scale = vec2(scale * (1 - stretch), scale * (1 + stretch));
    pose.angle = stride->lean * wave(seconds, 2 * stride->seconds);
    draw_posed(canvas, character, pose);
}

void cast_draw_rays(Canvas *canvas, Color color, Rect area, float seconds)
{
    float reach = RAYS_REACH * fminf(area.w, area.h);
    Pose pose = pose_at(rect_centre(area), reach / sprite_size(canvas, ART_DIALOG_RAYS).x);
    pose.angle = TURN * cycle(seconds, RAYS_TURN_SECONDS);
    pose.tint = color_faded(color, RAYS_OPACITY);
    /* The picture's corners are clear, and would be painted wherever they swung. */
    canvas_push(canvas);
    canvas_clip(canvas, rect_around(pose.at, reach, reach));
    draw_posed(canvas, ART_DIALOG_RAYS, pose);
    canvas_pop(canvas);
}

Rect cast_draw_on_show(Canvas *canvas, SpriteId character, Gait gait, Color rays, Rect area,
                       float seconds)
{
    Vec2 size = sprite_size(canvas, ART_DIALOG_STAND);
    float scale = fminf(fminf(area.w / size.x, area.h * STAND_MOST_SHARE / size.y), 1);
    Rect stand = layout_place(area, vec2_scale(size, scale), vec2(0.5f, 1));
    Rect room = layout_cut_top(&area, area.h - stand.h * (1 - STAND_FOOTING));
    room = layout_cut_bottom(&room, fminf(room.h / LEAP_REACH, room.w * (1 + HEADROOM)));
    cast_draw_rays(canvas, rays, room, seconds);
    draw_sprite(canvas, ART_DIALOG_STAND, stand);
    cast_draw(canvas, character, gait, room, seconds);
    return room;
}

void cast_draw_sleeper(Canvas *canvas, Rect area, float seconds)
{
    cast_draw(canvas, ART_DIALOG_USHER_ASLEEP, GAIT_DOZE, area, seconds);
    for (int i = 0; i < SNORE_COUNT; i++) {
        float risen = cycle(seconds / SNORE_SECONDS + (float)i / SNORE_COUNT, 1);
        Vec2 way = vec2_mix(SNORE_FROM, SNORE_TO, risen);
        Pose pose = pose_at(rect_point(area, way.x, way.y), float_mix(SNORE_FIRST_SCALE, 1, risen));
        pose.tint = color_faded(COLOR_WHITE, 2 * ease_hump(risen));
        draw_posed(canvas, ART_DIALOG_SNORE, pose);
    }
}

SpriteId cast_mascot(const GameCard *card, Mood mood)
{
    if (mood == MOOD_GLAD && card->glad)
        return card->glad;
    return mood == MOOD_SAD && card->sad ? card->sad : card->mascot;
}
