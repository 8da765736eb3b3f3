#include "games/spud_brawl/view/fighting.h"

#include "game/match_kit.h"
#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define WIND_UP 0.1f     /* Of the way to the target, backwards. */
#define LUNGE_REACH 0.6f /* Of the way to the target. */
#define REEL 12.0f
#define FLASH_INSET 5.0f
#define FLASH_OPACITY 0.8f
#define LANDING_SWELL 0.12f
#define OWNER_BADGE 30.0f
#define HEADING_HEIGHT 24.0f
#define LAST_TURNS 2
#define ORDER_PADDING vec2(8, 3)

#define SHUDDER_TILT 0.4f
#define HEAP_DELAY 0.55f /* Of a death. */
#define SWEEP_SWELL 3.0f /* Times that of other attacks. */
#define TAG_PALENESS 0.3f

enum { DASH_TICKS = 6, RETREAT_TICKS = 16 };

/* How far toward its target a striker is: back, then in, then home. */
static float lunge(float clock)
{
    float dash_start = BRAWL_BEAT_LANDS - DASH_TICKS;
    if (clock < dash_start)
        return -WIND_UP * ease_out(clock / dash_start);
    if (clock < BRAWL_BEAT_LANDS)
        return float_mix(-WIND_UP, LUNGE_REACH, ease_in((clock - dash_start) / DASH_TICKS));
    return LUNGE_REACH * (1 - ease_out(tween_progress(clock, BRAWL_BEAT_LANDS, RETREAT_TICKS)));
}

/* Moves the canvas as the beat moves its actor. */
static void act_out(const BrawlArena *arena, Canvas *canvas)
{
    const BrawlBeat *beat = &arena->battle->beat;
    float clock = arena->clock;
    Vec2 home = rect_centre(arena->seats[beat->actor]);
    Vec2 way = vec2_subtract(rect_centre(arena->seats[beat->target]), home);
    float swell = 0.1f * ease_hump(tween_progress(clock, 0, 2 * BRAWL_BEAT_LANDS));
    float tilt = 0;
    if (beat->kind == BRAWL_BEAT_BURST) {
        swell = 0.25f * ease_in(tween_progress(clock, 0, BRAWL_BEAT_LANDS));
        tilt = swell * SHUDDER_TILT * wave(clock, DASH_TICKS);
    } else if (beat->kind == BRAWL_BEAT_SWEEP) {
        canvas_translate(canvas, vec2(0, way.y * lunge(clock)));
        swell *= SWEEP_SWELL;
    } else if (beat->kind != BRAWL_BEAT_HEAL) {
        canvas_translate(canvas, vec2_scale(way, lunge(clock)));
        tilt = 0.2f * lunge(clock);
    }
    canvas_rotate(canvas, home, tilt);
    canvas_scale(canvas, home, 1 + swell, 1 + swell);
}

/* In a match, a card faces its owner. Returns its place as they see it. End with canvas_pop(). */
static Rect push_facing(const Scene *scene, int32_t seat, Rect area, Canvas *canvas)
{
    if (!scene->match) {
        canvas_push(canvas);
        return area;
    }
    side_push(scene->match, brawl_seat_side(seat), canvas);
    return side_rect(scene->match, brawl_seat_side(seat), area);
}

/* The heap plops down as the card shrinks away. */
static void draw_remains(const BrawlEffects *effects, const Scene *scene, Rect area, int32_t seat,
                         Canvas *canvas)
{
    float dying = brawl_effect_progress(effects, seat, BRAWL_EFFECT_DYING, scene->blend);
    float size = tween_pop(dying, HEAP_DELAY, 1 - HEAP_DELAY);
    area = push_facing(scene, seat, area, canvas);
    Pose heap = pose_at(rect_point(area, 0.5f, 0.64f), size * area.w / BRAWL_CARD_WIDTH);
    heap.pivot.y = 1;
    draw_sprite(canvas, ART_PLAY_SLOT, area);
    draw_posed(canvas, ART_PLAY_MASHED, heap);
    canvas_pop(canvas);
}

