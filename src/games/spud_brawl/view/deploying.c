#include "games/spud_brawl/view/deploying.h"

#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/view/advice.h"
#include "games/spud_brawl/view/hud.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define DIMMED RGB(0x8A8484)
#define DRAG_SCALE 1.08f
#define DRAG_TILT 0.06f
#define ARROW_SCALE 0.56f
#define DEALT_FROM_ABOVE 1.2f
#define ARROW_PALENESS 0.25f
#define LEGEND_CARDS_WIDE 2.4f
#define LEGEND_ARROW_SHARE 0.8f
#define ARROW_SLANT (TURN / 7)

enum { DEAL_TICKS = 20, DEAL_STAGGER = 6 };

/* How far outside a slot a dragged card may be dropped. */
#define DROP_ALLOWANCE 14.0f

static Rect slot_area(const BrawlLayout *layout, int32_t slot)
{
    return brawl_layout_seat(layout, brawl_seat(BRAWL_PLAYER, slot));
}

int32_t brawl_deploying_held(const BrawlSelection *selection, const BrawlState *state)
{
    BrawlSpot picked = selection->picked;
    bool held = picked.zone == BRAWL_IN_HAND && picked.index < state->deck.hand.count;
    return held ? picked.index : BRAWL_NOBODY;
}

static void focus_on(Ui *ui, BrawlZone zone, int32_t index)
{
    ui_focus(ui, brawl_spot_id((BrawlSpot){zone, index}).text);
}

static void pick_up(BrawlSelection *selection, int32_t hand)
{
    selection->picked = selection->shown = (BrawlSpot){BRAWL_IN_HAND, hand};
}

static int32_t first_empty_slot(const BrawlState *state)
{
    int32_t slot = brawl_deploy_slot_of(state, BRAWL_NOBODY);
    return slot == BRAWL_NOBODY ? BRAWL_MIDDLE_SLOT : slot;
}

static GameCommand drop(BrawlSelection *selection, const BrawlState *state,
                        const BrawlLayout *layout, int32_t hand)
{
    selection->dragging = false;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        Rect reach = rect_inset(slot_area(layout, slot), -DROP_ALLOWANCE, -DROP_ALLOWANCE);
        if (rect_contains(reach, selection->finger))
            return (GameCommand){BRAWL_VERB_PLACE, hand, slot};
    }
    int32_t from = brawl_deploy_slot_of(state, hand);
    return from == BRAWL_NOBODY ? NO_COMMAND : (GameCommand){BRAWL_VERB_RECALL, from, 0};
}

/* Returns whether the finger on this spot is dragging that card of the hand, or has dropped it. */
static bool follow_drag(BrawlSelection *selection, const Scene *scene, BrawlSpot spot, int32_t hand)
{
    Touch touch = ui_touch(scene->ui, brawl_spot_id(spot).text);
    if (hand == BRAWL_NOBODY || !touch.travelled || !(touch.held || touch.lifted))
        return false;
    pick_up(selection, hand);
    selection->dragging = touch.held;
    selection->finger = touch.at;
    return true;
}

static void control_hand(BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                         GameCommand *command)
{
    const BrawlState *state = scene->state;
    int32_t count = state->deck.hand.count;
    for (int hand = 0; hand < count; hand++) {
        BrawlSpot spot = {BRAWL_IN_HAND, hand};
        bool pressed =
            brawl_spot_button(selection, scene, spot, brawl_layout_hand(layout, hand, count));
        if (follow_drag(selection, scene, spot, hand)) {
            if (!selection->dragging)
                *command = drop(selection, state, layout, hand);
        } else if (pressed && brawl_deploying_held(selection, state) == hand) {
            *selection = (BrawlSelection){0};
        } else if (pressed) {
            pick_up(selection, hand);
            focus_on(scene->ui, BRAWL_IN_SLOT, first_empty_slot(state));
        }
    }
}

static void control_slots(BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                          GameCommand *command)
{
    const BrawlState *state = scene->state;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        BrawlSpot spot = {BRAWL_IN_SLOT, slot};
        int32_t occupant = state->placement.from_hand[slot];
        int32_t held = brawl_deploying_held(selection, state);
        bool pressed = brawl_spot_button(selection, scene, spot, slot_area(layout, slot));
        if (follow_drag(selection, scene, spot, occupant)) {
            if (!selection->dragging)
                *command = drop(selection, state, layout, occupant);
        } else if (pressed && held != BRAWL_NOBODY) {
            *command = (GameCommand){BRAWL_VERB_PLACE, held, slot};
        } else if (pressed && occupant != BRAWL_NOBODY) {
            *command = (GameCommand){BRAWL_VERB_RECALL, slot, 0};
            selection->shown = (BrawlSpot){BRAWL_IN_HAND, occupant};
        }
    }
}

static void control_enemies(BrawlSelection *selection, const Scene *scene,
                            const BrawlLayout *layout)
{
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        BrawlSpot spot = {BRAWL_IN_ENEMY_SLOT, slot};
        Rect area = brawl_layout_seat(layout, brawl_seat(BRAWL_ENEMY, slot));
        if (brawl_spot_face(scene->state, spot).fighter.level > 0 &&
            brawl_spot_button(selection, scene, spot, area))
            selection->shown = spot;
    }
}

