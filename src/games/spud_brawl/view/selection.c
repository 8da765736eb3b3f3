#include "games/spud_brawl/view/selection.h"

#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/words.h"

#define PICKED_LIFT 5.0f

Label brawl_spot_id(BrawlSpot spot)
{
    static const char *const ZONES[] = {"", "hand", "slot", "enemy", "loot", "stock", "deck"};
    if (brawl_spot_is(spot, BRAWL_IN_LOOT, BRAWL_LOOT_CARDS))
        return label_format("loot.points");
    if (brawl_spot_is(spot, BRAWL_IN_STOCK, BRAWL_STOCK_SIZE))
        return label_format("stock.heart");
    return label_format("%s.%d", ZONES[spot.zone], spot.index + 1);
}

static BrawlFace face_among(const BrawlState *state, const BrawlCard *cards, int32_t count,
                            int32_t index)
{
    return index >= 0 && index < count ? brawl_face(state->rules, cards[index]) : (BrawlFace){0};
}

BrawlFace brawl_spot_face(const BrawlState *state, BrawlSpot spot)
{
    const BrawlPile *hand = &state->deck.hand, *deck = &state->deck.draw;
    switch (spot.zone) {
    case BRAWL_IN_HAND:
        return face_among(state, hand->cards, hand->count, spot.index);
    case BRAWL_IN_SLOT:
        return face_among(state, hand->cards, hand->count, state->placement.from_hand[spot.index]);
    case BRAWL_IN_ENEMY_SLOT:
        return (BrawlFace){state->battle.fighters[brawl_seat(BRAWL_ENEMY, spot.index)], 0};
    case BRAWL_IN_LOOT:
        return face_among(state, state->loot, BRAWL_LOOT_CARDS, spot.index);
    case BRAWL_IN_STOCK:
        if (brawl_shop_buy_obstacle(state, spot.index) == BRAWL_SOLD_OUT)
            return (BrawlFace){0};
        return face_among(state, state->shop.stock, BRAWL_STOCK_SIZE, spot.index);
    case BRAWL_IN_DECK:
        return face_among(state, deck->cards, deck->count, spot.index);
    default:
        return (BrawlFace){0};
    }
}

bool brawl_spot_button(BrawlSelection *selection, const Scene *scene, BrawlSpot spot, Rect area)
{
    BrawlFace face = brawl_spot_face(scene->state, spot);
    Label id = brawl_spot_id(spot);
    const char *name = face.fighter.level > 0 ? brawl_full_name(face.fighter.kind) : "";
    if (selection->browsing && ui_shows_focus(scene->ui, id.text))
        selection->shown = spot;
    return ui_button(scene->ui, (Widget){.id = id.text,
                                         .label = name,
                                         .rect = area,
                                         .cue = "select",
                                         .preferred = spot.zone != BRAWL_IN_ENEMY_SLOT});
}

void brawl_spot_draw(const BrawlSelection *selection, const Scene *scene, BrawlSpot spot, Rect area,
                     Canvas *canvas)
{
    BrawlFace face = brawl_spot_face(scene->state, spot);
    if (face.fighter.level == 0)
        return;
    Label id = brawl_spot_id(spot);
    ui_push_look(scene->ui, canvas, id.text);
    if (brawl_spot_is(selection->picked, spot.zone, spot.index)) {
        /* Not inside the focus ring, which would cross its top. */
        area.y -= ui_shows_focus(scene->ui, id.text) ? 0 : PICKED_LIFT;
        brawl_draw_card_glow(canvas, rect_inset(area, -1, -1), BRAWL_GOLDEN);
    } else if (brawl_spot_is(selection->shown, spot.zone, spot.index)) {
        brawl_draw_card_glow(canvas, area, BRAWL_CREAM);
    }
    if (spot.zone == BRAWL_IN_DECK)
        brawl_draw_tile(canvas, &face.fighter, area);
    else
        brawl_draw_card(canvas, &face, spot.zone == BRAWL_IN_ENEMY_SLOT ? 0 : scene->worn, area,
                        scene->seconds);
    canvas_pop(canvas);
}
