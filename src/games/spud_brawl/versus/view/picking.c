#include "games/spud_brawl/versus/view/picking.h"

#include "game/match_kit.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/guide.h"
#include "lang/tr.h"

#define DROP_ALLOWANCE 14.0f /* How far outside a slot a dragged card may be dropped. */
#define DRAG_TILT 0.06f
#define MATCHUP_SIZE vec2(78, 26)

/* Such as "shelf.1". */
static Label shelf_id(int32_t place)
{
    return label_format("shelf.%d", place + 1);
}

static Label slot_id(int32_t slot)
{
    return label_format("slot.%d", slot + 1);
}

static Rect own_slot(const DuelLayout *layout, const Duel *duel, int32_t slot)
{
    return duel_layout_slot(layout, brawl_seat(duel_turn(duel), slot));
}

static GameCommand place_in(int32_t place, int32_t slot)
{
    return (GameCommand){DUEL_VERB_PLACE, (int16_t)place, (int16_t)slot};
}

static GameCommand drop(const Duel *duel, const DuelLayout *layout, int32_t place, Vec2 finger)
{
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        Rect reach = rect_inset(own_slot(layout, duel, slot), -DROP_ALLOWANCE, -DROP_ALLOWANCE);
        if (duel_is_empty(duel, duel_turn(duel), slot) && rect_contains(reach, finger))
            return place_in(place, slot);
    }
    return NO_COMMAND;
}

static void focus_on_a_slot(Ui *ui, const Duel *duel)
{
    for (int slot = BRAWL_SLOTS - 1; slot >= 0; slot--)
        if (duel_is_empty(duel, duel_turn(duel), slot))
            ui_focus(ui, slot_id(slot).text);
}

static void control_card(DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                         int32_t place, GameCommand *command)
{
    const Duel *duel = scene->state;
    Label id = shelf_id(place);
    bool pressed =
        ui_button(scene->ui, (Widget){.id = id.text,
                                      .label = tr(brawl_card_spud(duel->shelf[place])->name),
                                      .rect = duel_layout_shelf(layout, place),
                                      .cue = "",
                                      .preferred = true});
    Touch touch = ui_touch(scene->ui, id.text);
    if (pressed || touch.landed)
        *command = (GameCommand){DUEL_VERB_HOLD, (int16_t)place, 0};
    if (pressed)
        focus_on_a_slot(scene->ui, duel);
    if (touch.travelled && touch.lifted && !pressed)
        *command = drop(duel, layout, place, touch.at);
    if (touch.travelled && touch.held) {
        hand->dragging = duel->held == place;
        hand->finger = touch.at;
    }
    if (ui_shows_focus(scene->ui, id.text)) {
        hand->browsing = true;
        hand->browsed = place;
    }
}

GameCommand duel_picking_control(DuelHand *hand, const Scene *scene, const DuelLayout *layout)
{
    const Duel *duel = scene->state;
    GameCommand command = NO_COMMAND;
    *hand = (DuelHand){0};
    for (int place = 0; place < DUEL_SHELF_SIZE; place++)
        if (duel_is_on_shelf(duel, place))
            control_card(hand, scene, layout, place, &command);

    bool holding = duel->held != BRAWL_NOBODY;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        Label id = slot_id(slot);
        if (duel_is_empty(duel, duel_turn(duel), slot) &&
            ui_button(scene->ui, (Widget){.id = id.text,
                                          .rect = own_slot(layout, duel, slot),
                                          .cue = holding ? "" : "refuse"}))
            command = place_in(duel->held, slot);
    }
    if (holding && ui_back(scene->ui))
        ui_focus(scene->ui, shelf_id(duel->held).text);
    return command;
}

int32_t duel_picking_shown(const DuelHand *hand, const Duel *duel)
{
    return hand->browsing ? hand->browsed : duel->held;
}

static void draw_slot(const Scene *scene, const DuelLayout *layout, int32_t seat, int32_t shown,
                      Canvas *canvas)
{
    const Duel *duel = scene->state;
    const BrawlFighter *opposite = &duel->battle.fighters[(seat + BRAWL_SLOTS) % BRAWL_SEATS];
    BrawlSide side = brawl_seat_side(seat);
    bool inviting = scene->match->standing.awaited[side] && shown != BRAWL_NOBODY;
    Rect area = duel_push_facing(scene, side, duel_layout_slot(layout, seat), canvas);
    if (inviting)
        brawl_draw_card_glow(canvas, rect_inset(area, 3, 3), seat_colors(side).light);
    draw_sprite(canvas, ART_PLAY_SLOT, area);
    if (inviting && opposite->level > 0)
        brawl_draw_matchup(canvas, layout_place(area, MATCHUP_SIZE, vec2(0.5f, 0.5f)),
                           brawl_card_spud(duel->shelf[shown])->element, opposite->element);
    canvas_pop(canvas);
}

void duel_draw_slots(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas)
{
    const Duel *duel = scene->state;
    for (int seat = 0; seat < BRAWL_SEATS; seat++)
        if (duel->battle.fighters[seat].level == 0)
            draw_slot(scene, layout, seat, duel_picking_shown(hand, duel), canvas);
}

void duel_draw_dragged(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                       Canvas *canvas)
{
    const Duel *duel = scene->state;
    if (!hand->dragging || duel->held == BRAWL_NOBODY)
        return;
    BrawlFace face = {duel_recruit(duel, duel->held), 0};
    Rect size = own_slot(layout, duel, 0);
    Rect area =
        duel_push_facing(scene, duel_turn(duel), rect_around(hand->finger, size.w, size.h), canvas);
    canvas_rotate(canvas, rect_centre(area), DRAG_TILT);
    brawl_draw_card_glow(canvas, area, seat_colors(duel_turn(duel)).light);
    brawl_draw_card(canvas, &face, scene->worn, area, scene->seconds);
    canvas_pop(canvas);
}

void duel_draw_guide(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas)
{
    const Duel *duel = scene->state;
    BrawlSide side = duel_turn(duel);
    const MatchSide *picker = &scene->match->sides[side];
    if (scene->demo || picker->is_bot || !scene->match->standing.awaited[side] ||
        duel_round(duel) > 1 || brawl_battle_fielded(&duel->battle, side) > 0)
        return;
    int32_t place = hand->browsing ? hand->browsed : 0;
    while (!duel_is_on_shelf(duel, place))
        place = (place + 1) % DUEL_SHELF_SIZE;
    BrawlStep step = {duel_layout_shelf(layout, place), own_slot(layout, duel, 0)};
    if (duel->held != BRAWL_NOBODY && !hand->browsing)
        step.first = step.then;
    brawl_draw_step(scene, picker->ui, side, step, canvas);
}
