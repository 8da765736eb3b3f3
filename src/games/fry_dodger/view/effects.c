#include "games/fry_dodger/view/effects.h"

#include "base/strings.h"
#include "game/match_view.h"
#include "games/fry_dodger/rules/pickups.h"
#include "games/fry_dodger/rules/rules.h"
#include "games/fry_dodger/rules/shapes.h"
#include "games/fry_dodger/view/bursts.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/pickup_art.h"
#include "games/fry_dodger/view/style.h"
#include "lang/tr.h"
#include "ui/particles.h"

#define FOIL_SHAKE 4.0f
#define DEATH_SHAKE 8.0f
#define MASH_COLOR RGB(0xFFE9A0)
#define FOIL_COLOR RGB(0xDCE8FA)
#define DUST_COLOR RGBA(0xFFFFFF, 0xA0)
#define WIDEST_PAN 0.6f
/* In units of the screen: floating words start above their cause, and clear of the field's edge. */
#define NUMBER_LIFT 14.0f
#define NUMBER_MARGIN 26.0f
#define PHRASE_LIFT 40.0f
#define PHRASE_MARGIN 92.0f
#define WORD_LINE 24.0f
#define WORD_PATH 60.0f

enum { SHORT_SHAKE_TICKS = 10, LONG_SHAKE_TICKS = 24, FLASH_TICKS = 4 };

static const TextStyle POINTS_STYLE = {
    .size = 18, .color = COLOR_WHITE, .lower = FRY_YELLOW, .outline = FRY_INK};
static const TextStyle PRIZE_STYLE = {
    .size = 24, .color = FRY_YELLOW, .lower = FRY_ORANGE, .outline = FRY_INK};
static const TextStyle SAVER_STYLE = {
    .size = 26, .color = COLOR_WHITE, .lower = FRY_GREEN, .outline = RGB(0x123A0A)};
static const TextStyle HEART_STYLE = {
    .size = 26, .color = COLOR_WHITE, .lower = RGB(0xFF6F96), .outline = RGB(0x4F162A)};

static const struct {
    const char *warning, *strike;
} HAZARD_CUES[FRY_HAZARD_KINDS] = {
    [FRY_KNIFE] = {NULL, "knife"},        [FRY_PEELER] = {"warning", "peeler"},
    [FRY_OIL] = {"oil_bubble", "oil"},    [FRY_MASHER] = {"masher_fall", "masher"},
    [FRY_GRATER] = {"warning", "grater"},
};

/* The place of one event, and what is needed to show it there. */
typedef struct {
    FryEffects *effects;
    const Scene *scene;
    Vec2 at;
} Spot;

static void burst(Spot spot, const Burst *kind, Color tint)
{
    particles_burst(&spot.effects->particles, kind, spot.at, tint, spot.scene->random);
}

static void play(Spot spot, const char *cue, int step)
{
    const Scene *scene = spot.scene;
    FryField field = fry_field_of(scene);
    Rect heard = scene->match ? scene->match->screen : field.rect;
    float across = float_clamp((fry_field_to_screen(field, spot.at).x - heard.x) / heard.w, 0, 1);
    sound_play_at(scene->sound, cue, step, float_mix(-WIDEST_PAN, WIDEST_PAN, across));
}

static void play_kitchen(Spot spot, const char *cue)
{
    if (cue && !spot.effects->is_echo)
        play(spot, cue, 0);
}

/* All words rise alike, so one that starts a line below another never catches it up. */
static Vec2 below_other_words(const Floaters *floaters, Vec2 at)
{
    for (int i = 0; i < FLOATER_CAPACITY; i++) {
        const Floater *other = &floaters->pool[(floaters->next + i) % FLOATER_CAPACITY];
        Vec2 apart = vec2_subtract(at, other->at);
        if (other->ticks_left > 0 && fabsf(apart.x) < PHRASE_MARGIN && apart.y > -WORD_PATH &&
            apart.y < WORD_LINE)
            at.y = other->at.y + WORD_LINE;
    }
    return at;
}

