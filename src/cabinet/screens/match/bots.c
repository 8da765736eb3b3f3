/* Choosing how strong a bot to take on. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/match/offer.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define PRICE_HEIGHT 30.0f
#define BOAST_SIZE 19.0f
#define BOAST_HEIGHT 50.0f
#define PODIUM_SHARE 0.44f
#define DEAL_DELAY_SECONDS 0.09f
#define DEAL_SECONDS 0.3f

static const Vec2 WIDE_SIZE = {720, 450}, TALL_SIZE = {464, 700};

static const struct {
    Opponent opponent;
    const char *id, *label, *boast;
    SpriteId picture;
    Gait gait;
} BOTS[] = {
    {OPPONENT_EASY_BOT, "easy", TR_IN("bot", "Easy"), TR("Still learning the ropes"), ART_BOTS_EASY,
     GAIT_SWAY},
    /* Translators: the middle of three strengths. */
    {OPPONENT_FAIR_BOT, "fair", TR_IN("bot", "Fair"), TR("Gives you a good game"), ART_BOTS_FAIR,
     GAIT_HOP},
    {OPPONENT_HARD_BOT, "hard", TR_IN("bot", "Hard"), TR("Shows no mercy"), ART_BOTS_HARD,
     GAIT_FIDGET},
};

typedef struct {
    Rect well, podium, boast, button;
} Card;

typedef struct {
    Dialog dialog;
    Card cards[COUNT_OF(BOTS)];
    Rect price;
} BotsLayout;

static Card lay_out_card(Rect area, bool beside)
{
    Card card = {.well = area};
    area = rect_inset(area, DIALOG_GAP, DIALOG_GAP);
    if (beside) {
        card.podium = layout_cut_left(&area, area.w * PODIUM_SHARE);
        area = layout_centred(area, area.w, BOAST_HEIGHT + DIALOG_BUTTON_HEIGHT);
    }
    card.button = layout_cut_bottom(&area, DIALOG_BUTTON_HEIGHT);
    card.boast = layout_cut_bottom(&area, beside ? BOAST_HEIGHT : PRICE_HEIGHT);
    if (!beside)
        card.podium = area;
    return card;
}

static BotsLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    BotsLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rest = layout.dialog.body;
    layout.price = layout_cut_bottom(&rest, PRICE_HEIGHT);
    for (int i = 0; i < COUNT_OF(BOTS); i++)
        layout.cards[i] = lay_out_card(
            (tall ? layout_row : layout_column)(rest, i, COUNT_OF(BOTS), DIALOG_GAP), tall);
    return layout;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    BotsLayout layout = lay_out(stage);
    Opponent chosen = OPPONENT_NONE;
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        if (ui_button(stage->ui, (Widget){BOTS[i].id, tr(BOTS[i].label), layout.cards[i].button,
                                          &game_theme(stage)->primary, .icon = ART_COMMON_PLAY}))
            chosen = BOTS[i].opponent;
    }
    if (game_button(stage, "help", tr("How to play"), ART_COMMON_HELP, layout.dialog.right_corner))
        return SCREEN_BOTS_HELP;
    if (dialog_back_button(stage->ui, layout.dialog.theme, layout.dialog.left_corner))
        return SCREEN_LOBBY;
    return chosen ? offer_take(stage, chosen) : SCREEN_STAY;
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    const Theme *theme = game_theme(stage);
    BotsLayout layout = lay_out(stage);
    TextStyle boast = dialog_text(theme, BOAST_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog, tr("Take on a bot"));
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        const Card *card = &layout.cards[i];
        float dealt = tween_progress(stage->seconds, DEAL_DELAY_SECONDS * (float)i, DEAL_SECONDS);
        dialog_draw_well(canvas, theme, card->well);
        look_push_scale(canvas, rect_point(card->podium, 0.5f, 1), ease_out_back(dealt));
        cast_draw_on_show(canvas, BOTS[i].picture, BOTS[i].gait, theme->accent, card->podium,
                          stage->seconds);
        canvas_pop(canvas);
        draw_text(canvas, &boast, card->boast, tr(BOTS[i].boast));
    }
    offer_draw_price(canvas, stage, OPPONENT_EASY_BOT, layout.price);
}

static void list_art(const void *own, const Stage *stage, ArtList *list)
{
    (void)own;
    (void)stage;
    art_list_add(list, "cabinet", "bots");
}

const Screen bots_screen = {.id = SCREEN_BOTS,
                            .name = "bots",
                            .place = PLACE_LOBBY,
                            .patience = PATIENCE_USUAL,
                            .is_dialog = true,
                            .tick = tick,
                            .draw = draw,
                            .art = list_art};
