#include "cabinet/screens/common.h"

#include "art/cabinet.h"
#include "base/log.h"
#include "cabinet/look/look.h"
#include "cabinet/time/terms.h"
#include "cabinet/visit/schedule.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define STRIP_COLOR RGBA(0x140A22, 0xC8)
#define STRIP_TEXT_SIZE 17.0f
#define STRIP_SIDE_WIDTH 130.0f

ScreenId screen_on_arrival(const Stage *stage)
{
    GameList offer = games_on_offer(stage);
    if (offer.count > 1)
        return SCREEN_MENU;
    visit_choose_game(stage->visit, offer.index[0]);
    return SCREEN_LOBBY;
}

ScreenId screen_after_game(const Stage *stage)
{
    return games_on_offer(stage).count > 1 ? SCREEN_MENU : SCREEN_TITLE;
}

ScreenId screen_after_play(const Stage *stage)
{
    if (visit_is_match(stage->visit))
        return SCREEN_MATCH_RESULT;
    bool earned = scores_find(stage->scores, visit_play(stage->visit)->score) ||
                  tournaments_find(stage->tournaments, visit_play(stage->visit)->entry, NULL);
    return earned && stage->settings->scores.names ? SCREEN_INITIALS : SCREEN_RESULT;
}

ScreenId screen_when_time_is_up(const Stage *stage)
{
    if (!visit_turn_is_up(stage->visit))
        return SCREEN_CONTINUE;
    visit_end_turn(stage->visit);
    toast_show(stage->toast, ART_COMMON_CLOCK, tr("That was your turn. Well played!"));
    return screen_after_play(stage);
}

bool can_keep_progress(const Stage *stage, int game)
{
    return stage->settings->scores.profiles && !profiles_initials(stage->profiles) &&
           profiles_guest_has_progress(stage->profiles, game);
}

const Run *run_of(const Stage *stage)
{
    return host_run(visit_play(stage->visit)->host);
}

const Round *open_round(const Stage *stage, int game)
{
    return schedule_open_round(stage->tournaments, stage->settings, stage->machine->clock, game);
}

const Theme *game_theme(const Stage *stage)
{
    return visit_game(stage->visit)->definition->theme;
}

bool can_pay_for_a_game(const Stage *stage)
{
    GameList offer = games_on_offer(stage);
    for (int i = 0; i < offer.count; i++) {
        if (till_can_pay(stage->till, offer.index[i]))
            return true;
    }
    return false;
}

const char *why_not_on_sale(const Stage *stage)
{
    if (!stage->till->terms.open)
        return tr("Sorry, it is closing time");
    if (!lineup_offers(stage->lineup, stage->settings, visit_game_index(stage->visit)))
        return tr("Sorry, this game has been switched off");
    return NULL;
}

Label price_and_credits(const Stage *stage)
{
    int game = visit_game_index(stage->visit);
    const char *withdrawn = why_not_on_sale(stage);
    Label price = {""}, credits = {""};
    if (withdrawn)
        return label_format("%s", withdrawn);
    till_describe_price(stage->till, game, price.text, sizeof price.text);
    till_describe_credits(stage->till, credits.text, sizeof credits.text);
    if (till_cost(stage->till, game) == 0 || stage->settings->credits.out_of_order)
        return price;
    int cost = till_cost(stage->till, game);
    if (cost > 1)
        /* Translators: the second figure is the credits that the player has. */
        return label_format(
            tr_n("Costs %d credit. Credits: %s", "Costs %d credits. Credits: %s", cost), cost,
            credits.text);
    /* Translators: a sum of money, and the credits that the player has. */
    return label_format(tr("Costs %s. Credits: %s"), price.text, credits.text);
}

