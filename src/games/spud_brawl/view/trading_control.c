#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/trading.h"

/* With the stick, whatever is being read about is also what the buttons act on. */
static bool choose(BrawlSelection *selection, const Scene *scene, BrawlSpot spot, Rect area)
{
    bool pressed = brawl_spot_button(selection, scene, spot, area);
    if (pressed)
        selection->shown = spot;
    selection->picked = selection->shown;
    return pressed;
}

/* B steps back from a button to its card. Otherwise it is left to pause. */
static void control_back(BrawlSelection *selection, Ui *ui)
{
    Label id = brawl_spot_id(selection->picked);
    if (selection->picked.zone == BRAWL_NOWHERE || ui_shows_focus(ui, id.text) || !ui_back(ui))
        return;
    ui_focus(ui, id.text);
    *selection = (BrawlSelection){0};
}

GameCommand brawl_loot_control(BrawlSelection *selection, const Scene *scene,
                               const BrawlLayout *layout)
{
    bool taken = false;
    for (int choice = 0; choice <= BRAWL_LOOT_CARDS; choice++) {
        bool was_picked = brawl_spot_is(selection->picked, BRAWL_IN_LOOT, choice);
        BrawlSpot spot = {BRAWL_IN_LOOT, choice};
        taken |= choose(selection, scene, spot, brawl_layout_loot(layout, choice)) && was_picked;
    }
    control_back(selection, scene->ui);
    bool chosen = selection->picked.zone == BRAWL_IN_LOOT;
    bool full = chosen && brawl_loot_obstacle(scene->state, selection->picked.index);
    taken |= ui_button(scene->ui, (Widget){.id = "take",
                                           .label = full ? "Deck full" : "Take",
                                           .rect = layout->main_button,
                                           .skin = &BRAWL_GREEN_BUTTON,
                                           .cue = "",
                                           .disabled = !chosen || full});
    return taken ? (GameCommand){BRAWL_VERB_TAKE, selection->picked.index, 0} : NO_COMMAND;
}

/* What can be done with the chosen card. */
typedef struct {
    GameCommand command;
    BrawlObstacle obstacle;
    int32_t price;
} Trade;

static Trade trade_for(const BrawlState *state, BrawlSpot spot)
{
    int32_t place = spot.index;
    if (spot.zone == BRAWL_IN_DECK)
        return (Trade){{BRAWL_VERB_SELL, place, 0},
                       brawl_shop_sell_obstacle(state, place),
                       brawl_card_refund(state->deck.draw.cards[place])};
    if (spot.zone != BRAWL_IN_STOCK)
        return (Trade){.obstacle = BRAWL_NO_SUCH_THING};
    if (place == BRAWL_STOCK_SIZE)
        return (Trade){{BRAWL_VERB_BUY_HEART, 0, 0},
                       brawl_shop_heart_obstacle(state),
                       brawl_shop_heart_price(state)};
    return (Trade){{BRAWL_VERB_BUY, place, 0},
                   brawl_shop_buy_obstacle(state, place),
                   brawl_card_price(state->shop.stock[place])};
}

static const char *trade_id(const Trade *trade)
{
    return trade->command.verb == BRAWL_VERB_SELL ? "sell" : "buy";
}

static Label trade_label(const Trade *trade)
{
    switch (trade->obstacle) {
    case BRAWL_ALLOWED:
        return label_format(trade->command.verb == BRAWL_VERB_SELL ? "Sell +%d" : "Buy %d",
                            trade->price);
    case BRAWL_TOO_DEAR:
        return label_format("Need %d", trade->price);
    case BRAWL_SOLD_OUT:
        return label_format("Sold out");
    case BRAWL_DECK_FULL:
        return label_format("Deck full");
    case BRAWL_DECK_TOO_SMALL:
        return label_format("Keep %d cards", BRAWL_SMALLEST_DECK);
    case BRAWL_HEARTS_FULL:
        return label_format("Hearts full");
    default:
        return label_format("Pick a card");
    }
}

static void control_shelves(BrawlSelection *selection, const Scene *scene,
                            const BrawlLayout *layout)
{
    const BrawlState *state = scene->state;
    bool pressed = false;
    for (int place = 0; place <= BRAWL_STOCK_SIZE; place++)
        pressed |= choose(selection, scene, (BrawlSpot){BRAWL_IN_STOCK, place},
                          brawl_layout_stock(layout, place));
    for (int place = 0; place < state->deck.draw.count; place++)
        pressed |= choose(selection, scene, (BrawlSpot){BRAWL_IN_DECK, place},
                          brawl_layout_deck(layout, place));
    if (!pressed)
        return;
    BrawlSpot picked = selection->picked;
    Trade trade = trade_for(state, picked);
    if (picked.zone == BRAWL_IN_DECK && brawl_shop_can_combine(state, picked.index))
        ui_focus(scene->ui, "combine");
    else if (trade.obstacle == BRAWL_ALLOWED)
        ui_focus(scene->ui, trade_id(&trade));
}

static GameCommand control_card_buttons(BrawlSpot picked, const Scene *scene,
                                        const BrawlLayout *layout)
{
    GameCommand command = NO_COMMAND;
    Trade trade = trade_for(scene->state, picked);
    Label label = trade_label(&trade);
    bool priced = trade.obstacle == BRAWL_ALLOWED || trade.obstacle == BRAWL_TOO_DEAR;
    if (ui_button(scene->ui, (Widget){.id = trade_id(&trade),
                                      .label = label.text,
                                      .rect = layout->trade_button,
                                      .skin = &BRAWL_GREEN_BUTTON,
                                      .icon = priced ? ART_PLAY_COIN : 0,
                                      .cue = "",
                                      .disabled = trade.obstacle != BRAWL_ALLOWED})) {
        ui_focus(scene->ui, brawl_spot_id(picked).text);
        command = trade.command;
    }
    bool these = picked.zone == BRAWL_IN_DECK && brawl_shop_can_combine(scene->state, picked.index);
    int32_t place = these ? picked.index : brawl_shop_first_combinable(scene->state);
    if (ui_button(scene->ui, (Widget){.id = "combine",
                                      .label = "Combine",
                                      .rect = layout->combine_button,
                                      .skin = &BRAWL_GREEN_BUTTON,
                                      .cue = "",
                                      .disabled = place == BRAWL_NOBODY}))
        command = (GameCommand){BRAWL_VERB_COMBINE, place, 0};
    return command;
}

GameCommand brawl_shop_control(BrawlSelection *selection, const Scene *scene,
                               const BrawlLayout *layout)
{
    control_shelves(selection, scene, layout);
    control_back(selection, scene->ui);
    GameCommand command = control_card_buttons(selection->picked, scene, layout);
    Label restock = label_format("Restock %d", BRAWL_RESTOCK_PRICE);
    if (ui_button(scene->ui, (Widget){.id = "restock",
                                      .label = restock.text,
                                      .rect = layout->gauge,
                                      .skin = &BRAWL_WOOD_BUTTON,
                                      .icon = ART_PLAY_COIN,
                                      .cue = "",
                                      .disabled = brawl_shop_restock_obstacle(scene->state)}))
        command = (GameCommand){BRAWL_VERB_RESTOCK, 0, 0};
    if (ui_button(scene->ui, (Widget){.id = "leave",
                                      .label = "Leave",
                                      .rect = layout->main_button,
                                      .skin = &BRAWL_RED_BUTTON}))
        command = (GameCommand){BRAWL_VERB_CONTINUE, 0, 0};
    return command;
}
