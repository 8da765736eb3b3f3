#include "cabinet/screens/match/offer.h"

#include "art/cabinet.h"
#include "cabinet/look/dialog.h"
#include "lang/tr.h"

#define PRICE_SIZE 19.0f

static bool has_controls_for_two(const MachineReport *machine)
{
    return machine->sticks >= MATCH_SEATS ||
           (!machine->no_touch && (!machine->single_touch || machine->sticks > 0));
}

bool offer_stands(const Stage *stage, int game, Opponent opponent)
{
    const Game *offered = &stage->lineup->games[game];
    if (!stage->settings->cabinet.versus || !offered->definition->match_view)
        return false;
    return opponent != OPPONENT_PERSON || offered->core->match->in_turns ||
           has_controls_for_two(stage->machine);
}

static int credits_for(const Stage *stage, Opponent opponent)
{
    return match_payers(opponent) * till_cost(stage->till, visit_game_index(stage->visit));
}

/* Where one player's price is all that is lacking, or no coin would help, the usual words do. */
static bool can_be_bought(const Stage *stage, Opponent opponent)
{
    int cost = credits_for(stage, opponent);
    int64_t lacking = cost - till_shown(stage->till).credits;
    if (!offer_stands(stage, visit_game_index(stage->visit), opponent))
        stage_refuse(stage, ART_COMMON_LOCK, tr("Sorry, this match is no longer on offer"));
    else if (opponent != OPPONENT_PERSON || lacking <= 0 || why_not_on_sale(stage) ||
             stage->settings->credits.out_of_order)
        return check_payment(stage);
    else if (till_wants_coins(stage->till))
        stage_refuse(stage, ART_COMMON_COIN_SLOT,
                     label_format(tr_n("Two players need %d credit. Insert %d more",
                                       "Two players need %d credits. Insert %d more", cost),
                                  cost, (int)lacking)
                         .text);
    else
        stage_refuse(
            stage, ART_COMMON_LOCK,
            label_format(tr_n("Two players need %d credit", "Two players need %d credits", cost),
                         cost)
                .text);
    return false;
}

ScreenId offer_take(const Stage *stage, Opponent opponent)
{
    Error error;
    if (visit_play(stage->visit)->kind != PLAY_SCRIPTED && !can_be_bought(stage, opponent))
        return SCREEN_STAY;
    REQUIRE(visit_begin_match(stage->visit, opponent, stage->screen, &error));
    sound_play(stage->sound, "start");
    return SCREEN_PLAY;
}

void offer_draw_price(Canvas *canvas, const Stage *stage, Opponent opponent, Rect box)
{
    TextStyle style = dialog_accent(game_theme(stage), PRICE_SIZE, ALIGN_CENTRE);
    Label words = price_and_credits(stage), credits;
    int cost = credits_for(stage, opponent);
    till_describe_credits(stage->till, credits.text, sizeof credits.text);
    if (opponent == OPPONENT_PERSON && cost > 0 && !why_not_on_sale(stage) &&
        !stage->settings->credits.out_of_order)
        words = label_format(tr_n("Costs %d credit for two. Credits: %s",
                                  "Costs %d credits for two. Credits: %s", cost),
                             cost, credits.text);
    if (visit_play(stage->visit)->kind != PLAY_SCRIPTED)
        draw_text(canvas, &style, box, words.text);
}
