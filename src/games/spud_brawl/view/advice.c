#include "games/spud_brawl/view/advice.h"

#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"

#define ADVICE_HEIGHT 112.0f
#define WIDE_ASPECT 1.5f

static const char *counter_advice(const BrawlState *state)
{
    static const char *const AGAINST[BRAWL_ELEMENTS] = {
        TR("Sprouted beats Baked, and hits it 1.5 times as hard. Follow the arrows!"),
        TR("Baked beats Frozen, and hits it 1.5 times as hard. Follow the arrows!"),
        TR("Frozen beats Sprouted, and hits it 1.5 times as hard. Follow the arrows!"),
    };
    int32_t seat = brawl_battle_target(&state->battle, brawl_seat(BRAWL_PLAYER, 0));
    return tr(AGAINST[seat == BRAWL_NOBODY ? BRAWL_BAKED : state->battle.fighters[seat].element]);
}

static const char *round_advice(const Scene *scene)
{
    static const char *const TIPS[] = {
        TR("A card attacks the slot opposite, or else the nearest enemy."),
        TR("Spuds that survive come back to your hand."),
        TR("The fastest card strikes first. The boot shows its speed."),
        TR("Each win in a row raises your score's multiplier, up to 5."),
        TR("The middle enemy counters the element you own most of."),
        TR("Win without losing a card for a double bonus."),
    };
    enum { FIRST_TIP_ROUND = 3 };
    const BrawlState *state = scene->state;
    if (state->rematch)
        return tr("They keep their wounds. Finish them off!");
    if (state->round == 1)
        return ui_prompt(scene->ui, tr("Tap a card in your hand, then tap a slot to place it."),
                         tr("Press A on a card in your hand, then on a slot."));
    if (state->round < FIRST_TIP_ROUND)
        return counter_advice(state);
    if (state->round == BRAWL_FIRST_ABILITY_ROUND)
        return tr("Careful! From now on, enemies use their abilities.");
    if (brawl_round_has_boss(state->round))
        return ui_prompt(scene->ui, tr("A boss! Tap it to read its power."),
                         tr("A boss! Move onto it to read its power."));
    return tr(TIPS[(state->round - FIRST_TIP_ROUND) % COUNT_OF(TIPS)]);
}

static Label deploying_advice(const Scene *scene)
{
    const BrawlState *state = scene->state;
    if (!brawl_deploy_can_add(state))
        return label_format(
            "%s", ui_prompt(scene->ui, tr("Ready? Fight! Or tap a placed card to take it back."),
                            tr("Ready? Fight! Or press B to take it back.")));
    if (state->round == 1 && brawl_deploy_count(state) > 0)
        return label_format(tr_n("Cards cost purple Starch. You have %d left, so place another!",
                                 "Cards cost purple Starch. You have %d left, so place another!",
                                 state->starch),
                            state->starch);
    return label_format("%s", round_advice(scene));
}

static Label shop_advice(const BrawlSelection *selection, const BrawlState *state)
{
    int32_t place = brawl_shop_first_combinable(state);
    if (brawl_spot_is(selection->shown, BRAWL_IN_STOCK, BRAWL_STOCK_SIZE))
        return label_format("%s", tr("Win back a lost heart. One a visit, and dearer each time."));
    if (place == BRAWL_NOBODY)
        return label_format("%s",
                            tr("Buy from my shelf, or sell from your deck. Three alike combine!"));
    BrawlCard card = state->deck.draw.cards[place];
    const char *name = brawl_short_name(brawl_card_kind(card));
    if (brawl_card_tier(card) == BRAWL_BRONZE)
        /* Translators: %s is a character's short name, and Silver is a card's tier. */
        return label_format(tr("Three %s cards! Combine them into one Silver, for free."), name);
    return label_format(tr("Three %s cards! Combine them into one Gold, for free."), name);
}

static Label advice_for(const BrawlSelection *selection, const Scene *scene)
{
    const BrawlState *state = scene->state;
    if (state->stage <= BRAWL_STAGE_DEPLOY)
        return deploying_advice(scene);
    if (state->stage != BRAWL_STAGE_LOOT)
        return shop_advice(selection, state);
    if (brawl_loot_obstacle(state, 0) == BRAWL_DECK_FULL)
        return label_format("%s",
                            tr("Your deck is full, so take the chips. Make room in my shop."));
    if (brawl_spot_is(selection->shown, BRAWL_IN_LOOT, BRAWL_LOOT_CARDS))
        return label_format("%s", tr("Chips buy cards in my shop, after every third round."));
    return label_format("%s", tr("Pick one prize. Collect three alike to make a stronger card!"));
}

void brawl_draw_notes(const BrawlSelection *selection, const Scene *scene, Rect area,
                      Canvas *canvas)
{
    Rect page = brawl_draw_parchment(canvas, area);
    BrawlFace face = brawl_spot_face(scene->state, selection->shown);
    if (face.fighter.level == 0)
        face = brawl_spot_face(scene->state, selection->picked);
    if (face.fighter.level > 0) {
        brawl_draw_card_notes(canvas, &face, page);
        return;
    }
    bool beside = page.w > WIDE_ASPECT * page.h;
    Rect keeper = beside ? layout_cut_left(&page, 78.0f)
                         : layout_cut_top(&page, fmaxf(page.h - ADVICE_HEIGHT, page.h * 0.5f));
    TextStyle style = brawl_ink(BRAWL_BODY + 2, BRAWL_INK, ALIGN_CENTRE);
    draw_sprite_fit(canvas, ART_PLAY_INNKEEPER, brawl_fidget(keeper, BRAWL_KINDS, scene->seconds));
    draw_text(canvas, &style, page, advice_for(selection, scene).text);
}
