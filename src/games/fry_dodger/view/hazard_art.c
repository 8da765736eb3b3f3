/* A hazard's art must cover its outline in rules/shapes.c, so change them together. Sprites in play
 * are drawn in units of the field, at 1.25 times their viewBox. Toppings have 1.5 to 1.6 times, to
 * read on a small panel. */
#include "games/fry_dodger/view/hazard_art.h"

#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/style.h"
#include "ui/tween.h"

/* Times are in ticks. A pulse of this length stays under three a second. */
#define PULSE_TICKS 22.0f
#define APPEAR_TICKS 8.0f
#define FAINTEST_PULSE 0.7f
#define DANGER_GLOW RGBA(0xFF3018, 0x90)

#define KNIFE_PEEK 24.0f
#define KNIFE_TIP vec2(5, 23)
#define KNIFE_GLINT_RADIUS 13.0f
#define KNIFE_TRAIL_PER_SPEED 0.32f

#define SIGN_INSET 20
#define SIGN_SWELL 1.2f
#define CHEVRON_SPACING 24.0f

/* The share of its strike in which a peeler's line fades, as it nears the far edge. */
#define LINE_FADE 0.1f

#define ECHO_OPACITY 0.2f

#define OIL_FIRST_SIZE 0.5f
#define OIL_RING_SCALE 1.33f
#define OIL_RING RGB(0xB80614)
#define OIL_SCORCHED RGB(0xFFA880)
#define BUBBLE_REACH 48.0f
#define BUBBLE_TICKS 34.0f
#define POP_TWIST (TURN / 16)
#define POP_FADE_FROM 0.75f

#define MASHER_FALL_TICKS 12.0f
#define MASHER_FALL 240.0f
#define MASHER_NEAR_SCALE 1.7f
#define SHADOW_FIRST_SIZE 0.3f
#define GOLDEN_ANGLE 2.4f
#define BUBBLE_RING_PERIOD 2.7f

enum { CHEVRONS = 4, BUBBLES = 7, GRATER_ECHOES = 2, ECHO_TICKS = 3 };

/* A hazard as this frame shows it. */
typedef struct {
    const FryArena *arena;
    const FryHazard *hazard;
    float age;
    float warned, struck; /* Progress through each phase. */
    bool warning;
    Vec2 at;
} Moment;

static Fixed fixed_from(float value)
{
    return (Fixed)(value * FIXED_ONE);
}

static Moment moment_of(const FryArena *arena, const FryHazard *hazard, float blend)
{
    float age = (float)hazard->age + blend, warning_ticks = (float)fry_warning_ticks(hazard->kind);
    return (Moment){
        .arena = arena,
        .hazard = hazard,
        .age = age,
        .warned = tween_progress(age, 0, warning_ticks),
        .struck = tween_progress(age, warning_ticks, (float)int_max(hazard->strike_ticks, 1)),
        .warning = age < warning_ticks,
        .at = fry_vec2(fry_hazard_place(hazard, fixed_from(age))),
    };
}

static float appearing(const Moment *moment)
{
    return tween_pop(moment->age, 0, APPEAR_TICKS);
}

static float pulse(const Moment *moment)
{
    return ease_hump(cycle(moment->age, PULSE_TICKS));
}

/* A sign where the hazard will come in, and arrows along its way. */
static void draw_approach(Canvas *canvas, const Moment *moment)
{
    const FryHazard *hazard = moment->hazard;
    FryPoint entry = hazard->origin;
    for (int tick = 0; tick < hazard->strike_ticks && fry_is_beyond(moment->arena, entry, 0);
         tick++)
        entry = fry_add(entry, hazard->velocity);
    Vec2 velocity = fry_vec2(hazard->velocity);
    float heading = atan2f(velocity.y, velocity.x);
    for (int i = 0; i < CHEVRONS; i++) {
        float along = (float)i + cycle(moment->age, PULSE_TICKS);
        Pose arrow = fry_pose(
            vec2_add(fry_vec2(entry), vec2_polar(heading, (along + 1) * CHEVRON_SPACING)), 1);
        arrow.angle = heading;
        arrow.tint = color_faded(COLOR_WHITE, 2 * ease_hump(along / CHEVRONS));
        draw_posed(canvas, ART_PLAY_CHEVRON, arrow);
    }
    Vec2 sign = fry_vec2(fry_inside(moment->arena, entry, FIXED(SIGN_INSET), FIXED(SIGN_INSET)));
    fry_draw_glow(canvas, sign, 2 * SIGN_INSET, DANGER_GLOW);
    draw_posed(canvas, ART_PLAY_WARNING,
               fry_pose(sign, appearing(moment) * float_mix(1, SIGN_SWELL, pulse(moment))));
}