/* B puts a card down, or else takes the last one back. Left unused, it pauses. */
static void control_back(BrawlSelection *selection, const Scene *scene, GameCommand *command)
{
    int32_t held = brawl_deploying_held(selection, scene->state);
    if ((held == BRAWL_NOBODY && brawl_deploy_count(scene->state) == 0) || !ui_back(scene->ui))
        return;
    *selection = (BrawlSelection){0};
    focus_on(scene->ui, BRAWL_IN_HAND, int_max(held, 0));
    if (held == BRAWL_NOBODY)
        *command = (GameCommand){BRAWL_VERB_UNDO, 0, 0};
    else
        sound_play(scene->sound, "undo");
}

static void focus_on_next_move(Ui *ui, const BrawlState *state)
{
    ui_focus(ui, "fight");
    if (!brawl_deploy_can_add(state))
        return;
    for (int hand = state->deck.hand.count - 1; hand >= 0; hand--)
        if (brawl_deploy_slot_of(state, hand) == BRAWL_NOBODY &&
            brawl_card_cost(state->rules, state->deck.hand.cards[hand]) <= state->starch)
            focus_on(ui, BRAWL_IN_HAND, hand);
}

GameCommand brawl_deploying_control(BrawlSelection *selection, const Scene *scene,
                                    const BrawlLayout *layout)
{
    GameCommand command = NO_COMMAND;
    selection->dragging = false;
    control_hand(selection, scene, layout, &command);
    control_slots(selection, scene, layout, &command);
    control_enemies(selection, scene, layout);
    control_back(selection, scene, &command);

    /* The focus and the button answer a placement in the same tick, so try it on a copy. */
    BrawlState next = *(const BrawlState *)scene->state;
    if (command.verb == BRAWL_VERB_PLACE && brawl_deploy_place(&next, command.a, command.b, NULL))
        focus_on_next_move(scene->ui, &next);
    if (ui_button(scene->ui, (Widget){.id = "fight",
                                      .label = tr("Fight!"),
                                      .rect = layout->main_button,
                                      .skin = &BRAWL_RED_BUTTON,
                                      .icon = ART_PLAY_SWORDS,
                                      .cue = "",
                                      .disabled = !brawl_deploy_can_fight(&next)})) {
        if (!brawl_deploy_is_wasteful(scene->state))
            return (GameCommand){BRAWL_VERB_FIGHT, 0, 0};
        *selection = (BrawlSelection){.asking = true};
    }
    return command;
}

/* How far the nth card of the opening has come, 0..1. */
static float dealt(const Scene *scene, int32_t nth)
{
    const BrawlState *state = scene->state;
    if (state->stage != BRAWL_STAGE_OPENING)
        return 1;
    return tween_progress((float)state->clock + scene->blend, (float)(nth * DEAL_STAGGER),
                          DEAL_TICKS);
}

static void draw_enemies(const BrawlSelection *selection, const Scene *scene,
                         const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        int32_t seat = brawl_seat(BRAWL_ENEMY, slot);
        Rect area = brawl_layout_seat(layout, seat);
        canvas_push(canvas);
        canvas_fade(canvas, 0.3f);
        draw_sprite(canvas, ART_PLAY_SLOT, area);
        canvas_pop(canvas);
        area.y = float_mix(-area.h * DEALT_FROM_ABOVE, area.y, ease_out_back(dealt(scene, slot)));
        if (brawl_is_boss(state->battle.fighters[seat].kind))
            brawl_draw_card_glow(canvas, area, BRAWL_BAD);
        brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_ENEMY_SLOT, slot}, area, canvas);
    }
}

/* Says how this card would fare from this slot, and points at whom it would attack. */
static void draw_matchup(const BrawlState *state, const BrawlLayout *layout, int32_t hand,
                         int32_t slot, Canvas *canvas)
{
    int32_t target = brawl_battle_target(&state->battle, brawl_seat(BRAWL_PLAYER, slot));
    if (target == BRAWL_NOBODY)
        return;
    Rect tag = brawl_layout_lane_at(layout, slot);
    if (!brawl_deploy_can_place(state, hand, slot)) {
        /* Translators: a card needs more Starch than is left. About 10 letters. */
        brawl_draw_tag(canvas, tag, BRAWL_PLAIN, ART_PLAY_STARCH, tr("Too costly"));
        return;
    }
    BrawlElement mine = brawl_card_spud(state->deck.hand.cards[hand])->element;
    BrawlElement theirs = state->battle.fighters[target].element;
    Pose arrow = pose_at(rect_centre(layout_cut_left(&tag, tag.h)), ARROW_SCALE);
    Color color = brawl_draw_matchup(canvas, tag, mine, theirs);
    arrow.angle = (float)int_sign(target % BRAWL_SLOTS - slot) * ARROW_SLANT;
    arrow.tint = color_mix(color, COLOR_WHITE, ARROW_PALENESS);
    draw_posed(canvas, ART_PLAY_ARROW, arrow);
}

