#include "games/spud_brawl/view/effects.h"

#include "base/strings.h"
#include "game/match_view.h"
#include "games/spud_brawl/rules/cards.h"
#include "games/spud_brawl/view/look.h"
#include "lang/tr.h"
#include "ui/particles.h"

#define LIGHT_SHAKE 3.0f
#define HEAVY_SHAKE 7.0f
#define REMARK_DEPTH 0.82f

enum { LIGHT_SHAKE_TICKS = 5, SHAKE_TICKS = 12 };

#define UP (-TURN / 4)

#define SPRAY(picture, how_many, fall)                                                             \
    {                                                                                              \
        .sprite = (picture),                                                                       \
        .count = (how_many),                                                                       \
        .speed = {90, 260},                                                                        \
        .scatter = 14,                                                                             \
        .gravity = (fall),                                                                         \
        .drag = 2,                                                                                 \
        .life = {0.4f, 0.8f},                                                                      \
        .scale = {0.5f, 1},                                                                        \
        .growth = -0.6f,                                                                           \
        .spin = 7,                                                                                 \
    }

#define STRIKE(picture)                                                                            \
    {.sprite = (picture), .count = 1, .life = {0.34f, 0.34f}, .scale = {1.05f, 1.05f}}

static const int EFFECT_TICKS[BRAWL_EFFECT_COUNT] = {
    [BRAWL_EFFECT_LANDING] = 16, [BRAWL_EFFECT_HIT] = 18, [BRAWL_EFFECT_DYING] = 36};

/* A kill's points show at once, although the rules pay them with the verdict. */
static int32_t points_earned(const BrawlState *state)
{
    return state->points + (state->stage == BRAWL_STAGE_BATTLE ? state->battle.kill_points : 0);
}

void brawl_effects_open(BrawlEffects *effects, const Scene *scene)
{
    const BrawlState *state = scene->state;
    effects->score = counter_at(state->score);
    effects->points = counter_at(points_earned(state));
    effects->hearts = counter_at(state->hearts);
    effects->combo = counter_at(state->combo);
    effects->starch = counter_at(state->starch);
}

void brawl_effects_count(BrawlEffects *effects, const BrawlState *state)
{
    counter_tick(&effects->score, state->score);
    counter_tick(&effects->points, points_earned(state));
    counter_tick(&effects->hearts, state->hearts);
    counter_tick(&effects->combo, state->combo);
    counter_tick(&effects->starch, state->starch);
}

void brawl_effects_tick(BrawlEffects *effects)
{
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    floaters_tick(&effects->far_floaters);
    for (int seat = 0; seat < BRAWL_SEATS; seat++)
        for (int effect = 0; effect < BRAWL_EFFECT_COUNT; effect++)
            effects->ticks_left[seat][effect] -= effects->ticks_left[seat][effect] > 0;
}

static void start_effect(BrawlEffects *effects, int32_t seat, BrawlEffect effect)
{
    effects->ticks_left[seat][effect] = EFFECT_TICKS[effect];
}

void brawl_effects_draw(const BrawlEffects *effects, const Scene *scene, Canvas *canvas)
{
    particles_draw(&effects->particles, canvas, scene->blend);
    floaters_draw(&effects->floaters, canvas, scene->blend);
    if (!scene->match)
        return;
    side_push(scene->match, BRAWL_ENEMY, canvas);
    floaters_draw(&effects->far_floaters, canvas, scene->blend);
    canvas_pop(canvas);
}

float brawl_effect_progress(const BrawlEffects *effects, int32_t seat, BrawlEffect effect,
                            float blend)
{
    float left = (float)effects->ticks_left[seat][effect] - blend;
    return float_clamp(1 - left / (float)EFFECT_TICKS[effect], 0, 1);
}

/* The kinds of particle that fly about the table. */

/* By element: what flies from a blow, and the mark that it leaves on its target. */
static const Burst BRAWL_ELEMENT_SPRAYS[BRAWL_ELEMENTS] = {
    SPRAY(ART_PLAY_EMBER, 10, -260), SPRAY(ART_PLAY_SHARD, 10, 420), SPRAY(ART_PLAY_LEAF, 10, 120)};
static const Burst BRAWL_ELEMENT_STRIKES[BRAWL_ELEMENTS] = {STRIKE(ART_PLAY_STRIKE_BAKED),
                                                            STRIKE(ART_PLAY_STRIKE_FROZEN),
                                                            STRIKE(ART_PLAY_STRIKE_SPROUTED)};
/* White, to be tinted. */
const Burst BRAWL_SPARKS = SPRAY(ART_PLAY_SPARK, 14, 0);
static const Burst BRAWL_FRIES = SPRAY(ART_PLAY_FRY, 22, 300);
const Burst BRAWL_COINS = {.sprite = ART_PLAY_COIN,
                           .count = 5,
                           .speed = {140, 240},
                           .heading = UP,
                           .fan = 1.4f,
                           .gravity = 700,
                           .life = {0.5f, 0.7f},
                           .scale = {0.3f, 0.4f},
                           .spin = 5};
