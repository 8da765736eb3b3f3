/* The chosen game's wares: to buy, to put on and to take off. */
#include "cabinet/screens/shop/shop.h"

#include <string.h>

#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/visit/wares.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define GAP 6.0f
#define ROW_HEIGHT 176.0f
#define NOTE_HEIGHT 26.0f
#define NOTE_SIZE 17.0f
#define LINE_HEIGHT 22.0f
#define NAME_HEIGHT 34.0f
#define LINE_SIZE 17.0f
#define BADGE_SIZE 26.0f
#define WALLET_SIZE 76.0f
#define SPOTLIGHT_OPACITY 0.45f
#define DEAL_DELAY_SECONDS 0.02f
#define DEAL_SECONDS 0.2f
#define WORN_COLOR RGB(0x9CF07A)

enum { COLUMNS = 3, WIDE_ROWS = 2, TALL_ROWS = 3, ADDRESS_END = 5 };

/* Without their rows. */
static const Vec2 WIDE_SIZE = {640, 112}, TALL_SIZE = {464, 130};

typedef enum {
    GOOD_FOR_SALE, /* a ware, a pack or a pass */
    GOOD_OWNED,
    GOOD_NEEDS_TOKEN,
    GOOD_WALLET, /* proving an address */
} GoodState;

typedef struct {
    const char *id, *name;
    GoodState state;
    Product product; /* what pays for it */
    WareSet wares;   /* for a pack, those that it may hold */
} Good;

typedef struct {
    int count;
    Good goods[WARES_MAX + 3]; /* the wares, a pack, a pass and the wallet */
} Stock;

typedef struct {
    Stock stock;
    int page;
    float turned_at;
} Shop;

typedef struct {
    Dialog dialog;
    Rect note, tiles;
    int count, rows, per_page;
} ShopLayout;

static void add(Stock *stock, Good good)
{
    stock->goods[stock->count++] = good;
}

static void add_ware(Stock *stock, const Payments *payments, const Ware *ware, WareSet bit,
                     bool owned)
{
    static const Product features[WARE_KINDS] = {[WARE_OUTFIT] = PRODUCT_OUTFIT,
                                                 [WARE_CARD_BACK] = PRODUCT_CARD_BACK,
                                                 [WARE_BORDER] = PRODUCT_BORDER,
                                                 [WARE_RARE_CARD] = PRODUCT_PACK,
                                                 [WARE_TOKEN_SKIN] = PRODUCT_PROOF};
    Good good = {ware->id, tr(ware->name), GOOD_FOR_SALE, features[ware->kind], bit};
    bool shown = payments_offer(payments, good.product) && ware->season == SEASON_NONE &&
                 ware->kind != WARE_RARE_CARD;
    if (ware->kind == WARE_TOKEN_SKIN) {
        good.state = GOOD_NEEDS_TOKEN;
        shown = payments_skins_status(payments) != SKINS_OFF;
    }
    if (owned)
        good.state = GOOD_OWNED;
    if (owned || shown)
        add(stock, good);
}

/* An address brings token skins, and a level's author their earnings. */
static bool has_use_for_wallet(const Stage *stage, const Game *game)
{
    const Payments *payments = stage->payments;
    bool skins =
        wares_of_kind(game, WARE_TOKEN_SKIN) && payments_skins_status(payments) != SKINS_OFF;
    return payments_offer(payments, PRODUCT_PROOF) &&
           (skins || (payments_authors_earn(payments) && game->definition->import_level));
}

/* Empty if nothing is sold and nothing is owned. */
static Stock stock_take(const Stage *stage)
{
    const Payments *payments = stage->payments;
    const Game *game = visit_game(stage->visit);
    const GameShop *shop = wares_shop(game);
    Stock stock = {0};
    if (shop->count == 0 || !stage->settings->scores.profiles)
        return stock;
    WareSet owned = wares_owned(payments, game, ~(WareSet)0);
    WareSet rare = wares_of_kind(game, WARE_RARE_CARD) & ~owned;
    WareSet seasonal = wares_of_season(game, season_at(stage->machine->clock));
    if (rare && payments_offer(payments, PRODUCT_PACK))
        add(&stock, (Good){"pack", tr("Three rare cards"), GOOD_FOR_SALE, PRODUCT_PACK, rare});
    if ((seasonal & ~owned) && payments_offer(payments, PRODUCT_PASS) &&
        stage->machine->clock.trusted)
        add(&stock, (Good){"pass", tr("Season pass"), GOOD_FOR_SALE, PRODUCT_PASS, seasonal});
    for (int ware = 0; ware < shop->count; ware++)
        add_ware(&stock, payments, &shop->wares[ware], ware_bit(ware), owned & ware_bit(ware));
    if (has_use_for_wallet(stage, game))
        add(&stock, (Good){"wallet", tr("Your wallet"), GOOD_WALLET, PRODUCT_PROOF, 0});
    return stock;
}