/* Until there is a matchup to show, the lane says whose rows these are. */
static void draw_row_names(Rect lane, Canvas *canvas)
{
    static const char *const NAMES[] = {
        /* Translators: where a player's cards go. About 12 letters. */
        [BRAWL_PLAYER] = TR("Your slots"),
        [BRAWL_ENEMY] = TR("Enemies"),
    };
    TextStyle style = brawl_paint(BRAWL_BODY, BRAWL_CREAM);
    lane = layout_centred(lane, LEGEND_CARDS_WIDE * BRAWL_CARD_WIDTH, lane.h);
    for (int side = 0; side < BRAWL_SIDES; side++) {
        Rect half = layout_column(lane, brawl_other_side(side), BRAWL_SIDES, 0);
        Pose arrow =
            pose_at(rect_centre(layout_cut_left(&half, half.h)), ARROW_SCALE * LEGEND_ARROW_SHARE);
        arrow.scale.y *= side == BRAWL_PLAYER ? -1 : 1;
        arrow.tint = side == BRAWL_PLAYER ? BRAWL_GOLDEN : BRAWL_BAD;
        style.align = ALIGN_LEFT;
        draw_posed(canvas, ART_PLAY_ARROW, arrow);
        hud_draw_condensed(canvas, &style, half, tr(NAMES[side]));
    }
}

static void draw_slot(const BrawlSelection *selection, const BrawlEffects *effects,
                      const Scene *scene, Rect area, int32_t slot, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    int32_t held = brawl_deploying_held(selection, state);
    if (brawl_deploy_can_place(state, held, slot)) {
        brawl_draw_card_glow(canvas, area, color_faded(BRAWL_GOLDEN, 0.45f));
    }
    draw_sprite(canvas, ART_PLAY_SLOT, area);
    if (selection->dragging && state->placement.from_hand[slot] == held)
        return;
    float landing = brawl_effect_progress(effects, slot, BRAWL_EFFECT_LANDING, scene->blend);
    float scale = 1 + 0.3f * (1 - ease_out_bounce(landing));
    hud_push_scaled(canvas, area, scale);
    brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_SLOT, slot}, area, canvas);
    canvas_pop(canvas);
}

static void draw_hand_card(const BrawlSelection *selection, const Scene *scene,
                           const BrawlLayout *layout, int32_t hand, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    Rect area = brawl_layout_hand(layout, hand, state->deck.hand.count);
    bool dragged = selection->dragging && brawl_deploying_held(selection, state) == hand;
    if (dragged || brawl_deploy_slot_of(state, hand) != BRAWL_NOBODY) {
        draw_sprite(canvas, ART_PLAY_SLOT, area);
        brawl_draw_back_keepsake(canvas, scene->worn, area);
        return;
    }
    /* It slides in face down, and turns over as it stops. */
    float progress = dealt(scene, hand + 1), turned = ease_in(progress);
    area.y = float_mix(scene->screen.h, area.y, ease_out(progress));
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(area), fabsf(2 * turned - 1), 1);
    if (brawl_card_cost(state->rules, state->deck.hand.cards[hand]) > state->starch)
        canvas_tint(canvas, DIMMED);
    if (turned < 0.5f)
        draw_sprite(canvas, brawl_worn_back(scene->worn), area);
    else
        brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_HAND, hand}, area, canvas);
    canvas_pop(canvas);
}

static void draw_dragged(const BrawlSelection *selection, const Scene *scene,
                         const BrawlLayout *layout, Canvas *canvas)
{
    BrawlFace face = brawl_spot_face(scene->state, selection->picked);
    if (!selection->dragging || face.fighter.level == 0)
        return;
    canvas_push(canvas);
    canvas_rotate(canvas, selection->finger, DRAG_TILT);
    canvas_scale(canvas, selection->finger, DRAG_SCALE, DRAG_SCALE);
    brawl_draw_card(canvas, &face, scene->worn,
                    rect_around(selection->finger, layout->card.x, layout->card.y), scene->seconds);
    canvas_pop(canvas);
}

void brawl_deploying_draw(const BrawlSelection *selection, const BrawlEffects *effects,
                          const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    int32_t held = brawl_deploying_held(selection, state);
    brawl_draw_notes(selection, scene, layout->notes, canvas);
    brawl_draw_starch(effects, scene, layout->gauge, canvas);
    draw_enemies(selection, scene, layout, canvas);
    if (held == BRAWL_NOBODY && brawl_deploy_count(state) == 0)
        draw_row_names(brawl_layout_lane(layout), canvas);
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        Rect area = brawl_layout_seat(layout, brawl_seat(BRAWL_PLAYER, slot));
        int32_t hand = held != BRAWL_NOBODY ? held : state->placement.from_hand[slot];
        draw_slot(selection, effects, scene, area, slot, canvas);
        if (hand != BRAWL_NOBODY)
            draw_matchup(state, layout, hand, slot, canvas);
    }
    for (int hand = 0; hand < state->deck.hand.count; hand++)
        draw_hand_card(selection, scene, layout, hand, canvas);
    draw_dragged(selection, scene, layout, canvas);
}