/* It shows its tip, glints, and draws back to strike. */
static void draw_knife_warning(Canvas *canvas, const Moment *moment)
{
    float shown = sqrtf(fmaxf(ease_hump(moment->warned), 0));
    Vec2 at = vec2(moment->at.x, moment->at.y + KNIFE_PEEK * shown);
    fry_draw_glow(canvas, vec2(at.x, 0), 2 * KNIFE_PEEK, color_faded(FRY_RED, shown));
    draw_posed(canvas, ART_PLAY_KNIFE, fry_pose(at, 1));
    fry_draw_glint(canvas, vec2_add(at, KNIFE_TIP), KNIFE_GLINT_RADIUS * shown,
                   moment->warned * TURN / 4);
}

static void draw_knife(Canvas *canvas, const Moment *moment)
{
    if (moment->warning) {
        draw_knife_warning(canvas, moment);
        return;
    }
    Pose trail = fry_pose(moment->at, 1);
    trail.pivot.y = 1;
    trail.scale.x *= 1.7f;
    trail.scale.y *= KNIFE_TRAIL_PER_SPEED * fry_vec2(moment->hazard->velocity).y;
    trail.tint = RGBA(0xFF7050, 0xB0);
    draw_posed(canvas, ART_PLAY_STREAK, trail);
    draw_posed(canvas, ART_PLAY_KNIFE, fry_pose(moment->at, 1));
}

static void draw_peeler_line(Canvas *canvas, const Moment *moment)
{
    float width = (float)moment->arena->width, crossed = width / (width + FRY_PEELER_LENGTH);
    float open = fminf(appearing(moment), 1) *
                 (1 - tween_progress(moment->struck, crossed - LINE_FADE, LINE_FADE));
    Vec2 middle = vec2(width / 2, moment->at.y);
    canvas_push(canvas);
    canvas_fade(canvas, float_mix(FAINTEST_PULSE, 1, pulse(moment)));
    /* Twice as long as it need be, so that its soft ends are out of sight. */
    draw_sprite(canvas, ART_PLAY_BEAM,
                rect_around(middle, 2 * width,
                            open * sprite_size(canvas, ART_PLAY_BEAM).y * FRY_ART_SCALE));
    canvas_pop(canvas);
}

static void draw_peeler(Canvas *canvas, const Moment *moment)
{
    if (moment->warning)
        draw_approach(canvas, moment);
    else
        draw_posed(canvas, ART_PLAY_PEELER, fry_pose(moment->at, 1));
}

static void draw_puddle(Canvas *canvas, const Moment *moment)
{
    float size = float_mix(OIL_FIRST_SIZE, 1, moment->warned) * appearing(moment);
    Pose reach = fry_pose(moment->at, OIL_RING_SCALE);
    reach.tint = color_faded(OIL_RING, float_mix(FAINTEST_PULSE, 1, moment->warned));
    draw_posed(canvas, ART_PLAY_RING, reach);
    Pose puddle = fry_pose(moment->at, size);
    puddle.angle = 0.12f * wave(moment->age, 2 * PULSE_TICKS);
    puddle.tint = color_mix(COLOR_WHITE, OIL_SCORCHED, ease_in(moment->warned));
    draw_posed(canvas, ART_PLAY_OIL, puddle);
    for (int i = 0; i < BUBBLES; i++) {
        float life = moment->age / BUBBLE_TICKS + (float)i / BUBBLES;
        /* Any numbers that scatter successive bubbles will do. */
        float seed = floorf(life) * BUBBLES + (float)i;
        Vec2 spot = vec2_polar(seed * GOLDEN_ANGLE,
                               size * BUBBLE_REACH * sqrtf(cycle(seed, BUBBLE_RING_PERIOD)));
        draw_posed(canvas, ART_PLAY_BUBBLE,
                   fry_pose(vec2_add(moment->at, spot), size * cycle(life, 1)));
    }
}