bool shop_has_goods(const Stage *stage)
{
    return stock_take(stage).count > 0;
}

/* A pass brings the season's wares in every game. */
static Items fill_pass(const Stage *stage, Checkout *checkout)
{
    Season season = season_at(stage->machine->clock);
    Items items = {""};
    Label games = {""};
    for (int i = 0; i < stage->lineup->count; i++) {
        const Game *game = &stage->lineup->games[i];
        if (wares_of_season(game, season) == 0)
            continue;
        wares_add_items(&items, game, wares_of_season(game, season));
        /* Translators: the names of games. */
        games = games.text[0] ? label_format(tr("%s and %s"), games.text, game->core->name)
                              : label_format("%s", game->core->name);
    }
    checkout->title = label_format("%s", season_pass_name(season));
    /* Translators: looks are outfits and the like, in the games that are named. */
    checkout->note = label_format(tr("This season's looks in %s, to keep."), games.text);
    return items;
}

static ScreenId stock_order(const Stage *stage, const Good *good, ScreenId back)
{
    Checkout checkout = {
        .product = good->product,
        .title = label_format("%s", good->name),
        .note = label_format("%s", tr("For looks only, and yours to keep on this cabinet.")),
        .pictured = good->wares,
        .back = back};
    Items items = {""};
    if (good->product == PRODUCT_PASS) {
        items = fill_pass(stage, &checkout);
    } else if (good->product == PRODUCT_PACK) {
        checkout.note = label_format(
            "%s", tr("Three of these, at random. They are new art, and change no deck."));
        wares_add_items(&items, visit_game(stage->visit),
                        wares_draw_pack(good->wares, visit_random(stage->visit)));
    } else if (good->product == PRODUCT_PROOF) {
        checkout.title = label_format("%s", tr("Link your wallet"));
        checkout.note = label_format(
            "%s",
            tr("Pay from a wallet of your own, not from an exchange, to show that it is yours."));
    } else {
        wares_add_items(&items, visit_game(stage->visit), good->wares);
    }
    return checkout_begin(stage, checkout, items.text);
}

static ShopLayout lay_out(const Shop *shop, const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    int rows =
        int_clamp((shop->stock.count + COLUMNS - 1) / COLUMNS, 1, tall ? TALL_ROWS : WIDE_ROWS);
    Vec2 size = vec2_add(tall ? TALL_SIZE : WIDE_SIZE, vec2(0, ROW_HEIGHT * (float)rows));
    ShopLayout layout = {.dialog = dialog_lay_out(game_theme(stage), stage->screen, size),
                         .count = shop->stock.count,
                         .rows = rows};
    layout.per_page = layout.rows * COLUMNS;
    layout.tiles = layout.dialog.body;
    layout.note = layout_cut_bottom(&layout.tiles, NOTE_HEIGHT);
    return layout;
}

/* A last row that is not full is centred. */
static Rect tile_area(const ShopLayout *layout, int index)
{
    Rect tile = layout_cell(layout->tiles, index % layout->per_page, COLUMNS, layout->rows, GAP);
    int missing = int_max((index / COLUMNS + 1) * COLUMNS - layout->count, 0);
    return rect_moved(tile, vec2((float)missing * (tile.w + GAP) / 2, 0));
}

static Label tile_id(const Good *good)
{
    return label_format("ware.%s", good->id);
}

static ScreenId pick(const Stage *stage, const Good *good)
{
    SkinsStatus skins = payments_skins_status(stage->payments);
    if (!profiles_initials(stage->profiles))
        return SCREEN_PROFILE;
    if (good->state == GOOD_OWNED && (*visit_worn(stage->visit) & good->wares))
        wares_take_off(stage->visit, stage->payments, good->wares);
    else if (good->state == GOOD_OWNED)
        wares_put_on(stage->visit, stage->payments, good->wares);
    else if (good->state == GOOD_NEEDS_TOKEN && skins != SKINS_UNPROVED)
        toast_show(stage->toast, ART_COMMON_LOCK,
                   skins == SKINS_CHECKING ? tr("Still looking in your wallet")
                                           : tr("Ask the venue for this skin's token"));
    else
        return stock_order(stage, good, SCREEN_SHOP);
    return SCREEN_STAY;
}

