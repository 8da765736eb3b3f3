#include "games/merge_it/view/land.h"

#include "art/merge-it.h"
#include "gfx/canvas.h"
#include "ui/tween.h"

#define SKY_TOP RGB(0x6FD4F5)
#define SKY_LOW RGB(0xBFF0FC)
#define SKY_HORIZON RGB(0xFFE3F0)
#define GLOW_HEIGHT 170.0f
#define MEADOW_OVERLAP 44.0f /* The meadow's top edge rolls, and the mountains show behind it. */
#define MEADOW_ROLL 36.0f    /* How far down its picture that edge goes. */
#define FOOTING 0.93f        /* How far down its picture a prop meets the ground. */

#define SPIN_SECONDS 14.0f
#define SWAY_SECONDS 9.0f
#define ICE_CREAM_DRIFT vec2(13, 7)
#define ICE_CREAM_PIVOT vec2(0.5f, 0.36f)
#define ICE_CREAM_SWAY 0.25f
#define LOLLIPOP_SWAY 0.5f

/* `across` is a share of the screen's width, and `below` is from the horizon. */
typedef struct {
    float across, below, size;
} Spot;

static const struct {
    SpriteId sprite;
    Spot spot;
} PROPS[] = {
    {ART_PLAY_LOLLIPOP_PINK, {0.43f, 44, 1}}, {ART_PLAY_GUMDROPS, {0.66f, 52, 0.55f}},
    {ART_PLAY_GUMDROPS, {0.215f, 58, 0.45f}}, {ART_PLAY_CONE_SINGLE, {0.35f, 58, 1}},
    {ART_PLAY_LOLLIPOP_CYAN, {0.95f, 64, 1}}, {ART_PLAY_CONE_DOUBLE, {0.79f, 80, 1}},
    {ART_PLAY_SHOP, {0.115f, 84, 1}},         {ART_PLAY_GUMDROPS, {0.02f, 226, 0.8f}},
    {ART_PLAY_GUMDROPS, {0.96f, 214, 0.9f}},
};

static const struct {
    SpriteId sprite;
    Spot start;
    float speed;
} CLOUDS[] = {
    {ART_PLAY_CLOUD_SMALL, {0.5f, -150, 1}, 3.5f},
    {ART_PLAY_CLOUD_SMALL, {0.3f, -118, 0.6f}, 2.2f},
    {ART_PLAY_CLOUD_LARGE, {0.8f, -205, 0.85f}, 4.2f},
    {ART_PLAY_CLOUD_LARGE, {0.13f, -196, 1}, 5},
};

static const Spot LOLLIPOP_SPOT = {0.215f, 50, 1}, ICE_CREAM_SPOT = {0.076f, -150, 1};

static Vec2 locate(MergeLand land, Spot spot)
{
    return vec2(land.screen.w * spot.across, land.horizon + spot.below * land.scale);
}

static void draw_sky(Canvas *canvas, MergeLand land)
{
    float glow_top = land.horizon - GLOW_HEIGHT * land.scale;
    draw_gradient(canvas, (Rect){0, 0, land.screen.w, glow_top}, SKY_TOP, SKY_LOW);
    draw_gradient(canvas,
                  (Rect){0, glow_top, land.screen.w, land.horizon + MEADOW_OVERLAP - glow_top},
                  SKY_LOW, SKY_HORIZON);
}