/* Away from the card opposite, with a shudder across that. */
static Vec2 reel(const BrawlArena *arena, int32_t seat, float hit)
{
    Rect opposite = arena->seats[(seat + BRAWL_SLOTS) % BRAWL_SEATS];
    Vec2 away = vec2_subtract(rect_centre(arena->seats[seat]), rect_centre(opposite));
    away = vec2_scale(away, REEL / vec2_length(away));
    return vec2_add(vec2_scale(away, ease_hump(hit)),
                    vec2_scale(vec2(fabsf(away.y), fabsf(away.x)), ease_wobble(hit) / 2));
}

static void draw_fighter(const BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                         int32_t seat, Canvas *canvas)
{
    BrawlFace face = {arena->battle->fighters[seat], 0};
    float hit = brawl_effect_progress(effects, seat, BRAWL_EFFECT_HIT, scene->blend);
    float dying = brawl_effect_progress(effects, seat, BRAWL_EFFECT_DYING, scene->blend);
    float landing = brawl_effect_progress(effects, seat, BRAWL_EFFECT_LANDING, scene->blend);
    bool gone = !brawl_alive(&face.fighter) && !face.fighter.bursting;
    /* In a match a card has flown to its slot, and elsewhere it appears there. */
    float arrival = scene->match ? 1 + LANDING_SWELL * ease_hump(landing) : ease_out_back(landing);
    float scale = gone ? 1 - ease_in(dying) : arrival;
    if (face.fighter.level == 0 || scale <= 0)
        return;
    canvas_push(canvas);
    /* Only a card that is struck shakes: the others stay as they were painted. */
    if (hit < 1)
        canvas_translate(canvas, vec2_add(reel(arena, seat, hit), jolt_offset(scene->jolt)));
    Rect area = push_facing(scene, seat, arena->seats[seat], canvas);
    canvas_rotate(canvas, rect_centre(area), gone ? 1 - scale : 0);
    canvas_scale(canvas, rect_centre(area), scale, scale);
    if (face.fighter.bursting || brawl_is_boss(face.fighter.kind))
        brawl_draw_card_glow(canvas, area, face.fighter.bursting ? BRAWL_GOLDEN : BRAWL_BAD);
    brawl_draw_card(canvas, &face, brawl_seat_side(seat) == BRAWL_PLAYER ? scene->worn : 0, area,
                    scene->seconds);
    if (scene->match)
        draw_seat_badge(canvas, brawl_seat_side(seat),
                        (Rect){area.x - 3, area.y - 3, OWNER_BADGE, OWNER_BADGE});
    if (hit < 1)
        brawl_draw_card_glow(canvas, rect_inset(area, FLASH_INSET, FLASH_INSET),
                             color_faded(COLOR_WHITE, FLASH_OPACITY * (1 - ease_out(hit))));
    canvas_pop(canvas);
    canvas_pop(canvas);
}

void brawl_draw_fighters(const BrawlEffects *effects, const Scene *scene, const BrawlArena *arena,
                         Canvas *canvas)
{
    int32_t actor = arena->acting ? arena->battle->beat.actor : BRAWL_NOBODY;
    for (int seat = 0; seat < BRAWL_SEATS; seat++) {
        const BrawlFighter *fighter = &arena->battle->fighters[seat];
        if (fighter->level > 0 && !brawl_alive(fighter) && !fighter->bursting)
            draw_remains(effects, scene, arena->seats[seat], seat, canvas);
        if (seat != actor)
            draw_fighter(effects, scene, arena, seat, canvas);
    }
    if (!arena->acting)
        return;
    canvas_push(canvas);
    act_out(arena, canvas);
    draw_fighter(effects, scene, arena, actor, canvas);
    canvas_pop(canvas);
}

