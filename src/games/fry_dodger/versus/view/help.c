/* The match's help panels. */
#include "games/fry_dodger/versus/view/view.h"

#include "game/match_kit.h"
#include "games/fry_dodger/rules/point.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/versus/rules/state.h"
#include "games/fry_dodger/versus/view/side.h"
#include "games/fry_dodger/versus/view/volley.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/pickup_art.h"
#include "games/fry_dodger/view/style.h"
#include "games/fry_dodger/view/view.h"
#include "lang/mark.h"

/* In units of the stage. */
#define GROUND 112.0f
#define HOMES ((const float[MATCH_SEATS]){50, 150})
#define HEARTS vec2(78, 26)
#define SWAY 22.0f
#define SWAY_SECONDS 2.4f
#define MISS 26.0f
#define THROW_SECONDS 3.0f
#define TOPPING_SECONDS 0.9f

enum { TOPPINGS_A_HEART = 3 };

static void draw_potato(Canvas *canvas, int seat, float aside, FryMood mood, float seconds)
{
    FryFigure potato = {.band = seat_colors(seat).main,
                        .mood = mood,
                        .at = {HOMES[seat] + aside, GROUND},
                        .scale = {1.15f, 1.15f},
                        .gaze = {0, -1}};
    fry_draw_figure(canvas, &potato, seconds);
}

static void draw_falling_knife(Canvas *canvas, float x, float fallen)
{
    float y = float_mix(-FRY_KNIFE_LENGTH, FRY_STAGE.h + 2 * FRY_KNIFE_LENGTH, fallen);
    draw_posed(canvas, ART_PLAY_KNIFE, fry_pose(vec2(x, y), 1));
}

static void draw_outlasting(Canvas *canvas, Rect area, float seconds)
{
    float swing = wave(seconds, SWAY_SECONDS);
    fry_push_stage(canvas, area);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        draw_potato(canvas, seat, SWAY * swing, FRY_TERRIFIED, seconds);
        draw_falling_knife(canvas, HOMES[seat] - copysignf(SWAY, swing),
                           cycle(seconds, SWAY_SECONDS / 2));
        fry_draw_hearts(canvas, rect_around(vec2(HOMES[seat], HEARTS.y), HEARTS.x, HEARTS.y),
                        FRY_FIRST_HEARTS, FRY_FIRST_HEARTS - seat, 0, seconds);
    }
    canvas_pop(canvas);
}

/* In thirds: a knife just misses, another is thrown, and it falls where the rival was. */
static void draw_throwing(Canvas *canvas, Rect area, float seconds)
{
    float third = 3 * cycle(seconds, THROW_SECONDS), flown = tween_progress(third, 0.8f, 1);
    float aside = 1 - ease_in_out(tween_progress(third, 0, 0.4f)) +
                  ease_in_out(tween_progress(third, 1.4f, 0.4f));
    fry_push_stage(canvas, area);
    if (flown > 0)
        fry_draw_lane(canvas, 0, HOMES[1], 0, FRY_STAGE.h * ease_out(flown), 1, seconds);
    draw_potato(canvas, 0, 0, flown > 0 ? FRY_DELIGHTED : FRY_TERRIFIED, seconds);
    draw_potato(canvas, 1, -1.5f * MISS * aside, flown > 0 ? FRY_TERRIFIED : FRY_WORRIED, seconds);
    draw_falling_knife(canvas, HOMES[0] - MISS, tween_progress(third, 0, 1));
    draw_falling_knife(canvas, HOMES[1], tween_progress(third, 1.8f, 1.2f));
    if (flown > 0)
        fry_draw_flying_knife(canvas, 0, vec2(HOMES[0], GROUND), vec2(HOMES[1], HEARTS.y), MISS,
                              flown, 1);
    canvas_pop(canvas);
}

static void draw_mending(Canvas *canvas, Rect area, float seconds)
{
    float toppings =
        (TOPPINGS_A_HEART + 1) * cycle(seconds, (TOPPINGS_A_HEART + 1) * TOPPING_SECONDS);
    int eaten = (int)toppings;
    float y = float_mix(2 * HEARTS.y, GROUND, toppings - (float)eaten);
    FryPickup topping = {(FryPickupKind)(eaten % FRY_TRUFFLE),
                         .at = fry_point((int32_t)FRY_STAGE.w / 2, (int32_t)y)};
    fry_push_stage(canvas, area);
    fry_draw_hearts(canvas,
                    rect_around(vec2(FRY_STAGE.w / 2, HEARTS.y), 1.6f * HEARTS.x, 1.6f * HEARTS.y),
                    FRY_FIRST_HEARTS, 1 + eaten / TOPPINGS_A_HEART,
                    (float)(eaten % TOPPINGS_A_HEART) / TOPPINGS_A_HEART, seconds);
    if (eaten < TOPPINGS_A_HEART)
        fry_draw_pickup(canvas, &topping, 0);
    draw_potato(canvas, 1, FRY_STAGE.w / 2 - HOMES[1], FRY_DELIGHTED, seconds);
    canvas_pop(canvas);
}

const HelpPanel FRY_MATCH_HELP[HELP_PANELS] = {
    {TR("Outlast"),
     TR("You both face the same kitchen. Each hit costs a heart. Win two rounds of three."),
     draw_outlasting},
    {TR("Throw"), TR("A close call throws a knife at your rival. A streak of them throws more."),
     draw_throwing},
    {TR("Mend"), TR("Toppings fill a new heart, and faster when you have few left."), draw_mending},
};
