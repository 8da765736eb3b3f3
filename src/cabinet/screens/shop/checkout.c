/* The way to an order, its QR code, and then thanks and whatever it brought. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/shop/shop.h"
#include "cabinet/visit/wares.h"
#include "gfx/qr.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/particles.h"
#include "ui/tween.h"

#define CODE_SIZE 250.0f
#define PRICE_SIZE 32.0f
#define PRICE_HEIGHT 40.0f
#define NOTE_SIZE 19.0f
#define NOTE_HEIGHT 50.0f
#define SMALL_SIZE 15.0f
#define SMALL_HEIGHT 20.0f
#define BUTTON_WIDTH 220.0f
#define REVEAL_SECONDS 0.5f
#define FAN_SPREAD 0.36f   /* radians */
#define FAN_OVERLAP 0.022f /* of the width, for each ware */
#define FAN_CROWDED 0.36f  /* of the width, where there is no room to spread out */
#define FAN_LEAST_ASPECT 1.5f

static const Vec2 WIDE_SIZE = {680, 464}, TALL_SIZE = {464, 704}, PICTURE_SIZE = {400, 190};
static const Vec2 WIDE_FIGURE = {110, 140}, TALL_FIGURE = {190, 190};

static const Burst SPARKLES = {.sprite = ART_COMMON_SPARKLE,
                               .count = 40,
                               .speed = {120, 340},
                               .fan = TURN,
                               .drag = 1.5f,
                               .life = {0.7f, 1.5f},
                               .scale = {0.4f, 1},
                               .spin = 4};

typedef struct {
    Order order;
    QrCode code;
    WareSet received;
    float paid_at;
    Particles sparkles;
} Payment;

typedef struct {
    Dialog dialog;
    Rect picture, mascot, usher, note, price, code, status, tag, back;
} PayLayout;

/* The two who cheer stand beside the picture, or under it on a tall screen. */
static void place_figures(PayLayout *layout, Rect *rest, bool tall)
{
    Vec2 size = tall ? TALL_FIGURE : WIDE_FIGURE;
    Rect floor = tall ? layout_centred(layout_cut_bottom(rest, size.y), 2 * size.x, size.y) : *rest;
    layout->mascot = layout_place(floor, size, vec2(0, 1));
    layout->usher = layout_place(floor, size, vec2(1, 1));
}

static PayLayout lay_out(const Stage *stage, bool paid)
{
    bool tall = rect_is_tall(stage->screen);
    PayLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rest = layout.dialog.body;
    layout.back = layout_centred(dialog_cut_button(&rest), BUTTON_WIDTH, DIALOG_BUTTON_HEIGHT);
    if (!paid) {
        layout.status = layout_cut_bottom(&rest, tall ? 2 * SMALL_HEIGHT : SMALL_HEIGHT);
        layout.tag = layout_cut_bottom(&rest, SMALL_HEIGHT);
        layout.code =
            tall ? layout_cut_bottom(&rest, CODE_SIZE) : layout_cut_right(&rest, CODE_SIZE);
        layout.price = layout_cut_bottom(&rest, PRICE_HEIGHT);
    }
    layout.note = rect_inset(layout_cut_bottom(&rest, NOTE_HEIGHT), DIALOG_GAP, 0);
    if (paid)
        place_figures(&layout, &rest, tall);
    layout.picture = layout_centred(rect_inset(rest, DIALOG_GAP, DIALOG_GAP / 2), PICTURE_SIZE.x,
                                    PICTURE_SIZE.y);
    return layout;
}

static void receive(Payment *payment, const Stage *stage)
{
    Visit *visit = stage->visit;
    payment->paid_at = stage->seconds;
    payment->received = wares_in_items(visit_game(visit), payment->order.items);
    wares_put_on(visit, stage->payments, payment->received);
    sound_play(stage->sound, payment->received ? "unlock" : "thanks");
    particles_burst(&payment->sparkles, &SPARKLES, rect_centre(lay_out(stage, true).picture),
                    LOOK_GOLD, visit_random(visit));
}

static void follow_order(Payment *payment, const Stage *stage)
{
    Order order = payments_look_up(stage->payments, stage->checkout->order);
    if (order.status == payment->order.status || payment->order.status == ORDER_PAID)
        return;
    payment->order = order;
    qr_encode(&payment->code, order.code.text);
    if (order.status == ORDER_PAID)
        receive(payment, stage);
}

static ScreenId tick(void *own, const Stage *stage)
{
    Payment *payment = own;
    const Theme *theme = game_theme(stage);
    follow_order(payment, stage);
    particles_tick(&payment->sparkles);
    bool paid = payment->order.status == ORDER_PAID;
    bool leave = ui_button(stage->ui, (Widget){"back", paid ? tr("Done") : tr("Back"),
                                               lay_out(stage, paid).back,
                                               paid ? &theme->primary : &theme->secondary,
                                               .icon = paid ? ART_COMMON_CHECK : ART_COMMON_BACK});
    return leave || ui_back(stage->ui) ? stage->checkout->back : SCREEN_STAY;
}