static void draw_ground(Canvas *canvas, MergeLand land)
{
    Vec2 range = sprite_size(canvas, ART_PLAY_MOUNTAINS);
    float width = fmaxf(land.screen.w, range.x * land.scale), height = width * range.y / range.x;
    /* The meadow grows to cover a long screen, and its roll with it. */
    Rect meadow = {0, land.horizon, land.screen.w, land.screen.h - land.horizon};
    Vec2 picture = sprite_size(canvas, ART_PLAY_MEADOW);
    float foot = fmaxf(MEADOW_OVERLAP, MEADOW_ROLL * meadow.w / picture.x);
    float deepest = fmaxf(foot, MEADOW_ROLL * meadow.h / picture.y);
    if (deepest > MEADOW_OVERLAP)
        draw_gradient(canvas,
                      (Rect){0, meadow.y + MEADOW_OVERLAP, meadow.w, deepest - MEADOW_OVERLAP},
                      SKY_HORIZON, SKY_HORIZON);
    draw_sprite(canvas, ART_PLAY_MOUNTAINS,
                (Rect){(meadow.w - width) / 2, meadow.y + foot - height, width, height});
    draw_sprite_cover(canvas, ART_PLAY_MEADOW, meadow, vec2(0.5f, 0));
}

static void draw_clouds(Canvas *canvas, MergeLand land, float seconds)
{
    for (int i = 0; i < COUNT_OF(CLOUDS); i++) {
        Pose pose = pose_at(locate(land, CLOUDS[i].start), CLOUDS[i].start.size * land.scale);
        float width = sprite_size(canvas, CLOUDS[i].sprite).x * pose.scale.x;
        float lap = land.screen.w + width;
        pose.at.x = lap * cycle(pose.at.x + width / 2 + CLOUDS[i].speed * seconds, lap) - width / 2;
        draw_posed(canvas, CLOUDS[i].sprite, pose);
    }
}

static void draw_ice_cream(Canvas *canvas, MergeLand land, float seconds)
{
    Vec2 drift = {ICE_CREAM_DRIFT.x * wave(seconds, 23.0f),
                  -ICE_CREAM_DRIFT.y * wave(seconds, 5.0f)};
    Pose pose =
        pose_at(vec2_add(locate(land, ICE_CREAM_SPOT), vec2_scale(drift, land.scale)), land.scale);
    pose.pivot = ICE_CREAM_PIVOT;
    pose.angle = ICE_CREAM_SWAY * wave(seconds, SWAY_SECONDS);
    draw_posed(canvas, ART_PLAY_ICE_CREAM, pose);
}

/* It spins on its stick, and narrows as it turns aside. */
static void draw_swirl(Canvas *canvas, MergeLand land, float seconds)
{
    Pose swirl = pose_at(locate(land, LOLLIPOP_SPOT), land.scale);
    swirl.at.y -= sprite_size(canvas, ART_PLAY_SWIRL_STICK).y * land.scale;
    swirl.angle = -TURN * cycle(seconds, SPIN_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, swirl.at, cosf(LOLLIPOP_SWAY * wave(seconds, SWAY_SECONDS)), 1);
    draw_posed(canvas, ART_PLAY_SWIRL, swirl);
    canvas_pop(canvas);
}

static void draw_props(Canvas *canvas, MergeLand land)
{
    for (int i = 0; i < COUNT_OF(PROPS); i++) {
        Pose pose = pose_at(locate(land, PROPS[i].spot), PROPS[i].spot.size * land.scale);
        pose.pivot.y = FOOTING;
        draw_posed(canvas, PROPS[i].sprite, pose);
    }
}

void merge_draw_still_land(Canvas *canvas, MergeLand land)
{
    draw_sky(canvas, land);
    draw_ground(canvas, land);
    draw_clouds(canvas, land, 0);
    draw_props(canvas, land);
}

void merge_draw_land(Canvas *canvas, MergeLand land, float seconds)
{
    draw_sky(canvas, land);
    draw_ground(canvas, land);
    draw_clouds(canvas, land, seconds);
    Pose stick = pose_at(locate(land, LOLLIPOP_SPOT), land.scale);
    stick.pivot.y = 1;
    draw_posed(canvas, ART_PLAY_SWIRL_STICK, stick);
    draw_props(canvas, land);
    /* Last, so that a painter can keep all that lies beneath them. */
    draw_ice_cream(canvas, land, seconds);
    draw_swirl(canvas, land, seconds);
}
