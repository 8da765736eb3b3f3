#include "games/fry_dodger/view/banner.h"

#include "base/strings.h"
#include "games/fry_dodger/rules/waves.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/style.h"
#include "lang/tr.h"
#include "ui/gesture.h"
#include "ui/hud.h"

/* Times are in ticks; heights are shares of the field's, and sizes are in its units. */
#define POP_TICKS 16.0f
#define FADE_TICKS 30.0f
#define WAVE_TICKS 130.0f
#define BURST_TICKS 80.0f
#define VERDICT_DELAY 12.0f
#define UPPER_HEIGHT 0.26f
#define LOWER_HEIGHT 0.68f
#define HEADING_SIZE 68.0f
#define REMARK_SIZE 26.0f
#define LINE_WIDTH 0.92f
#define LINE_HEIGHT 1.25f
#define STORM_DEPTH 0.22f
#define STORM_COLOR RGBA(0xFF2010, 0x90)
#define HINT_HEIGHT 0.93f
#define GESTURE_PLACE vec2(0.74f, 0.72f) /* Beside where the potato starts. */
#define GESTURE_SWING vec2(40, 0)

enum { CLOSE_CALL_TIP_WAVE = 2 };

static const char *const WELCOMES[FRY_HAZARD_KINDS] = {
    [FRY_KNIFE] = TR("Dodge the knives!"),       [FRY_PEELER] = TR("Stay off the red line!"),
    [FRY_OIL] = TR("Hot oil is about to pop!"),  [FRY_MASHER] = TR("Run from the masher!"),
    [FRY_GRATER] = TR("Here come the graters!"),
};

static const char *const VERDICTS[FRY_HAZARD_KINDS] = {
    /* Translators: how the potato died, here and in the next four. About 10 letters. */
    [FRY_KNIFE] = TR("SLICED!"),  [FRY_PEELER] = TR("PEELED!"), [FRY_OIL] = TR("FRIED!"),
    [FRY_MASHER] = TR("MASHED!"), [FRY_GRATER] = TR("GRATED!"),
};

static Rect line_at(FryField field, float height, float size)
{
    return rect_around(rect_point(field.rect, 0.5f, height), field.rect.w * LINE_WIDTH,
                       size * LINE_HEIGHT);
}

/* Pops up at age 0 and is gone at `length`. */
static void draw_banner(Canvas *canvas, FryField field, float height, float age, float length,
                        const char *heading, const char *remark)
{
    if (age <= 0 || age >= length)
        return;
    TextStyle big = fry_gold_text(HEADING_SIZE * field.scale, ALIGN_CENTRE);
    TextStyle small = fry_plain_text(REMARK_SIZE * field.scale, ALIGN_CENTRE);
    Rect box = line_at(field, height, big.size);
    hud_push_banner(canvas, box, (BannerMotion){.pop = POP_TICKS, .fade = FADE_TICKS}, age, length);
    draw_text(canvas, &big, box, heading);
    if (remark)
        draw_text(canvas, &small, (Rect){box.x, box.y + box.h, box.w, small.size * LINE_HEIGHT},
                  remark);
    canvas_pop(canvas);
}

const char *fry_new_hazard_tip(int32_t wave)
{
    for (FryHazardKind kind = 0; kind < FRY_HAZARD_KINDS; kind++) {
        if (fry_first_wave(kind) == wave)
            return tr(WELCOMES[kind]);
    }
    return NULL;
}

static void draw_storm(Canvas *canvas, FryField field, float wave_tick)
{
    float age = wave_tick - FRY_BURST_WARNING_TICK;
    float strength = tween_progress(age, 0, POP_TICKS) -
                     tween_progress(wave_tick, FRY_BURST_END_TICK - FADE_TICKS, FADE_TICKS);
    Rect sky = field.rect;
    sky.h *= STORM_DEPTH;
    draw_gradient(canvas, sky, color_faded(STORM_COLOR, strength), color_faded(STORM_COLOR, 0));
    draw_banner(canvas, field, UPPER_HEIGHT, age, BURST_TICKS, tr("KNIFE STORM!"), NULL);
}

static void draw_steering_hint(const Scene *scene, FryField field, Canvas *canvas)
{
    InputMethod method = ui_input(scene->ui)->method;
    const char *by_finger =
        scene->match ? tr("Drag on your side to move") : tr("Drag anywhere to move");
    /* Translators: with a mouse. */
    const char *by_pointer = method == INPUT_MOUSE ? tr("Point to move") : by_finger;
    TextStyle style = fry_plain_text(REMARK_SIZE * field.scale, ALIGN_CENTRE);
    Rect line = line_at(field, HINT_HEIGHT, style.size);
    draw_text(canvas, &style, line, ui_prompt(scene->ui, by_pointer, tr("Stick moves, A dashes")));
    Vec2 at = rect_point(field.rect, GESTURE_PLACE.x, GESTURE_PLACE.y);
    Gesture steer = {HAND_STEER, vec2_subtract(at, GESTURE_SWING), vec2_add(at, GESTURE_SWING),
                     STICK_STEER, at};
    gesture_draw(canvas, &steer, method, scene->seconds);
}

void fry_draw_hints(const Scene *scene, bool has_steered, Canvas *canvas)
{
    const FryState *state = scene->state;
    FryField field = fry_field_of(scene);
    if (fry_knife_burst(state->wave, state->wave_tick) != FRY_BURST_NONE)
        draw_storm(canvas, field, (float)state->wave_tick + scene->blend);
    if (!has_steered && !scene->demo)
        draw_steering_hint(scene, field, canvas);
}

void fry_draw_notices(const Scene *scene, bool has_steered, Canvas *canvas)
{
    const FryState *state = scene->state;
    if (state->fate != FRY_ALIVE)
        return;
    draw_banner(canvas, fry_field_of(scene), UPPER_HEIGHT, (float)state->wave_tick + scene->blend,
                WAVE_TICKS, label_format(tr("WAVE %d"), state->wave).text,
                state->wave == CLOSE_CALL_TIP_WAVE ? tr("Close calls pay the most!")
                                                   : fry_new_hazard_tip(state->wave));
    fry_draw_hints(scene, has_steered, canvas);
}

void fry_draw_verdict(const Scene *scene, Canvas *canvas)
{
    const FryState *state = scene->state;
    bool potato_is_high = state->potato.at.y < FIXED(fry_arena(state)->height / 2);
    draw_banner(canvas, fry_field_of(scene), potato_is_high ? LOWER_HEIGHT : UPPER_HEIGHT,
                (float)state->ending_tick + scene->blend - VERDICT_DELAY,
                FRY_ENDING_TICKS - VERDICT_DELAY,
                /* Translators: the potato has outlasted the kitchen. */
                state->fate == FRY_DEAD ? tr(VERDICTS[state->killer]) : tr("STILL RAW!"), NULL);
}
