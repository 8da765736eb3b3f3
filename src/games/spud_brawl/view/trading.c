#include "games/spud_brawl/view/trading.h"

#include "art/cabinet.h"
#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/advice.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define COMBINABLE RGB(0xB8FF70)
#define HOP 2.5f
#define HALO vec2(5, 4)
#define PURSE_OVERHANG 8.0f
#define SIGN_LETTERING 0.58f /* Of its height. */
#define OWNERSHIP_DROP 4.0f

enum { POP_TICKS = 16, POP_STAGGER = 4, AWNING_PAIRS = 6 };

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
    taken |=
        ui_button(scene->ui, (Widget){.id = "take",
                                      .label = full ? tr("Deck full") : tr_in("a prize", "Take"),
                                      .rect = layout->main_button,
                                      .skin = &BRAWL_GREEN_BUTTON,
                                      .icon = full ? SPRITE_NONE : ART_COMMON_CHECK,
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
                       brawl_card_refund(state->rules, state->deck.draw.cards[place])};
    if (spot.zone != BRAWL_IN_STOCK)
        return (Trade){.obstacle = BRAWL_NO_SUCH_THING};
    if (place == BRAWL_STOCK_SIZE)
        return (Trade){{BRAWL_VERB_BUY_HEART, 0, 0},
                       brawl_shop_heart_obstacle(state),
                       brawl_shop_heart_price(state)};
    return (Trade){{BRAWL_VERB_BUY, place, 0},
                   brawl_shop_buy_obstacle(state, place),
                   brawl_card_price(state->rules, state->shop.stock[place])};
}

static const char *trade_id(const Trade *trade)
{
    return trade->command.verb == BRAWL_VERB_SELL ? "sell" : "buy";
}