/* Why the chosen game cannot be bought now, or "". */
static Label obstacle(const Stage *stage)
{
    const Till *till = stage->till;
    int game = visit_game_index(stage->visit);
    const char *withdrawn = why_not_on_sale(stage);
    if (withdrawn)
        return label_format("%s", withdrawn);
    if (till_can_pay(till, game))
        return (Label){""};
    Label price = {""};
    if (stage->settings->credits.out_of_order)
        return label_format("%s", tr("Out of order"));
    if (!till_wants_coins(till))
        return label_format("%s", tr("Sorry, no coins can be taken now"));
    till_describe_shortfall(till, game, price.text, sizeof price.text);
    /* Translators: a price, such as "$0.50" or "2 credits". */
    return label_format(tr("Insert coins: %s"), price.text);
}

bool check_payment(const Stage *stage)
{
    Label why_not = obstacle(stage);
    if (visit_play(stage->visit)->kind == PLAY_SCRIPTED || why_not.text[0] == '\0')
        return true;
    bool coins_help = !why_not_on_sale(stage) && till_wants_coins(stage->till);
    stage_refuse(stage, coins_help ? ART_COMMON_COIN_SLOT : ART_COMMON_LOCK, why_not.text);
    return false;
}

void refuse_play(const Stage *stage, const Error *error)
{
    log_warning("cannot play: %s", error->text);
    stage_refuse(stage, ART_COMMON_LOCK, tr("Sorry, that cannot be played now"));
}

bool game_button(const Stage *stage, const char *id, const char *label, SpriteId icon, Rect area)
{
    return ui_button(stage->ui,
                     (Widget){id, label, area, &game_theme(stage)->secondary, .icon = icon});
}

void draw_price_strip(Canvas *canvas, const Stage *stage, int game)
{
    const Till *till = stage->till;
    Rect screen = stage->screen;
    Rect strip = layout_cut_bottom(&screen, LOOK_STRIP_HEIGHT);
    Color accent = stage->settings->attract.accent;
    draw_rect(canvas, strip, accent ? look_behind_words(accent) : STRIP_COLOR);
    strip = rect_inset(strip, LOOK_MARGIN, 0);

    Label words;
    TextStyle style = {.size = STRIP_TEXT_SIZE, .color = LOOK_GOLD, .align = ALIGN_LEFT};
    till_describe_price(till, game, words.text, sizeof words.text);
    draw_text(canvas, &style, layout_cut_left(&strip, STRIP_SIDE_WIDTH), words.text);

    Rect credits = layout_cut_right(&strip, STRIP_SIDE_WIDTH);
    if (stage->till->terms.pricing.mode == CREDITS_COIN) {
        style.align = ALIGN_RIGHT;
        till_describe_credits(till, words.text, sizeof words.text);
        draw_text(canvas, &style, credits, label_format(tr("Credits: %s"), words.text).text);
    } else if (rect_is_tall(stage->screen)) {
        strip.w += credits.w;
    }
    style = (TextStyle){.size = STRIP_TEXT_SIZE, .color = LOOK_CREAM};
    look_draw_ticker(canvas, &style, strip, stage->settings->cabinet.footer, stage->seconds);
}

void list_hall_art(const void *own, const Stage *stage, ArtList *list)
{
    (void)own;
    GameList offer = games_on_offer(stage);
    art_list_add(list, "cabinet", "hall");
    art_list_add(list, "cabinet", rect_is_tall(stage->screen) ? "tall" : "wide");
    for (int i = 0; i < offer.count; i++)
        art_list_add_card(list, &stage->lineup->games[offer.index[i]]);
}

void list_award_art(const void *own, const Stage *stage, ArtList *list)
{
    (void)own;
    (void)stage;
    art_list_add(list, "cabinet", "award");
}

void list_mood_art(const void *own, const Stage *stage, ArtList *list)
{
    const GameDefinition *game = visit_game(stage->visit)->definition;
    list_award_art(own, stage, list);
    if (game->card->glad || game->card->sad)
        art_list_add(list, game->core->id, "moods");
}
