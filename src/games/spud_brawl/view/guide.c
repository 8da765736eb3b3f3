#include "games/spud_brawl/view/guide.h"

#include "game/match_view.h"
#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/view/deploying.h"
#include "ui/gesture.h"
#include "ui/tween.h"

#define TOUCH_DEPTH 0.42f
#define ARROW_SCALE 0.6f
#define ARROW_ROOM 14.0f
#define ARROW_BOB 4.0f
#define ARROW_SECONDS 0.9f

enum { GUIDED_ROUNDS = 2 };

static Rect focus_of(const Ui *ui, Rect otherwise)
{
    for (int i = 0; i < ui_widget_count(ui); i++) {
        if (ui_widget(ui, i)->focused)
            return ui_widget(ui, i)->rect;
    }
    return otherwise;
}

/* An arrow marks the target, and the plate stands behind that, where the screen has room. */
static void draw_by_stick(Canvas *canvas, Rect focus, Rect target, float seconds)
{
    Rect screen = canvas_bounds(canvas);
    bool above = target.y > GESTURE_PLATE.y + 2 * ARROW_ROOM;
    Vec2 edge = rect_point(target, 0.5f, above ? 0 : 1), away = {0, above ? -1 : 1};
    Gesture gesture = {.from = rect_centre(focus), .to = rect_centre(target)};
    gesture.stick = rect_contains(target, gesture.from) ? STICK_PRESS : STICK_PUSH_THEN_PRESS;
    gesture.stick_at = vec2_add(edge, vec2_scale(away, ARROW_ROOM + GESTURE_PLATE.y / 2));
    gesture.stick_at.x = float_clamp(edge.x, GESTURE_PLATE.x / 2, screen.w - GESTURE_PLATE.x / 2);
    gesture_draw(canvas, &gesture, INPUT_STICK, seconds);

    float lift = ARROW_ROOM / 2 + ARROW_BOB * wave(seconds, ARROW_SECONDS);
    Pose arrow = pose_at(vec2_add(edge, vec2_scale(away, lift)), ARROW_SCALE);
    arrow.scale.y *= away.y;
    arrow.tint = BRAWL_GOLDEN;
    draw_posed(canvas, ART_PLAY_ARROW, arrow);
}

static void draw_by_hand(Canvas *canvas, BrawlStep step, float seconds)
{
    Gesture gesture = {.from = rect_point(step.first, 0.5f, TOUCH_DEPTH),
                       .to = rect_point(step.then, 0.5f, TOUCH_DEPTH)};
    gesture.hand = rect_contains(step.first, gesture.to) ? HAND_TAP : HAND_TAPS;
    gesture_draw(canvas, &gesture, INPUT_TOUCH, seconds);
}

void brawl_draw_step(const Scene *scene, const Ui *ui, BrawlSide side, BrawlStep step,
                     Canvas *canvas)
{
    const MatchScene *match = scene->match;
    Rect focus = focus_of(ui, step.first);
    if (match) {
        side_push(match, side, canvas);
        focus = side_rect(match, side, focus);
        step = (BrawlStep){side_rect(match, side, step.first), side_rect(match, side, step.then)};
    } else {
        canvas_push(canvas);
    }
    if (ui_input(ui)->method == INPUT_STICK)
        draw_by_stick(canvas, focus, step.first, scene->seconds);
    else
        draw_by_hand(canvas, step, scene->seconds);
    canvas_pop(canvas);
}

/* 2 with the advantage, 0 against it, and 1 otherwise; or -1 if the card cannot go there. */
static int32_t merit(const BrawlState *state, int32_t hand, int32_t slot)
{
    int32_t target = brawl_battle_target(&state->battle, brawl_seat(BRAWL_PLAYER, slot));
    if (target == BRAWL_NOBODY || state->placement.from_hand[slot] != BRAWL_NOBODY ||
        brawl_deploy_slot_of(state, hand) != BRAWL_NOBODY ||
        !brawl_deploy_can_place(state, hand, slot))
        return -1;
    BrawlElement mine = brawl_card_spud(state->deck.hand.cards[hand])->element;
    BrawlElement theirs = state->battle.fighters[target].element;
    return 1 + brawl_beats(mine, theirs) - brawl_beats(theirs, mine);
}

/* The best card and its slot, or the best slot for the one that is held. False if there is none. */
static bool find_placing(const BrawlState *state, const BrawlLayout *layout, int32_t held,
                         BrawlStep *step)
{
    int32_t count = state->deck.hand.count, best_merit = -1;
    for (int hand = 0; hand < count; hand++) {
        for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
            if ((held != BRAWL_NOBODY && hand != held) || merit(state, hand, slot) <= best_merit)
                continue;
            best_merit = merit(state, hand, slot);
            step->then = brawl_layout_seat(layout, brawl_seat(BRAWL_PLAYER, slot));
            step->first = held == hand ? step->then : brawl_layout_hand(layout, hand, count);
        }
    }
    return best_merit >= 0;
}

/* A button is drawn over the view, so the hand reaches down to its top edge. */
static void draw_fight_step(const Scene *scene, Rect button, Canvas *canvas)
{
    if (ui_input(scene->ui)->method == INPUT_STICK) {
        brawl_draw_step(scene, scene->ui, BRAWL_PLAYER, (BrawlStep){button, button}, canvas);
        return;
    }
    Gesture tap = {HAND_TAP, .from = rect_point(button, 0.3f, 0)};
    canvas_push(canvas);
    canvas_turn(canvas, tap.from);
    gesture_draw(canvas, &tap, INPUT_TOUCH, scene->seconds);
    canvas_pop(canvas);
}

void brawl_draw_guide(const BrawlSelection *selection, const Scene *scene,
                      const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    if (scene->demo || state->round > GUIDED_ROUNDS || state->stage != BRAWL_STAGE_DEPLOY ||
        selection->asking)
        return;
    BrawlStep step = {0};
    if (find_placing(state, layout, brawl_deploying_held(selection, state), &step) ||
        find_placing(state, layout, BRAWL_NOBODY, &step))
        brawl_draw_step(scene, scene->ui, BRAWL_PLAYER, step, canvas);
    else
        draw_fight_step(scene, layout->main_button, canvas);
}