static void say(Spot spot, const TextStyle *style, const char *text)
{
    bool is_number = style == &POINTS_STYLE;
    FryField field = fry_field_of(spot.scene);
    Rect room = rect_inset(field.rect, is_number ? NUMBER_MARGIN : PHRASE_MARGIN, 0);
    Vec2 at = fry_field_to_screen(field, spot.at);
    at = vec2(float_clamp(at.x, room.x, room.x + room.w),
              at.y - (is_number ? NUMBER_LIFT : PHRASE_LIFT));
    at.y = fmaxf(at.y, field.rect.y + WORD_PATH);
    Floaters *floaters = &spot.effects->floaters;
    floaters_add(floaters, style, below_other_words(floaters, at), text);
}

static void show_strike(Spot spot, FryHazardKind kind)
{
    play_kitchen(spot, HAZARD_CUES[kind].strike);
    if (kind == FRY_OIL)
        burst(spot, &FRY_SPITTLE, COLOR_WHITE);
    if (kind == FRY_MASHER) {
        burst(spot, &FRY_DUST, DUST_COLOR);
        burst(spot, &FRY_SHOCK, DUST_COLOR);
        jolt_shake(spot.scene->jolt, 6.0f, LONG_SHAKE_TICKS);
    }
}

static void show_close_call(Spot spot, int32_t points, int32_t streak)
{
    play(spot, "close_call", streak - 1);
    burst(spot, &FRY_SWEAT, COLOR_WHITE);
    if (spot.scene->match) {
        say(spot, &FRY_CLOSE_CALL_STYLE, label_format(tr("CLOSE CALL! ×%d"), streak).text);
        return;
    }
    say(spot, &FRY_CLOSE_CALL_STYLE, label_format(tr("CLOSE CALL! +%d"), points).text);
    jolt_shake(spot.scene->jolt, 2.0f, SHORT_SHAKE_TICKS);
}

static void show_pickup(Spot spot, FryPickupKind kind, int32_t chain)
{
    bool is_truffle = kind == FRY_TRUFFLE;
    Color color = fry_pickup_color(kind);
    play(spot, is_truffle ? "truffle" : "pickup", chain - 1);
    burst(spot, &FRY_CRUMBS, color);
    burst(spot, is_truffle ? &FRY_SHOWER : &FRY_SPARKS, color);
    burst(spot, is_truffle ? &FRY_SHOCK : &FRY_RIPPLE, color);
    if (!spot.scene->match)
        say(spot, is_truffle ? &PRIZE_STYLE : &POINTS_STYLE,
            label_format("+%d", fry_pickup_points(kind)).text);
}

static void show_fanfare(Spot spot, const char *cue, Color color)
{
    play(spot, cue, 0);
    burst(spot, &FRY_SHOWER, color);
    burst(spot, &FRY_SHOCK, color);
}

static void show_smash(Spot spot, const char *cue, Color color, float shake)
{
    play(spot, cue, 0);
    burst(spot, &FRY_CHUNKS, color);
    burst(spot, &FRY_SHOCK, COLOR_WHITE);
    jolt_shake(spot.scene->jolt, shake, LONG_SHAKE_TICKS);
}

