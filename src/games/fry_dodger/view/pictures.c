/* The menu card, the intro's picture of play and the help panels. */
#include "games/fry_dodger/view/view.h"

#include "art/cabinet.h"
#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/view/cook.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/hazard_art.h"
#include "games/fry_dodger/view/kitchen.h"
#include "games/fry_dodger/view/pickup_art.h"
#include "games/fry_dodger/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define STAGE_MARGIN 4.0f
#define WALL_FOCUS vec2(0.5f, 0.3f)
#define CLOSE_UP 1.35f
#define LONG_SHOT 0.66f
#define GLANCE_SECONDS 2.4f
#define DODGE_SECONDS 3.0f
#define DODGE_REACH 48.0f
#define FINGER_SIZE 44.0f
#define BETWEEN_HAZARDS vec2(170, 130)

/* The intro's picture, in units of the field. */
#define PREVIEW ((Rect){0, 0, 400, 165})
#define PREVIEW_HOME vec2(140, 86)
#define PREVIEW_HAND vec2(-6, 52)
#define PREVIEW_MISS 36.0f
#define PREVIEW_SCROLL 24.0f
#define PREVIEW_FRAME 11.0f
#define COOK_SIZE 200.0f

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
    .tagline = TR("You're a raw potato. The kitchen wants you dead."),
    .how_by_touch = TR("Drag to dodge the blades and grab the butter"),
    .how_by_stick = TR("Steer clear of the blades; hold A to dash"),
};

void fry_push_stage(Canvas *canvas, Rect area)
{
    area = rect_inset(area, STAGE_MARGIN, 0);
    draw_panel(canvas, ART_PLAY_SLOT, area, FRY_SLOT_CORNER);
    area = rect_inset(area, STAGE_MARGIN, STAGE_MARGIN);
    Rect fitted = layout_fit(area, FRY_STAGE.w / FRY_STAGE.h);
    canvas_push(canvas);
    canvas_clip(canvas, area);
    draw_sprite_cover(canvas, ART_FIELD_WALL, area, WALL_FOCUS);
    canvas_translate(canvas, vec2(fitted.x, fitted.y));
    canvas_scale(canvas, vec2(0, 0), fitted.w / FRY_STAGE.w, fitted.w / FRY_STAGE.w);
}

static void draw_dodging(Canvas *canvas, Rect area, float seconds)
{
    float swing = wave(seconds, DODGE_SECONDS);
    FryFigure potato = {
        .mood = FRY_TERRIFIED,
        .at = {FRY_STAGE.w / 2 + DODGE_REACH * swing, FRY_STAGE.h / 2},
        .scale = {CLOSE_UP, CLOSE_UP},
        .run = {wave(seconds + DODGE_SECONDS / 4, DODGE_SECONDS), 0},
        .gaze = vec2_polar(FRY_UPWARD - swing, 1),
    };
    Vec2 finger = {potato.at.x + FINGER_SIZE / 2, FRY_STAGE.h - FINGER_SIZE / 2};
    /* Each knife falls on the side that the potato has just left. */
    float side = swing > 0 ? -1 : 1, fallen = cycle(seconds, DODGE_SECONDS / 2);
    Vec2 knife = {FRY_STAGE.w / 2 + side * DODGE_REACH,
                  float_mix(-FRY_KNIFE_LENGTH, FRY_STAGE.h + FRY_KNIFE_LENGTH, fallen)};
    fry_push_stage(canvas, area);
    fry_draw_figure(canvas, &potato, seconds);
    draw_sprite_fit(canvas, ART_COMMON_FINGER, rect_around(finger, FINGER_SIZE, FINGER_SIZE));
    draw_posed(canvas, ART_PLAY_KNIFE, fry_pose(knife, CLOSE_UP));
    canvas_pop(canvas);
}

static void draw_warnings(Canvas *canvas, Rect area, float seconds)
{
    static const FryArena ARENA = {.width = 400, .height = 700};
    static const FryHazard HAZARDS[] = {
        {FRY_OIL, {FIXED(76), FIXED(86)}, .strike_ticks = 18},
        {FRY_MASHER, {FIXED(246), FIXED(108)}, .strike_ticks = 30},
        {FRY_PEELER, {FIXED(-200), FIXED(192)}, {FIXED(7), 0}, .strike_ticks = 108},
    };
    FryFigure potato = {
        .mood = FRY_TERRIFIED,
        .at = BETWEEN_HAZARDS,
        .scale = {CLOSE_UP, CLOSE_UP},
        .gaze = {wave(seconds, GLANCE_SECONDS), 0},
    };
    fry_push_stage(canvas, area);
    canvas_scale(canvas, vec2(0, 0), LONG_SHOT, LONG_SHOT);
    for (int i = 0; i < COUNT_OF(HAZARDS); i++) {
        FryHazard hazard = HAZARDS[i];
        float life = (float)(fry_warning_ticks(hazard.kind) + hazard.strike_ticks);
        hazard.age = (int32_t)fmodf(seconds * TICKS_PER_SECOND, life);
        fry_draw_hazard_floor(canvas, &ARENA, &hazard, 0);
        fry_draw_hazard(canvas, &ARENA, &hazard, 0);
    }
    fry_draw_figure(canvas, &potato, seconds);
    canvas_pop(canvas);
}