static Label trade_label(const BrawlState *state, const Trade *trade)
{
    int32_t fewest = brawl_terms(state->rules)->smallest_deck;
    switch (trade->obstacle) {
    case BRAWL_ALLOWED:
        /* Translators: %d is a price in chips, here and in tr("Buy %d"). */
        return label_format(trade->command.verb == BRAWL_VERB_SELL ? tr("Sell +%d") : tr("Buy %d"),
                            trade->price);
    case BRAWL_TOO_DEAR:
        /* Translators: the price in chips, which the player cannot pay. */
        return label_format(tr("Need %d"), trade->price);
    case BRAWL_SOLD_OUT:
        return label_format("%s", tr("Sold out"));
    case BRAWL_DECK_FULL:
        return label_format("%s", tr("Deck full"));
    case BRAWL_DECK_TOO_SMALL:
        /* Translators: why no more can be sold. */
        return label_format(tr_n("Keep %d card", "Keep %d cards", fewest), fewest);
    case BRAWL_HEARTS_FULL:
        return label_format("%s", tr("Hearts full"));
    default:
        return label_format("%s", tr("Pick a card"));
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
    Label label = trade_label(scene->state, &trade);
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
    if (ui_button(scene->ui,
                  (Widget){.id = "combine",
                           .label = tr("Combine"),
                           .rect = layout->combine_button,
                           .skin = place == BRAWL_NOBODY ? &BRAWL_WOOD_BUTTON : &BRAWL_GREEN_BUTTON,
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
    /* Translators: a button that refills the shop's shelf, for %d chips. */
    Label restock = label_format(tr("Restock %d"), brawl_shop_restock_price(scene->state));
    if (ui_button(scene->ui, (Widget){.id = "restock",
                                      .label = restock.text,
                                      .rect = layout->restock_button,
                                      .skin = &BRAWL_WOOD_BUTTON,
                                      .icon = ART_PLAY_COIN,
                                      .cue = "",
                                      .disabled = brawl_shop_restock_obstacle(scene->state)}))
        command = (GameCommand){BRAWL_VERB_RESTOCK, 0, 0};
    if (ui_button(scene->ui, (Widget){.id = "leave",
                                      .label = tr_in("a shop", "Leave"),
                                      .rect = layout->main_button,
                                      .skin = &BRAWL_WOOD_BUTTON,
                                      .icon = ART_COMMON_NEXT})) {
        if (brawl_shop_first_combinable(scene->state) == BRAWL_NOBODY)
            return (GameCommand){BRAWL_VERB_CONTINUE, 0, 0};
        *selection = (BrawlSelection){.asking = true};
    }
    return command;
}

/* Pushes the canvas so that the nth thing on offer pops up in its turn. */
static void push_pop_in(const Scene *scene, Rect area, int32_t nth, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    float clock = (float)state->clock + scene->blend;
    float progress = tween_progress(clock, (float)(nth * POP_STAGGER), POP_TICKS);
    float scale = state->stage == BRAWL_STAGE_COMBINING ? 1 : ease_out_back(progress);
    hud_push_scaled(canvas, area, scale);
}

static bool completes_a_set(const BrawlPile *deck, BrawlCard card)
{
    return brawl_pile_copies(deck, card) % BRAWL_COMBINE_COUNT == BRAWL_COMBINE_COUNT - 1;
}

static void draw_deck(const BrawlSelection *selection, const Scene *scene,
                      const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    BrawlPile deck = brawl_deck_list(&state->deck);
    float pulse = wave(scene->seconds, 0.9f);
    TextStyle style = brawl_paint(BRAWL_LARGE - 2, BRAWL_CREAM);
    if (layout->gauge.w > 0)
        draw_text(canvas, &style, brawl_draw_plaque(canvas, layout->gauge),
                  label_format(tr("Deck %d/%d"), deck.count, BRAWL_DECK_LIMIT).text);
    for (int place = 0; place < deck.count; place++) {
        Rect area = brawl_layout_deck(layout, place);
        if (state->stage == BRAWL_STAGE_LOOT) {
            BrawlFighter fighter = brawl_card_fighter(deck.cards[place]);
            brawl_draw_tile(canvas, &fighter, area);
        } else {
            if (brawl_shop_can_combine(state, place)) {
                area.y -= HOP * (1 + pulse);
                brawl_draw_card_glow(canvas, area, COMBINABLE);
            }
            brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_DECK, place}, area, canvas);
        }
    }
}

static void draw_loot_points(const BrawlSelection *selection, const Scene *scene, Rect area,
                             Canvas *canvas)
{
    BrawlSpot spot = {BRAWL_IN_LOOT, BRAWL_LOOT_CARDS};
    TextStyle style = brawl_gilt(BRAWL_LARGE + 2);
    ui_push_look(scene->ui, canvas, brawl_spot_id(spot).text);
    if (brawl_spot_is(selection->picked, spot.zone, spot.index))
        brawl_draw_tag(canvas, rect_inset(area, -HALO.x, -HALO.y), BRAWL_GOLDEN, 0, "");
    Rect face = brawl_draw_plaque(canvas, area);
    draw_sprite_fit(canvas, ART_PLAY_PURSE,
                    rect_inset(layout_cut_left(&face, area.h), -PURSE_OVERHANG, -PURSE_OVERHANG));
    const int chips = BRAWL_LOOT_POINTS;
    /* Translators: the prize that may be taken in place of a card. */
    Label words = label_format(tr_n("or %d chip", "or %d chips", chips), chips);
    draw_text(canvas, &style, face, words.text);
    canvas_pop(canvas);
}

static void draw_ownership(const BrawlPile *deck, BrawlCard card, Rect area, Canvas *canvas)
{
    int32_t copies = brawl_pile_copies(deck, card);
    if (completes_a_set(deck, card))
        /* Translators: this card would be the third alike. About 14 letters. */
        brawl_draw_tag(canvas, area, BRAWL_GOOD, 0, tr("Makes a trio!"));
    else if (copies > 0)
        /* Translators: copies of this card. About 14 letters. */
        brawl_draw_tag(canvas, area, BRAWL_PLAIN, 0, label_format(tr("You have %d"), copies).text);
}

void brawl_loot_draw(const BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                     Canvas *canvas)
{
    static const Vec2 BANNER_SIZE = {300, 56};
    const BrawlState *state = scene->state;
    BrawlPile deck = brawl_deck_list(&state->deck);
    brawl_draw_notes(selection, scene, layout->notes, canvas);
    brawl_draw_banner(canvas, layout_place(layout->mat, BANNER_SIZE, vec2(0.5f, 0.01f)),
                      tr("Pick your loot"));
    draw_deck(selection, scene, layout, canvas);
    for (int choice = 0; choice <= BRAWL_LOOT_CARDS; choice++) {
        Rect area = brawl_layout_loot(layout, choice);
        push_pop_in(scene, area, choice, canvas);
        if (choice == BRAWL_LOOT_CARDS) {
            draw_loot_points(selection, scene, area, canvas);
        } else {
            brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_LOOT, choice}, area, canvas);
            draw_ownership(&deck, state->loot[choice],
                           rect_moved(brawl_layout_tag_under(area), vec2(0, OWNERSHIP_DROP)),
                           canvas);
        }
        canvas_pop(canvas);
    }
}