static void show_event(Spot spot, FryEvent event, const FryTally *tally)
{
    switch (event.kind) {
    case FRY_EVENT_WAVE:
    case FRY_EVENT_BURST:
        if (!spot.effects->is_echo)
            sound_play(spot.scene->sound, event.kind == FRY_EVENT_WAVE ? "wave" : "warning");
        break;
    case FRY_EVENT_WARNING:
        play_kitchen(spot, HAZARD_CUES[event.hazard].warning);
        break;
    case FRY_EVENT_STRIKE:
        show_strike(spot, event.hazard);
        break;
    case FRY_EVENT_CLOSE_CALL:
        show_close_call(spot, event.points, tally->streak);
        break;
    case FRY_EVENT_PICKUP:
        show_pickup(spot, event.pickup, tally->chain);
        break;
    case FRY_EVENT_TRUFFLE:
        show_fanfare(spot, "truffle_appear", FRY_YELLOW);
        break;
    case FRY_EVENT_POWER_UP:
        show_fanfare(spot, "power_up", fry_power_look(event.power)->color);
        say(spot, &PRIZE_STYLE, tr(fry_power_look(event.power)->name));
        break;
    case FRY_EVENT_POWER_DOWN:
        play(spot, "power_down", 0);
        burst(spot, &FRY_RIPPLE, fry_power_look(event.power)->color);
        break;
    case FRY_EVENT_FOIL_HIT:
        show_smash(spot, "shield_hit", FOIL_COLOR, FOIL_SHAKE);
        break;
    case FRY_EVENT_SAVED:
        show_smash(spot, "shield_hit", FRY_GREEN, FOIL_SHAKE);
        say(spot, &SAVER_STYLE, tr("SPUD SAVED!"));
        break;
    case FRY_EVENT_DEATH:
        show_smash(spot, "death", MASH_COLOR, DEATH_SHAKE);
        jolt_flash(spot.scene->jolt, RGBA(0xFF3018, 0x50), FLASH_TICKS);
        break;
    case FRY_EVENT_HURT:
        show_smash(spot, "hurt", MASH_COLOR, DEATH_SHAKE);
        burst(spot, &FRY_LOST_HEART, COLOR_WHITE);
        say(spot, &HEART_STYLE, tr("OUCH!"));
        break;
    case FRY_EVENT_MENDED:
        show_fanfare(spot, "mend", HEART_STYLE.lower);
        say(spot, &HEART_STYLE, tr("EXTRA HEART!"));
        break;
    case FRY_EVENT_THROW:
        play(spot, "throw", event.points - 1);
        burst(spot, &FRY_RIPPLE, COLOR_WHITE);
        break;
    }
}

/* What follows from the state rather than from an event. */
static void show_trails(FryEffects *effects, const Scene *scene)
{
    const FryState *state = scene->state;
    Spot potato = {effects, scene, fry_vec2(state->potato.at)};
    if (state->saver_ticks == 1) {
        play(potato, "power_down", 0);
        burst(potato, &FRY_SHOCK, FRY_GREEN);
        /* Translators: the SPUD SAVER has run out. */
        say(potato, &SAVER_STYLE, tr("No more saves!"));
    }
    if (state->potato.power == FRY_POWER_HOT)
        burst(potato, &FRY_FIRE, COLOR_WHITE);
    for (int i = 0; i < state->hazard_count; i++) {
        const FryHazard *hazard = &state->hazards[i];
        Spot spot = {effects, scene, fry_vec2(hazard->origin)};
        spot.at.y -= FRY_MASHER_HEAD_DROP;
        if (hazard->kind == FRY_MASHER &&
            hazard->age == fry_warning_ticks(FRY_MASHER) + hazard->strike_ticks)
            burst(spot, &FRY_MASHER_LIFT, DUST_COLOR);
    }
}

void fry_effects_update(FryEffects *effects, const Scene *scene, const GameEvents *events, int seat)
{
    const FryState *state = scene->state;
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    for (int i = 0; i < events->count; i++) {
        FryEvent event = fry_event(events, i);
        Vec2 at = vec2((float)fixed_to_int(event.at.x), (float)fixed_to_int(event.at.y));
        if (event.seat == seat)
            show_event((Spot){effects, scene, at}, event, &state->tally);
    }
    if (!fry_is_frozen(state))
        show_trails(effects, scene);
}

void fry_effects_cheer_record(FryEffects *effects, const Scene *scene)
{
    const FryState *state = scene->state;
    Spot spot = {effects, scene, fry_vec2(state->potato.at)};
    show_fanfare(spot, "unlock", FRY_YELLOW);
    say(spot, &PRIZE_STYLE, tr("TOP SCORE!"));
}