void shop_draw_wares(Canvas *canvas, const Game *game, WareSet wares, Rect area, float seconds)
{
    int shown[WARES_MAX], count = 0;
    for (int ware = 0; ware < wares_shop(game)->count; ware++) {
        if (wares & ware_bit(ware))
            shown[count++] = ware;
    }
    float overlap = area.w < area.h * FAN_LEAST_ASPECT ? FAN_CROWDED : FAN_OVERLAP * (float)count;
    for (int i = 0; i < count; i++) {
        Rect place = layout_column(area, i, count, -overlap * area.w);
        canvas_push(canvas);
        canvas_rotate(canvas, rect_centre(place),
                      FAN_SPREAD * (((float)i + 0.5f) / (float)count - 0.5f));
        wares_shop(game)->draw(canvas, shown[i], place, seconds);
        canvas_pop(canvas);
    }
}

static void draw_picture(Canvas *canvas, const Stage *stage, WareSet wares, Rect area)
{
    const Game *game = visit_game(stage->visit);
    if (wares)
        shop_draw_wares(canvas, game, wares, area, stage->seconds);
    else
        cast_draw_on_show(canvas, cast_mascot(game->definition->card, MOOD_GLAD), GAIT_HOP,
                          game_theme(stage)->accent, area, stage->seconds);
}

static const char *thanks_for(Product product)
{
    static const char *const words[PRODUCTS] = {
        /* Translators: a tip is money. A spud is a potato: warm praise, with any pun. */
        [PRODUCT_TIP] = TR("Your tip has arrived. You are a gem of a spud."),
        [PRODUCT_LEVEL_TIP] = TR("Your tip has arrived, and goes to the level's author."),
        [PRODUCT_ENTRY] = TR("Your entry is paid for. Good luck!"),
        [PRODUCT_PROOF] = TR("Your wallet is linked.")};
    return words[product] ? tr(words[product]) : tr("All yours, and ready for your next game.");
}

static void draw_thanks(const Payment *payment, const Stage *stage, Canvas *canvas)
{
    PayLayout layout = lay_out(stage, true);
    TextStyle note = dialog_text(game_theme(stage), NOTE_SIZE, ALIGN_CENTRE);
    float scale = tween_pop(stage->seconds, payment->paid_at, REVEAL_SECONDS);
    dialog_draw(canvas, &layout.dialog, tr("Thank you!"));
    cast_draw_rays(canvas, game_theme(stage)->accent, layout.picture, stage->seconds);
    cast_draw(canvas, cast_mascot(visit_game(stage->visit)->definition->card, MOOD_GLAD), GAIT_HOP,
              layout.mascot, stage->seconds);
    cast_draw(canvas, ART_AWARD_USHER_CHEERING, GAIT_LEAP, layout.usher, stage->seconds);
    look_draw_evenly(canvas, &note, layout.note, thanks_for(stage->checkout->product));
    look_push_scale(canvas, rect_centre(layout.picture), scale);
    if (payment->received)
        draw_picture(canvas, stage, payment->received, layout.picture);
    else
        draw_sprite_fit(canvas, ART_AWARD_THANKS, layout.picture);
    canvas_pop(canvas);
    particles_draw(&payment->sparkles, canvas, stage->blend);
}

static const char *status_words(const Order *order)
{
    if (order->status == ORDER_UNAVAILABLE)
        return tr("Sorry, no payment can be taken now.");
    if (order->status == ORDER_SHORT)
        return tr("Too little arrived. Please ask the staff.");
    return tr("Scan with an XRP wallet. It still counts if you leave.");
}

static void draw_request(const Payment *payment, const Stage *stage, Canvas *canvas)
{
    const Checkout *checkout = stage->checkout;
    const Theme *theme = game_theme(stage);
    PayLayout layout = lay_out(stage, false);
    TextStyle note = dialog_text(theme, NOTE_SIZE, ALIGN_CENTRE);
    TextStyle small = dialog_text(theme, SMALL_SIZE, ALIGN_CENTRE);
    TextStyle price = dialog_accent(theme, PRICE_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog, checkout->title.text);
    draw_picture(canvas, stage, checkout->pictured, layout.picture);
    look_draw_evenly(canvas, &note, layout.note, checkout->note.text);
    draw_text(canvas, &price, layout.price,
              payments_price(stage->payments, checkout->product).text);
    draw_text(canvas, &small, layout.status, status_words(&payment->order));
    if (payment->code.size == 0)
        return;
    draw_qr(canvas, &payment->code, layout.code);
    draw_text(canvas, &small, layout.tag, payment->order.payee.text);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Payment *payment = own;
    (payment->order.status == ORDER_PAID ? draw_thanks : draw_request)(payment, stage, canvas);
}