const Burst BRAWL_WINNINGS = {.sprite = ART_PLAY_COIN,
                              .count = 5,
                              .speed = {260, 440},
                              .heading = UP,
                              .fan = 1.3f,
                              .scatter = 20,
                              .gravity = 820,
                              .life = {0.9f, 1.2f},
                              .scale = {0.35f, 0.5f}};
static const Burst BRAWL_PLUSES = {.sprite = ART_PLAY_PLUS,
                                   .count = 6,
                                   .speed = {40, 90},
                                   .heading = UP,
                                   .fan = 0.4f,
                                   .scatter = 38,
                                   .life = {0.5f, 0.9f},
                                   .scale = {0.5f, 0.9f}};
const Burst BRAWL_RIPPLE = {.sprite = ART_PLAY_RING,
                            .count = 1,
                            .life = {0.35f, 0.35f},
                            .scale = {0.5f, 0.5f},
                            .growth = 1.4f,
                            .additive = true};
static const Burst BRAWL_BLAST = {.sprite = ART_PLAY_RING,
                                  .count = 1,
                                  .life = {0.5f, 0.5f},
                                  .scale = {0.6f, 0.6f},
                                  .growth = 4,
                                  .additive = true};
static const Burst BRAWL_IMPACT = {.sprite = ART_PLAY_IMPACT,
                                   .count = 1,
                                   .life = {0.25f, 0.25f},
                                   .scale = {0.6f, 0.6f},
                                   .growth = 0.8f};
static const Burst BRAWL_SPLAT = {.sprite = ART_PLAY_SPLAT,
                                  .count = 1,
                                  .life = {0.7f, 0.7f},
                                  .scale = {0.6f, 0.6f},
                                  .growth = 0.7f};

static const TextStyle DAMAGE = {.size = 38, .color = COLOR_WHITE, .outline = BRAWL_OUTLINE};
static const TextStyle STRONG_DAMAGE = {
    .size = 48, .color = RGB(0xFFF070), .lower = RGB(0xFF7414), .outline = BRAWL_OUTLINE};
static const TextStyle HEALING = {.size = 32, .color = RGB(0xA0FF90), .outline = BRAWL_OUTLINE};
static const TextStyle REMARK = {.size = 20, .color = BRAWL_CREAM, .outline = BRAWL_OUTLINE};

void brawl_spray(BrawlEffects *effects, const Scene *scene, const Burst *burst, Rect area,
                 Color tint)
{
    particles_burst(&effects->particles, burst, rect_centre(area), tint, scene->random);
}

void brawl_sound_from(const Scene *scene, const char *cue, Rect area)
{
    sound_play_at(scene->sound, cue, 0, rect_centre(area).x / scene->screen.w * 2 - 1);
}

void brawl_remark(BrawlEffects *effects, Rect area, const char *text)
{
    floaters_add(&effects->floaters, &REMARK, rect_point(area, 0.5f, REMARK_DEPTH), text);
}

void brawl_thunder(BrawlEffects *effects, const Scene *scene, Rect area)
{
    brawl_spray(effects, scene, &BRAWL_BLAST, area, BRAWL_GOLDEN);
    brawl_spray(effects, scene, &BRAWL_SPARKS, area, BRAWL_GOLDEN);
    jolt_shake(scene->jolt, HEAVY_SHAKE, SHAKE_TICKS);
}

/* One tick's means of making a fuss. */
typedef struct {
    BrawlEffects *effects;
    const Scene *scene;
    const BrawlArena *arena;
} Fuss;

static void say_over(const Fuss *fuss, const TextStyle *style, int32_t seat, const char *text)
{
    const MatchScene *match = fuss->scene->match;
    Rect card = fuss->arena->seats[seat];
    Floaters *floaters = &fuss->effects->floaters;
    if (match && brawl_seat_side(seat) == BRAWL_ENEMY) {
        card = side_rect(match, BRAWL_ENEMY, card);
        floaters = &fuss->effects->far_floaters;
    }
    floaters_add(floaters, style, rect_point(card, 0.5f, style == &REMARK ? REMARK_DEPTH : 0.5f),
                 text);
}