static void draw_oil(Canvas *canvas, const Moment *moment)
{
    if (moment->warning) {
        draw_puddle(canvas, moment);
        return;
    }
    Pose pop = fry_pose(moment->at, 1 + 0.1f * ease_wobble(moment->struck));
    pop.angle = moment->struck * POP_TWIST;
    pop.tint = color_faded(COLOR_WHITE,
                           1 - tween_progress(moment->struck, POP_FADE_FROM, 1 - POP_FADE_FROM));
    fry_draw_glow(canvas, moment->at, 2 * FRY_OIL_RADIUS,
                  color_faded(FRY_ORANGE, 1 - moment->struck));
    draw_posed(canvas, ART_PLAY_OIL_POP, pop);
}

static Pose masher_pose(Vec2 head, float scale)
{
    return fry_pose(vec2(head.x, head.y - FRY_MASHER_HEAD_DROP * scale), scale);
}

static void draw_masher_mark(Canvas *canvas, const Moment *moment)
{
    Pose mark = masher_pose(moment->at, 2 - appearing(moment));
    mark.tint =
        color_faded(COLOR_WHITE, appearing(moment) * float_mix(FAINTEST_PULSE, 1, pulse(moment)));
    draw_posed(canvas, ART_PLAY_MASHER_MARK, mark);
    Pose shadow = masher_pose(moment->at, float_mix(SHADOW_FIRST_SIZE, 1, moment->warned));
    shadow.tint = color_faded(COLOR_WHITE, 0.85f * ease_out(moment->warned));
    draw_posed(canvas, ART_PLAY_MASHER_SHADOW, shadow);
}

static void draw_masher(Canvas *canvas, const Moment *moment)
{
    float falls_at = (float)fry_warning_ticks(FRY_MASHER) - MASHER_FALL_TICKS;
    float fallen = tween_progress(moment->age, falls_at, MASHER_FALL_TICKS);
    if (fallen <= 0)
        return;
    float height = 1 - ease_in(fallen);
    Pose pose = masher_pose(vec2(moment->at.x, moment->at.y - MASHER_FALL * height),
                            float_mix(1, MASHER_NEAR_SCALE, height));
    pose.scale.x *= 1 + 0.1f * ease_wobble(moment->struck);
    pose.tint = color_faded(COLOR_WHITE, fallen);
    draw_posed(canvas, ART_PLAY_MASHER, pose);
}

static void draw_grater(Canvas *canvas, const Moment *moment)
{
    if (moment->warning) {
        draw_approach(canvas, moment);
        return;
    }
    for (int echo = GRATER_ECHOES; echo >= 0; echo--) {
        Fixed age = fixed_from(moment->age) - FIXED(echo * ECHO_TICKS);
        Pose pose = fry_pose(fry_vec2(fry_hazard_place(moment->hazard, age)), 1);
        pose.angle = TURN * (float)fry_hazard_angle(moment->hazard, age) / FIXED_ONE;
        pose.tint = color_faded(COLOR_WHITE, echo == 0 ? 1 : ECHO_OPACITY / (float)echo);
        draw_posed(canvas, ART_PLAY_GRATER, pose);
    }
}

typedef void Painter(Canvas *canvas, const Moment *moment);

static const struct {
    Painter *floor, *air;
} PAINTERS[FRY_HAZARD_KINDS] = {
    [FRY_KNIFE] = {NULL, draw_knife},   [FRY_PEELER] = {draw_peeler_line, draw_peeler},
    [FRY_OIL] = {draw_oil, NULL},       [FRY_MASHER] = {draw_masher_mark, draw_masher},
    [FRY_GRATER] = {NULL, draw_grater},
};

static void paint(Painter *painter, Canvas *canvas, Moment moment)
{
    if (painter && moment.age >= 0)
        painter(canvas, &moment);
}

void fry_draw_hazard_floor(Canvas *canvas, const FryArena *arena, const FryHazard *hazard,
                           float blend)
{
    paint(PAINTERS[hazard->kind].floor, canvas, moment_of(arena, hazard, blend));
}

void fry_draw_hazard(Canvas *canvas, const FryArena *arena, const FryHazard *hazard, float blend)
{
    paint(PAINTERS[hazard->kind].air, canvas, moment_of(arena, hazard, blend));
}
