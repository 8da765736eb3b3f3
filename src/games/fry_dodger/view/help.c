#include "games/fry_dodger/view/pictures.h"

#include "art/cabinet.h"
#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/hazard_art.h"
#include "games/fry_dodger/view/pickup_art.h"
#include "games/fry_dodger/view/style.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* Each picture is composed in this many units of the field. */
#define STAGE ((Rect){0, 0, 200, 150})
#define STAGE_MARGIN 4.0f
#define DODGE_SECONDS 3.0f
#define DODGE_REACH 48.0f
#define FINGER_SIZE 44.0f

static void push_stage(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_UI_SLOT, area, FRY_SLOT_CORNER);
    area = rect_inset(area, STAGE_MARGIN, STAGE_MARGIN);
    Rect fitted = layout_fit(area, STAGE.w / STAGE.h);
    canvas_push(canvas);
    canvas_clip(canvas, area);
    canvas_translate(canvas, vec2(fitted.x, fitted.y));
    canvas_scale(canvas, vec2(0, 0), fitted.w / STAGE.w, fitted.w / STAGE.w);
}

static void draw_dodging(Canvas *canvas, Rect area, float seconds)
{
    push_stage(canvas, area);
    float swing = wave(seconds, DODGE_SECONDS);
    FryFigure potato = {.mood = FRY_TERRIFIED,
                        .at = {STAGE.w / 2 + DODGE_REACH * swing, 72},
                        .scale = {1.2f, 1.2f},
                        .run = {wave(seconds + DODGE_SECONDS / 4, DODGE_SECONDS), 0},
                        .gaze = {-swing * 0.7f, -0.7f}};
    fry_draw_figure(canvas, &potato, seconds);
    draw_sprite_fit(
        canvas, ART_COMMON_FINGER,
        rect_around(vec2(potato.at.x, STAGE.h - FINGER_SIZE / 2), FINGER_SIZE, FINGER_SIZE));
    /* Each knife falls on the side that the potato has just left. */
    float side = swing > 0 ? -1 : 1, fallen = cycle(seconds, DODGE_SECONDS / 2);
    Pose knife = fry_pose(vec2(STAGE.w / 2 + side * DODGE_REACH, STAGE.h * fallen), 1.2f);
    knife.tint = color_faded(COLOR_WHITE, 3 * ease_hump(fallen));
    draw_posed(canvas, ART_PLAY_KNIFE, knife);
    canvas_pop(canvas);
}

static void draw_looping_hazard(Canvas *canvas, FryHazard hazard, float seconds)
{
    float life = (float)(fry_warning_ticks(hazard.kind) + hazard.strike_ticks);
    hazard.age = (int32_t)(life * cycle(seconds * TICKS_PER_SECOND, life));
    fry_draw_hazard_floor(canvas, &hazard, 0);
    fry_draw_hazard(canvas, &hazard, 0);
}

/* Composed at a smaller scale, since these hazards are large. */
static void draw_warnings(Canvas *canvas, Rect area, float seconds)
{
    push_stage(canvas, area);
    canvas_scale(canvas, vec2(0, 0), 0.66f, 0.66f);
    draw_looping_hazard(canvas, (FryHazard){FRY_OIL, fry_point(76, 86), .strike_ticks = 18},
                        seconds);
    draw_looping_hazard(canvas, (FryHazard){FRY_MASHER, fry_point(246, 108), .strike_ticks = 48},
                        seconds + 1);
    draw_looping_hazard(
        canvas, (FryHazard){FRY_PEELER, fry_point(-200, 192), fry_point(7, 0), .strike_ticks = 108},
        seconds);
    FryFigure potato = {.mood = FRY_TERRIFIED,
                        .at = {170, 130},
                        .scale = {1.2f, 1.2f},
                        .gaze = {wave(seconds, 2), 0}};
    fry_draw_figure(canvas, &potato, seconds);
    canvas_pop(canvas);
}

static void draw_treats(Canvas *canvas, Rect area, float seconds)
{
    push_stage(canvas, area);
    int32_t age = (int32_t)(seconds * TICKS_PER_SECOND);
    for (FryPickupKind kind = FRY_BUTTER; kind <= FRY_TRUFFLE; kind++)
        fry_draw_pickup(
            canvas, &(FryPickup){kind, .at = fry_point(30 + 45 * (int)kind, 28), .age = age}, 0);
    for (FryPower power = FRY_POWER_FOIL; power < FRY_POWER_COUNT; power++) {
        Vec2 at = rect_point(STAGE, ((float)power - 0.5f) / (FRY_POWER_COUNT - 1), 0.85f);
        draw_posed(canvas, fry_power_look(power)->icon,
                   fry_pose(at, 0.9f + 0.05f * wave(seconds + at.x, 1.2f)));
    }
    FryFigure potato = {.mood = FRY_DELIGHTED,
                        .at = {100, 74},
                        .scale = {1, 1},
                        .gaze = {wave(seconds, 3) * 0.7f, -0.7f}};
    fry_draw_figure(canvas, &potato, seconds);
    canvas_pop(canvas);
}

const HelpPanel FRY_HELP[HELP_PANELS] = {
    {"Dodge", "Drag to move, or use the stick and hold A to dash. One hit and you're dinner.",
     draw_dodging},
    {"Watch", "Red marks show where the kitchen strikes next. Near misses earn points.",
     draw_warnings},
    {"Grab", "Toppings add to your score. Round power-ups last five seconds.", draw_treats},
};