static void show_hit(const Fuss *fuss, BrawlEvent event, Rect card)
{
    static const char *const CUES[] = {"attack_baked", "attack_frozen", "attack_sprouted"};
    const BrawlBattle *battle = fuss->arena->battle;
    BrawlElement element = battle->fighters[battle->beat.actor].element;
    bool elemental = battle->beat.kind != BRAWL_BEAT_BURST, strong = event.advantage;
    start_effect(fuss->effects, event.seat, BRAWL_EFFECT_HIT);
    if (strong || !elemental)
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_IMPACT, card, BRAWL_GOLDEN);
    if (elemental) {
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_ELEMENT_STRIKES[element], card, COLOR_WHITE);
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_ELEMENT_SPRAYS[element], card, COLOR_WHITE);
    }
    say_over(fuss, strong ? &STRONG_DAMAGE : &DAMAGE, event.seat,
             label_format("-%d", event.amount).text);
    brawl_sound_from(fuss->scene, elemental ? CUES[element] : "hit", card);
    if (strong)
        brawl_sound_from(fuss->scene, "advantage", card);
    jolt_shake(fuss->scene->jolt, strong ? HEAVY_SHAKE : LIGHT_SHAKE,
               strong ? SHAKE_TICKS : LIGHT_SHAKE_TICKS);
}

static void show_death(const Fuss *fuss, BrawlEvent event, Rect card)
{
    if (!fuss->arena->battle->fighters[event.seat].bursting) {
        start_effect(fuss->effects, event.seat, BRAWL_EFFECT_DYING);
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_SPLAT, card, COLOR_WHITE);
    }
    if (event.amount > 0 && !fuss->scene->match)
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_COINS, card, COLOR_WHITE);
    brawl_sound_from(fuss->scene, "death", card);
}

static void show_block(const Fuss *fuss, BrawlEvent event, Rect card)
{
    brawl_spray(fuss->effects, fuss->scene, &BRAWL_RIPPLE, card, BRAWL_CREAM);
    brawl_spray(fuss->effects, fuss->scene, &BRAWL_SPARKS, card, BRAWL_CREAM);
    say_over(fuss, &REMARK, event.seat, tr("Blocked!"));
    brawl_sound_from(fuss->scene, "shield", card);
}

static void show_burst(const Fuss *fuss, Rect card)
{
    brawl_spray(fuss->effects, fuss->scene, &BRAWL_BLAST, card, brawl_element_color(BRAWL_BAKED));
    brawl_spray(fuss->effects, fuss->scene, &BRAWL_FRIES, card, COLOR_WHITE);
    jolt_shake(fuss->scene->jolt, HEAVY_SHAKE, SHAKE_TICKS);
    brawl_sound_from(fuss->scene, "burst", card);
}

static void show_beat(const Fuss *fuss, BrawlBeatKind kind, int32_t actor)
{
    Rect card = fuss->arena->seats[actor];
    if (kind == BRAWL_BEAT_SECOND_STRIKE) {
        say_over(fuss, &REMARK, actor, tr_in("a second attack", "Again!"));
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_SPARKS, card, BRAWL_GOLDEN);
        brawl_sound_from(fuss->scene, "chip_shot", card);
    } else if (kind == BRAWL_BEAT_STRIKE || kind == BRAWL_BEAT_SWEEP) {
        brawl_sound_from(fuss->scene, "lunge", card);
    }
}

static void show_seat_event(const Fuss *fuss, BrawlEvent event)
{
    Rect card = fuss->arena->seats[event.seat];
    switch (event.kind) {
    case BRAWL_EVENT_PLACED:
    case BRAWL_EVENT_ARRIVED:
        start_effect(fuss->effects, event.seat, BRAWL_EFFECT_LANDING);
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_RIPPLE, card, BRAWL_CREAM);
        brawl_sound_from(fuss->scene, "place", card);
        break;
    case BRAWL_EVENT_BEAT:
        show_beat(fuss, event.beat, event.seat);
        break;
    case BRAWL_EVENT_BLOCKED:
        show_block(fuss, event, card);
        break;
    case BRAWL_EVENT_ABSORBED:
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_SPARKS, card,
                    brawl_element_color(BRAWL_FROZEN));
        /* Translators: %d is the damage that armor stopped. */
        say_over(fuss, &REMARK, event.seat, label_format(tr("Armor %d"), event.amount).text);
        brawl_sound_from(fuss->scene, "armor", card);
        break;
    case BRAWL_EVENT_HEALED:
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_PLUSES, card, COLOR_WHITE);
        say_over(fuss, &HEALING, event.seat, label_format("+%d", event.amount).text);
        brawl_sound_from(fuss->scene, "heal", card);
        break;
    case BRAWL_EVENT_BURST:
        show_burst(fuss, card);
        break;
    case BRAWL_EVENT_HIT:
        show_hit(fuss, event, card);
        break;
    case BRAWL_EVENT_DIED:
        show_death(fuss, event, card);
        break;
    default:
        brawl_sound_from(fuss->scene, "undo", card);
    }
}

void brawl_react_in_arena(BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                          BrawlEvent event)
{
    show_seat_event(&(Fuss){effects, scene, arena}, event);
}

void brawl_remark_over(BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                       int32_t seat, const char *text)
{
    say_over(&(Fuss){effects, scene, arena}, &REMARK, seat, text);
}