static void draw_treats(Canvas *canvas, Rect area, float seconds)
{
    Rect rest = FRY_STAGE;
    Rect toppings = layout_cut_top(&rest, FRY_STAGE.h / 3),
         powers = layout_cut_bottom(&rest, FRY_STAGE.h / 3);
    FryFigure potato = {
        .mood = FRY_DELIGHTED,
        .at = rect_centre(rest),
        .scale = {1, 1},
        .gaze = vec2_polar(FRY_UPWARD + wave(seconds, GLANCE_SECONDS), 1),
    };
    fry_push_stage(canvas, area);
    for (FryPickupKind kind = FRY_BUTTER; kind <= FRY_TRUFFLE; kind++) {
        Vec2 at = rect_centre(layout_column(toppings, (int)kind, FRY_TRUFFLE + 1, 0));
        FryPickup pickup = {kind, .at = fry_point((int32_t)at.x, (int32_t)at.y),
                            .age = (int32_t)(seconds * TICKS_PER_SECOND)};
        fry_draw_pickup(canvas, &pickup, 0);
    }
    for (FryPower power = FRY_POWER_FOIL; power < FRY_POWER_COUNT; power++)
        draw_sprite_fit(canvas, fry_power_look(power)->icon,
                        layout_column(powers, (int)power - FRY_POWER_FOIL, FRY_POWER_COUNT - 1, 0));
    fry_draw_figure(canvas, &potato, seconds);
    canvas_pop(canvas);
}

/* The potato swings from side to side. At each end a knife just misses it, and half way it meets
 * a topping. */
static void draw_preview_play(Canvas *canvas, bool by_stick, float seconds)
{
    const float half = DODGE_SECONDS / 2;
    float swing = wave(seconds, DODGE_SECONDS);
    float since_end = cycle(seconds + half / 2, half), side = swing > 0 ? 1 : -1;
    FryFigure potato = {
        .mood = fabsf(swing) > 0.5f ? FRY_TERRIFIED : FRY_DELIGHTED,
        .at = {PREVIEW_HOME.x + DODGE_REACH * swing, PREVIEW_HOME.y},
        .scale = {CLOSE_UP, CLOSE_UP},
        .run = {wave(seconds + DODGE_SECONDS / 4, DODGE_SECONDS), 0},
        .gaze = vec2_polar(FRY_UPWARD + swing, 1),
    };
    float fallen = cycle(seconds, half);
    FryPickup butter = {
        FRY_BUTTER,
        .at = fry_point((int32_t)PREVIEW_HOME.x,
                        (int32_t)float_mix(-FRY_KNIFE_LENGTH, PREVIEW_HOME.y, fallen)),
        .age = (int32_t)(seconds * TICKS_PER_SECOND)};
    fry_draw_pickup(canvas, &butter, 0);
    fry_draw_figure(canvas, &potato, seconds);
    for (int i = 0; i < 2; i++) {
        Vec2 knife = {PREVIEW_HOME.x +
                          (i == 0 ? side : -side) * (DODGE_REACH + PREVIEW_MISS * (float)(1 + i)),
                      float_mix(-FRY_KNIFE_LENGTH, PREVIEW.h + FRY_KNIFE_LENGTH,
                                i == 0 ? fallen : ease_in(fallen))};
        draw_posed(canvas, ART_PLAY_KNIFE, fry_pose(knife, CLOSE_UP));
    }
    Vec2 hand = vec2_add(potato.at, PREVIEW_HAND);
    draw_sprite_fit(canvas, by_stick ? ART_COMMON_STICK : ART_COMMON_FINGER,
                    rect_around(hand, FINGER_SIZE, FINGER_SIZE));
    if (since_end < 0.5f) {
        Rect box = rect_around(vec2(potato.at.x, potato.at.y - FRY_KNIFE_LENGTH * (1 + since_end)),
                               PREVIEW.w / 2.4f, 2 * FRY_CLOSE_CALL_STYLE.size);
        draw_text(canvas, &FRY_CLOSE_CALL_STYLE, box, tr("CLOSE CALL!"));
    }
}

void fry_draw_preview(Canvas *canvas, Rect area, bool by_stick, float seconds)
{
    Rect window = rect_moved(rect_inset(area, PREVIEW_FRAME, PREVIEW_FRAME + 1), vec2(0, -1));
    draw_panel(canvas, FRY_THEME.panel, area, FRY_THEME.panel_corner);
    canvas_push(canvas);
    canvas_clip(canvas, window);
    fry_draw_wall(canvas, (FryField){window, window.w / PREVIEW.w}, PREVIEW_SCROLL * seconds,
                  seconds);
    canvas_translate(canvas, vec2(window.x, window.y));
    canvas_scale(canvas, vec2(0, 0), window.w / PREVIEW.w, window.w / PREVIEW.w);
    Vec2 corner = {PREVIEW.w, window.h * PREVIEW.w / window.w};
    canvas_push(canvas);
    canvas_scale(canvas, corner, LONG_SHOT, LONG_SHOT);
    fry_draw_cook(canvas, NULL,
                  (Rect){corner.x - COOK_SIZE, corner.y - COOK_SIZE, COOK_SIZE, COOK_SIZE},
                  seconds);
    canvas_pop(canvas);
    draw_preview_play(canvas, by_stick, seconds);
    canvas_pop(canvas);
}

const HelpPanel FRY_HELP[HELP_PANELS] = {
    {TR("Dodge"),
     TR("Drag anywhere, or use the stick; A dashes. After 30 seconds, one hit and you're dinner."),
     draw_dodging},
    {TR_IN("look out for danger", "Watch"),
     TR("Red marks show where the kitchen strikes next. Close calls in a row pay the most."),
     draw_warnings},
    {TR("Grab"), TR("Toppings add to your score. Round power-ups last five seconds."), draw_treats},
};