static void draw_place_in_order(const BrawlBattle *battle, int32_t seat, Rect cell, Canvas *canvas)
{
    const BrawlFighter *fighter = &battle->fighters[seat];
    bool mine = brawl_seat_side(seat) == BRAWL_PLAYER, in_rows = cell.w > 2 * cell.h;
    TextStyle style = brawl_ink(BRAWL_BODY, mine ? BRAWL_INK_GOOD : BRAWL_INK_BAD,
                                in_rows ? ALIGN_LEFT : ALIGN_CENTRE);
    style.wrap = false;
    canvas_push(canvas);
    if (seat == battle->striker)
        brawl_draw_tag(canvas, cell, color_mix(BRAWL_GOLDEN, COLOR_WHITE, TAG_PALENESS), 0, "");
    else if (fighter->acted || !brawl_alive(fighter))
        canvas_fade(canvas, 0.5f);
    cell = rect_inset(cell, in_rows ? ORDER_PADDING.x : 1, ORDER_PADDING.y);
    Rect picture =
        in_rows ? layout_cut_left(&cell, 36.0f) : layout_cut_top(&cell, cell.h - HEADING_HEIGHT);
    draw_sprite_fit(canvas, brawl_alive(fighter) ? brawl_portrait(fighter->kind) : ART_PLAY_MASHED,
                    picture);
    hud_draw_condensed(canvas, &style, cell,
                       in_rows ? brawl_short_name(fighter->kind)
                       /* Translators: about 5 letters, as is the next. */
                       : mine ? tr_in("whose card", "You")
                              : tr_in("whose card", "Foe"));
    canvas_pop(canvas);
}

static void draw_order_of_play(const BrawlBattle *battle, Rect page, Canvas *canvas)
{
    TextStyle style = brawl_ink(BRAWL_BODY + 1, BRAWL_INK, ALIGN_CENTRE);
    brawl_draw_captioned(canvas, layout_cut_top(&page, HEADING_HEIGHT), ART_PLAY_SPEED, &style,
                         tr("Fastest first"));
    bool in_rows = page.h > page.w;
    for (int seat = 0; seat < BRAWL_SEATS; seat++) {
        if (battle->fighters[seat].level == 0)
            continue;
        int place = 0;
        for (int other = 0; other < BRAWL_SEATS; other++)
            place += battle->fighters[other].level > 0 && brawl_goes_before(battle, other, seat);
        Rect cell = (in_rows ? layout_row : layout_column)(page, place, BRAWL_SEATS, 0);
        draw_place_in_order(battle, seat, cell, canvas);
    }
}

void brawl_draw_battle_notes(const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlBattle *battle = &((const BrawlState *)scene->state)->battle;
    bool late = battle->turn > BRAWL_TURN_LIMIT - LAST_TURNS;
    TextStyle turn = brawl_paint(BRAWL_LARGE, late ? BRAWL_BAD : BRAWL_CREAM);
    TextStyle hint = brawl_paint(BRAWL_BODY + 1, BRAWL_CREAM);
    hint.wrap = true;
    draw_order_of_play(battle, brawl_draw_parchment(canvas, layout->notes), canvas);
    draw_text(canvas, &turn, brawl_draw_plaque(canvas, layout->gauge),
              label_format(tr("Turn %d/%d"), battle->turn, BRAWL_TURN_LIMIT).text);
    if (!scene->demo)
        draw_text(canvas, &hint, brawl_draw_plaque(canvas, layout->main_button),
                  ui_prompt(scene->ui, tr("Hold a finger to speed up"), tr("Hold A to speed up")));
    if (battle->reserve > 0)
        brawl_draw_tag(
            canvas, brawl_layout_lane_at(layout, BRAWL_MIDDLE_SLOT), BRAWL_BAD, 0,
            /* Translators: tater tots that wait to join a swarm. About 14 letters. */
            label_format(tr_n("%d more tot", "%d more tots", battle->reserve), battle->reserve)
                .text);
}