static const char *present_name(const void *own, const Stage *stage)
{
    (void)stage;
    return ((const Payment *)own)->order.status == ORDER_PAID ? "thanks" : "pay";
}

const Screen pay_screen = {.id = SCREEN_PAY,
                           .name = "pay",
                           .place = PLACE_LOBBY,
                           .patience = PATIENCE_FOR_WALLET,
                           .is_dialog = true,
                           .size = sizeof(Payment),
                           .tick = tick,
                           .draw = draw,
                           .present_name = present_name,
                           .art = list_mood_art};

const Screen tip_screen = {.id = SCREEN_TIP,
                           .name = "pay",
                           .place = PLACE_GAME,
                           .patience = PATIENCE_FOR_WALLET,
                           .is_dialog = true,
                           .size = sizeof(Payment),
                           .tick = tick,
                           .draw = draw,
                           .present_name = present_name,
                           .art = list_mood_art};

static ScreenId go_to_pay(const Stage *stage, const Checkout *checkout)
{
    if (checkout->order == 0) {
        stage_refuse(stage, ART_COMMON_CROSS, tr("Sorry, that cannot be ordered now"));
        return SCREEN_STAY;
    }
    *stage->checkout = *checkout;
    return checkout->back == SCREEN_RESULT ? SCREEN_TIP : SCREEN_PAY;
}

ScreenId checkout_begin(const Stage *stage, Checkout checkout, const char *items)
{
    checkout.order =
        payments_order(stage->payments, checkout.product, visit_game_index(stage->visit), items);
    return go_to_pay(stage, &checkout);
}

bool checkout_takes_tips(const Stage *stage)
{
    const GameExtras *extras = visit_game(stage->visit)->definition->extras;
    return extras && extras->tip_line && payments_offer(stage->payments, PRODUCT_TIP);
}

ScreenId checkout_tip(const Stage *stage)
{
    const char *line = visit_game(stage->visit)->definition->extras->tip_line;
    return checkout_begin(stage,
                          (Checkout){.product = PRODUCT_TIP,
                                     .title = label_format("%s", tr("Tip jar")),
                                     .note = label_format("%s", tr(line)),
                                     .back = SCREEN_RESULT},
                          "");
}

void checkout_offer_level_tips(const Stage *stage)
{
    Workshop *workshop = &stage->lobby->workshop;
    for (int i = 0; i < workshop->shelf->count; i++)
        workshop->tippable[i] =
            payments_can_tip_level(stage->payments, &workshop->shelf->levels[i]);
}

ScreenId checkout_answer_level_tip(const Stage *stage)
{
    const ShelfLevel *level = &stage->lobby->workshop.level;
    if (stage->lobby->workshop.request != WORKSHOP_TIP)
        return SCREEN_STAY;
    return go_to_pay(
        stage, &(Checkout){
                   .product = PRODUCT_LEVEL_TIP,
                   /* Translators: the initials of a level's author. */
                   .title = label_format(tr("A tip for %s"), level->author),
                   /* Translators: a level's title. */
                   .note = label_format(tr("For making %s. The venue passes it on."), level->title),
                   .back = SCREEN_LOBBY,
                   .order = payments_order_level_tip(stage->payments,
                                                     visit_game_index(stage->visit), level)});
}

/* Thanks wait for a quiet moment, and keep out of games that have nothing to do with them. */
static bool may_thank(const Stage *stage, const Screen *screen)
{
    if (screen->place == PLACE_LOBBY || screen->place == PLACE_GAME)
        return screen->id != SCREEN_PLAY && visit_game_index(stage->visit) != NO_GAME &&
               visit_game(stage->visit)->definition->extras;
    return (screen->id == SCREEN_MENU || screen->id == SCREEN_TITLE) &&
           games_on_offer(stage).count > 1;
}

void checkout_give_thanks(const Stage *stage, const Screen *screen)
{
    Arrival arrival;
    if (stage->toast->ticks_left > 0 || !may_thank(stage, screen) ||
        !payments_take_arrival(stage->payments, &arrival))
        return;
    bool on_screen = (screen->id == SCREEN_PAY || screen->id == SCREEN_TIP) &&
                     stage->checkout->order == arrival.order;
    if (on_screen || !(arrival.is_tip || arrival.is_players))
        return;
    sound_play(stage->sound, "thanks");
    toast_show(stage->toast, ART_COMMON_HEART,
               arrival.is_tip ? tr("Thank you for the tip!")
                              : tr("Your payment has arrived. Thank you!"));
}