static ScreenId tick(void *own, const Stage *stage)
{
    Shop *shop = own;
    shop->stock = stock_take(stage);
    ShopLayout layout = lay_out(shop, stage);
    ScreenId next = SCREEN_STAY;
    sound_music(stage->sound, "menu");
    int pages = int_max(shop->stock.count - 1, 0) / layout.per_page + 1;
    if (pages > 1 &&
        /* Translators: the next page. */
        game_button(stage, "more", tr("More"), ART_COMMON_NEXT, layout.dialog.right_corner)) {
        shop->page++;
        shop->turned_at = stage->seconds;
    }
    shop->page %= pages;
    int first = shop->page * layout.per_page;
    for (int i = first; i < int_min(first + layout.per_page, shop->stock.count); i++) {
        const Good *good = &shop->stock.goods[i];
        if (ui_button(stage->ui, (Widget){tile_id(good).text, good->name, tile_area(&layout, i),
                                          .preferred = i == first}))
            next = pick(stage, good);
    }
    return dialog_back_button(stage->ui, layout.dialog.theme, layout.dialog.left_corner)
               ? SCREEN_LOBBY
               : next;
}

static Label status_of(const Stage *stage, const Good *good)
{
    const Payments *payments = stage->payments;
    const char *address = payments_wallet(payments);
    if (good->state == GOOD_OWNED)
        /* Translators: of a thing that the player owns: worn now, or not. */
        return label_format("%s",
                            *visit_worn(stage->visit) & good->wares ? tr("In use") : tr("Yours"));
    if (good->state == GOOD_NEEDS_TOKEN)
        return label_format("%s", payments_skins_status(payments) == SKINS_CHECKING
                                      ? tr("Checking...")
                                      /* Translators: a token on the XRP Ledger. */
                                      : tr("Needs its token"));
    if (good->state == GOOD_WALLET && strlen(address) > ADDRESS_END)
        return label_format("%.*s...%s", ADDRESS_END, address,
                            address + strlen(address) - ADDRESS_END);
    Label price = payments_price(payments, good->product);
    /* Translators: the price of linking a wallet. */
    return good->state == GOOD_WALLET ? label_format(tr("Link: %s"), price.text) : price;
}

static void draw_tile(Canvas *canvas, const Stage *stage, const Good *good, Rect area)
{
    const Game *game = visit_game(stage->visit);
    bool owned = good->state == GOOD_OWNED;
    TextStyle name = {.size = LINE_SIZE, .color = LOOK_CREAM};
    TextStyle status = {.size = LINE_SIZE, .color = owned ? WORN_COLOR : LOOK_GOLD};
    look_draw_plate(canvas, area);
    area = rect_inset(area, GAP + 2, GAP);
    Rect badge = layout_place(area, vec2(BADGE_SIZE, BADGE_SIZE), vec2(1, 0));
    float height = good->state == GOOD_NEEDS_TOKEN ? NAME_HEIGHT : LINE_HEIGHT;
    ui_draw_label(canvas, &status, layout_cut_bottom(&area, height), status_of(stage, good).text);
    ui_draw_label(canvas, &name, layout_cut_bottom(&area, NAME_HEIGHT), good->name);
    hud_draw_tinted(canvas, ART_COMMON_GLOW, area, color_faded(LOOK_LILAC, SPOTLIGHT_OPACITY));
    shop_draw_wares(canvas, game, good->wares, rect_inset(area, 2, 2), stage->seconds);
    if (good->state == GOOD_WALLET)
        draw_sprite_fit(canvas, ART_AWARD_WALLET, layout_centred(area, WALLET_SIZE, WALLET_SIZE));
    if (good->state == GOOD_NEEDS_TOKEN)
        draw_sprite_fit(canvas, ART_COMMON_LOCK, badge);
    else if (owned && (*visit_worn(stage->visit) & good->wares))
        draw_sprite_fit(canvas, ART_COMMON_CHECK, badge);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Shop *shop = own;
    ShopLayout layout = lay_out(shop, stage);
    TextStyle note = dialog_text(game_theme(stage), NOTE_SIZE, ALIGN_CENTRE);
    int first = shop->page * layout.per_page;
    dialog_draw(canvas, &layout.dialog, tr("Shop"));
    for (int i = first; i < int_min(first + layout.per_page, shop->stock.count); i++) {
        Rect area = tile_area(&layout, i);
        float dealt = tween_pop(stage->seconds - shop->turned_at,
                                DEAL_DELAY_SECONDS * (float)(i - first), DEAL_SECONDS);
        ui_push_look(stage->ui, canvas, tile_id(&shop->stock.goods[i]).text);
        canvas_scale(canvas, rect_centre(area), dealt, dealt);
        draw_tile(canvas, stage, &shop->stock.goods[i], area);
        canvas_pop(canvas);
    }
    draw_text(canvas, &note, layout.note,
              profiles_initials(stage->profiles)
                  ? tr("Looks only: nothing here helps you win.")
                  : tr("Pick one to sign in, so that it stays yours."));
}

const Screen shop_screen = {.id = SCREEN_SHOP,
                            .name = "shop",
                            .place = PLACE_LOBBY,
                            .patience = PATIENCE_USUAL,
                            .is_dialog = true,
                            .size = sizeof(Shop),
                            .tick = tick,
                            .draw = draw,
                            .art = list_award_art};
