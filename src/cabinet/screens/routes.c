/* Decisions that several screens share. */
#include "art/cabinet.h"
#include "cabinet/screens/screens.h"

int attract_game(const Stage *stage)
{
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    return offer.index[stage->attract->turn % offer.count];
}

const Screen *screen_on_arrival(const Stage *stage)
{
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    if (offer.count > 1)
        return &menu_screen;
    visit_choose_game(stage->visit, offer.index[0]);
    return &lobby_screen;
}

const Screen *screen_after_game(const Stage *stage)
{
    return lineup_on_offer(stage->lineup, stage->settings).count > 1 ? &menu_screen : &title_screen;
}

const Screen *screen_after_play(const Stage *stage)
{
    bool earned = scores_find(&stage->records->scores, stage->visit->entry) != NULL;
    return earned && stage->settings->scores.names ? &initials_screen : &result_screen;
}

const Theme *game_theme(const Stage *stage)
{
    return visit_game(stage->visit)->definition->theme;
}

bool check_payment(const Stage *stage)
{
    if (visit_can_pay(stage->visit))
        return true;
    const Till *till = &stage->records->till;
    Label price;
    till_describe_price(till, stage->visit->game, price.text, sizeof price.text);
    if (till_wants_coins(till))
        price = label_format("Insert coins: %s", price.text);
    else if (!stage->settings->credits.out_of_order)
        price = label_format("Sorry, no coins can be taken now");
    sound_play(stage->sound, "refuse");
    toast_show(stage->toast, ART_COMMON_COIN, price.text);
    return false;
}
