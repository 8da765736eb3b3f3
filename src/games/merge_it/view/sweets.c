#include "games/merge_it/view/sweets.h"

#include "games/merge_it/view/jelly.h"
#include "ui/tween.h"

#define OUTLINE_WIDTH 1.0f
#define OUTLINE RGB(0xB9508C)
#define CLOUD_FLATNESS 0.78f
#define SPIN_SECONDS 14.0f
#define SWAY_SECONDS 9.0f
#define ICE_CREAM_SWAY 0.25f
#define LOLLIPOP_SWAY 0.5f
#define LOLLIPOP_HEIGHT 3.7f

static const SolidShape BALL = {
    .sides = 8,
    .ring_count = 6,
    .rings = {{0, 1}, {0.59f, 0.81f}, {0.95f, 0.31f}, {0.95f, -0.31f}, {0.59f, -0.81f}, {0, -1}},
};
static const SolidShape CONE = {
    .sides = 8, .ring_count = 3, .rings = {{0, -0.4f}, {0.85f, -0.4f}, {0, -2.7f}}};
static const SolidShape STICK = {
    .sides = 6,
    .ring_count = 4,
    .rings = {{0, LOLLIPOP_HEIGHT}, {0.09f, LOLLIPOP_HEIGHT}, {0.09f, 0}, {0, 0}}};
static const SolidShape DISC = {
    .sides = 20,
    .ring_count = 7,
    .rings = {{0, 0.3f},
              {0.3f, 0.29f},
              {0.6f, 0.25f},
              {0.88f, 0.17f},
              {1, 0},
              {0.88f, -0.17f},
              {0, -0.3f}},
    .twist = 0.3f,
};

static const SolidPaint CLOUD = {RGB(0xE6CDF5), RGB(0xFFF8FD), COLOR_WHITE, 0, 0};
static const SolidPaint CREAM = {RGB(0xE9BFD0), RGB(0xFFF6EE), COLOR_WHITE, 0, 0};
static const SolidPaint ROSE = {RGB(0xC93A7C), RGB(0xFF74AE), RGB(0xFFB5D4), 0, 0};
static const SolidPaint LEMON = {RGB(0xF0AC52), RGB(0xFFE27D), RGB(0xFFF7C4), 0, 0};
static const SolidPaint WAFER = {RGB(0xB06A3A), RGB(0xF2B970), RGB(0xFFE0A6), 0, 0};
static const SolidPaint CHERRY = {RGB(0xB81C4A), RGB(0xF5375F), RGB(0xFF96A8), 0, 0};

/* With the lathe's axis pointing up. */
static Placement upright(Vec3 origin, float size)
{
    return (Placement){{size, 0, 0}, {0, 0, -size}, {0, size, 0}, origin};
}

static void draw_outlined(Canvas *canvas, const Camera *camera, Solid solid)
{
    solid.outline = OUTLINE;
    solid.outline_width = OUTLINE_WIDTH;
    solid_draw(canvas, camera, &solid);
}

void merge_draw_cloud(Canvas *canvas, Vec2 centre, float size)
{
    static const struct {
        Vec3 at;
        float size;
    } PUFFS[] = {{{1.15f, -0.22f, -0.2f}, 0.78f}, {{0, 0, 0}, 1.1f}, {{-1.1f, -0.25f, 0.3f}, 0.7f}};
    Camera camera = jelly_camera(centre, size);
    for (int i = 0; i < COUNT_OF(PUFFS); i++) {
        Solid puff = {&BALL, upright(PUFFS[i].at, PUFFS[i].size), .paint = CLOUD};
        puff.placement.z.y *= CLOUD_FLATNESS;
        solid_draw(canvas, &camera, &puff);
    }
}

void merge_draw_ice_cream(Canvas *canvas, Vec2 centre, float size, float seconds)
{
    const float cherry_height = 1.15f, cherry_size = 0.3f;
    Camera camera = jelly_camera(centre, size);
    Placement whole = upright(vec3(0, 0, 0), 1);
    placement_turn(&whole.z, &whole.x, ICE_CREAM_SWAY * wave(seconds, SWAY_SECONDS));
    placement_turn(&whole.x, &whole.y, TURN * cycle(seconds, SPIN_SECONDS));
    Placement cherry = upright(placement_point(&whole, vec3(0, 0, cherry_height)), cherry_size);
    draw_outlined(canvas, &camera, (Solid){&CONE, whole, .paint = WAFER});
    draw_outlined(canvas, &camera, (Solid){&BALL, whole, CREAM, .stripe = &LEMON});
    solid_draw(canvas, &camera, &(Solid){&BALL, cherry, .paint = CHERRY});
}

void merge_draw_lollipop(Canvas *canvas, Vec2 foot, float size, float seconds)
{
    Camera camera = jelly_camera(foot, size);
    Placement sweet = placement_at(vec3(0, LOLLIPOP_HEIGHT, 0), 1);
    placement_turn(&sweet.z, &sweet.x, LOLLIPOP_SWAY * wave(seconds, SWAY_SECONDS));
    placement_turn(&sweet.x, &sweet.y, TURN * cycle(seconds, SPIN_SECONDS));
    draw_outlined(canvas, &camera, (Solid){&STICK, upright(vec3(0, 0, 0), 1), .paint = CREAM});
    draw_outlined(canvas, &camera, (Solid){&DISC, sweet, ROSE, .stripe = &CREAM});
}
