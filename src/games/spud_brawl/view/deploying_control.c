#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/view/deploying.h"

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
            brawl_card_cost(state->deck.hand.cards[hand]) <= state->starch)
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
                                      .label = "Fight!",
                                      .rect = layout->main_button,
                                      .skin = &BRAWL_RED_BUTTON,
                                      .cue = "",
                                      .disabled = !brawl_deploy_can_fight(&next)}))
        return (GameCommand){BRAWL_VERB_FIGHT, 0, 0};
    return command;
}