static void draw_price(const BrawlState *state, Rect card, int32_t price, bool makes_three,
                       Canvas *canvas)
{
    Color color = price > state->points ? BRAWL_PLAIN : makes_three ? BRAWL_GOOD : RGB(0x7A4A22);
    /* Translators: a price, on a card that would be the third alike. About 9 letters. */
    Label words = makes_three ? label_format(tr("%d Trio!"), price) : tr_number(price);
    brawl_draw_tag(canvas, brawl_layout_tag_under(card), color, ART_PLAY_COIN, words.text);
}

static void draw_sold_out(Rect area, Canvas *canvas)
{
    TextStyle style = brawl_paint(BRAWL_LARGE, BRAWL_CREAM);
    draw_sprite(canvas, ART_PLAY_SLOT, area);
    /* Translators: about 9 letters. */
    draw_text(canvas, &style, area, tr("Sold"));
}

static void draw_heart_for_sale(const BrawlSelection *selection, const Scene *scene, Rect area,
                                Canvas *canvas)
{
    BrawlSpot spot = {BRAWL_IN_STOCK, BRAWL_STOCK_SIZE};
    TextStyle style = brawl_ink(BRAWL_BODY, BRAWL_INK, ALIGN_CENTRE);
    ui_push_look(scene->ui, canvas, brawl_spot_id(spot).text);
    if (brawl_spot_is(selection->picked, spot.zone, spot.index))
        brawl_draw_card_glow(canvas, area, BRAWL_GOLDEN);
    Rect page = brawl_draw_parchment(canvas, area);
    draw_text(canvas, &style, layout_cut_bottom(&page, BRAWL_HUGE), tr("A heart"));
    draw_sprite_fit(canvas, ART_PLAY_HEART, page);
    canvas_pop(canvas);
    draw_price(scene->state, area, brawl_shop_heart_price(scene->state), false, canvas);
}

static void draw_shop_front(const BrawlLayout *layout, Canvas *canvas)
{
    Rect awning = brawl_layout_awning(layout);
    TextStyle style = brawl_gilt(roundf(layout->sign.h * SIGN_LETTERING));
    for (int i = 0; i < AWNING_PAIRS; i++)
        draw_sprite(canvas, ART_PLAY_AWNING, layout_column(awning, i, AWNING_PAIRS, 0));
    draw_text(canvas, &style, brawl_draw_plaque(canvas, layout->sign), tr("Spud Shop"));
}

void brawl_shop_draw(const BrawlSelection *selection, const Scene *scene, const BrawlLayout *layout,
                     Canvas *canvas)
{
    const BrawlState *state = scene->state;
    brawl_draw_notes(selection, scene, layout->notes, canvas);
    draw_shop_front(layout, canvas);
    draw_deck(selection, scene, layout, canvas);
    for (int place = 0; place <= BRAWL_STOCK_SIZE; place++) {
        Rect area = brawl_layout_stock(layout, place);
        bool heart = place == BRAWL_STOCK_SIZE;
        push_pop_in(scene, area, place, canvas);
        if (heart ? state->shop.heart_sold : state->shop.sold[place]) {
            draw_sold_out(area, canvas);
        } else if (heart) {
            draw_heart_for_sale(selection, scene, area, canvas);
        } else {
            BrawlCard card = state->shop.stock[place];
            brawl_spot_draw(selection, scene, (BrawlSpot){BRAWL_IN_STOCK, place}, area, canvas);
            draw_price(state, area, brawl_card_price(state->rules, card),
                       completes_a_set(&state->deck.draw, card), canvas);
        }
        canvas_pop(canvas);
    }
}
