#include "games/fry_dodger/view/pictures.h"

#include "games/fry_dodger/view/style.h"
#include "ui/tween.h"

/* The most of the card that the mascot fills, and how far down it stands. */
#define MASCOT_SHARE 0.82f
#define GROUND 0.94f
#define SCENE_FOCUS vec2(0.5f, 0.8f)
#define RUN_REACH 0.33f
/* Other sizes are shares of the mascot's. */
#define RUN_SECONDS 3.2f
#define HOP_SECONDS 0.3f
#define HOP 0.06f
#define LEAN 0.07f
#define KNIFE_SECONDS (RUN_SECONDS / 2)
#define KNIFE_LENGTH 0.62f
#define FLAME_HEIGHT 0.36f
#define FLAME_ROOT 0.75f
#define FLICKER 0.2f
#define FLICKER_SECONDS 0.5f

enum { KNIVES = 4, FLAMES = 6 };

static float scale_to_height(const Canvas *canvas, SpriteId sprite, float height)
{
    return height / sprite_size(canvas, sprite).y;
}

static void draw_knives(Canvas *canvas, Rect area, float length, float seconds)
{
    static const Vec2 LANES[KNIVES] = {{0.1f, 0}, {0.7f, 0.3f}, {0.3f, 0.55f}, {0.9f, 0.8f}};
    for (int i = 0; i < KNIVES; i++) {
        float fallen = cycle(seconds / KNIFE_SECONDS + LANES[i].y, 1);
        Vec2 at = rect_point(rect_inset(area, 0, -length / 2), LANES[i].x, fallen);
        draw_posed(canvas, ART_CARD_KNIFE,
                   pose_at(at, scale_to_height(canvas, ART_CARD_KNIFE, length)));
    }
}

static void draw_flames(Canvas *canvas, Rect area, float height, float seconds)
{
    for (int i = 0; i < FLAMES; i++) {
        Vec2 foot = rect_point(area, (float)i / (FLAMES - 1), 1);
        Pose pose = pose_at(foot, scale_to_height(canvas, ART_CARD_FLAME, height));
        pose.pivot.y = FLAME_ROOT;
        pose.scale.y *= 1 + FLICKER * wave(seconds + (float)(i * i) / FLAMES, FLICKER_SECONDS);
        draw_posed(canvas, ART_CARD_FLAME, pose);
    }
}

static void draw_scene(Canvas *canvas, Rect area, float seconds)
{
    float size = MASCOT_SHARE * fminf(area.h, area.w);
    draw_sprite_cover(canvas, ART_CARD_SCENE, area, SCENE_FOCUS);
    draw_knives(canvas, area, size * KNIFE_LENGTH, seconds);
    draw_flames(canvas, area, size * FLAME_HEIGHT, seconds);

    float swing = wave(seconds, RUN_SECONDS);
    Vec2 feet = rect_point(area, 0.5f, GROUND);
    feet.x += swing * (area.w - size) * RUN_REACH;
    feet.y -= size * HOP * ease_hump(cycle(seconds, HOP_SECONDS));
    Pose pose = pose_at(feet, scale_to_height(canvas, ART_CAST_MASCOT, size));
    pose.pivot.y = 1;
    pose.angle = LEAN * wave(seconds + RUN_SECONDS / 4, RUN_SECONDS);
    draw_posed(canvas, ART_CAST_MASCOT, pose);
}

const GameCard FRY_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_MASCOT,
    .glad = ART_MOODS_GLAD,
    .sad = ART_MOODS_SAD,
    .scene = draw_scene,
    .color = RGB(0x8E1626),
    .tagline = "You're a raw potato. The kitchen wants you dead.",
    .how_by_touch = "Drag to dodge the blades and grab the butter",
    .how_by_stick = "Steer clear of the blades; hold A to dash",
};
