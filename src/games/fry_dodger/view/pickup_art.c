#include "games/fry_dodger/view/pickup_art.h"

#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/style.h"
#include "ui/tween.h"

/* Times are in ticks. */
#define SWAY_TICKS 80.0f
#define SWAY_ANGLE 0.3f
#define THROB_TICKS 44.0f
#define THROB 0.07f
#define GLOW_OPACITY 0.55f
#define TRUFFLE_BLINK_TICKS 36.0f
/* It can be taken throughout, so it never quite vanishes. */
#define TRUFFLE_FAINTEST 0.3f
#define GLINT_ORBIT 22.0f
#define GLINT_RADIUS 8.0f

enum { TRUFFLE_GLINTS = 3 };

static const struct {
    SpriteId sprite;
    Color color;
    float glow_radius;
} LOOKS[FRY_PICKUP_KINDS] = {
    [FRY_BUTTER] = {ART_PLAY_BUTTER, FRY_YELLOW, 27},
    [FRY_SOUR_CREAM] = {ART_PLAY_SOUR_CREAM, RGB(0xE0EEFF), 30},
    [FRY_CHIVES] = {ART_PLAY_CHIVES, FRY_GREEN, 30},
    [FRY_TRUFFLE] = {ART_PLAY_TRUFFLE, RGB(0xFFC81F), 64},
    [FRY_POWER_UP] = {.glow_radius = 52},
};

Color fry_pickup_color(FryPickupKind kind)
{
    return LOOKS[kind].color;
}

static void draw_truffle_glints(Canvas *canvas, Vec2 at, float age)
{
    for (int i = 0; i < TRUFFLE_GLINTS; i++) {
        float turn = age / SWAY_TICKS + (float)i / TRUFFLE_GLINTS;
        fry_draw_glint(canvas, vec2_add(at, vec2_polar(turn * TURN, GLINT_ORBIT)), GLINT_RADIUS, 0);
    }
}

void fry_draw_pickup(Canvas *canvas, const FryPickup *pickup, float blend)
{
    float age = (float)pickup->age + blend, throb = 1 + THROB * wave(age, THROB_TICKS);
    Pose pose = fry_pose(fry_ahead(pickup->at, pickup->moved, blend), throb);
    pose.angle = SWAY_ANGLE * wave(age, SWAY_TICKS);
    SpriteId sprite = LOOKS[pickup->kind].sprite;
    Color glow = color_faded(LOOKS[pickup->kind].color, GLOW_OPACITY);
    if (pickup->kind == FRY_POWER_UP) {
        sprite = fry_power_look(pickup->power)->icon;
        glow = fry_power_look(pickup->power)->color;
    } else if (pickup->kind == FRY_TRUFFLE) {
        float shown =
            float_mix(TRUFFLE_FAINTEST, 1, 2 * ease_hump(cycle(age, TRUFFLE_BLINK_TICKS)));
        pose.tint = color_faded(COLOR_WHITE, shown);
        glow = color_faded(LOOKS[FRY_TRUFFLE].color, shown);
        draw_truffle_glints(canvas, pose.at, age);
    }
    fry_draw_glow(canvas, pose.at, LOOKS[pickup->kind].glow_radius, glow);
    draw_posed(canvas, sprite, pose);
}
