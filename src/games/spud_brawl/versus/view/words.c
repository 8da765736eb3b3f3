#include "games/spud_brawl/versus/view/words.h"

#include "game/match_kit.h"
#include "games/spud_brawl/view/look.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"

static DuelNote plain_note(SpriteId icon, const char *heading, const char *body)
{
    return (DuelNote){icon, BRAWL_INK_BAD, label_format("%s", heading), label_format("%s", body)};
}

static DuelNote note_on_turn(const Scene *scene, BrawlSide reader, int32_t shown)
{
    const Duel *duel = scene->state;
    BrawlSide side = duel_turn(duel);
    const MatchSide *picker = &scene->match->sides[side];
    bool acting = reader == side && !picker->is_bot && !scene->demo;
    if (shown != BRAWL_NOBODY && reader == side) {
        BrawlFighter card = duel_recruit(duel, shown);
        return plain_note(brawl_ability_badge(card.ability), brawl_ability_name(card.ability),
                          brawl_ability_text(&card).text);
    }
    DuelNote note = {0, seat_colors(side).dark, label_format("%s", picker->to_go),
                     label_format("%s", tr("Baked beats Frozen beats Sprouted beats Baked."))};
    if (duel_is_boosted(duel))
        note.body =
            label_format(tr_n("Last stand! This pick gains %d level.",
                              "Last stand! This pick gains %d levels.", DUEL_LAST_STAND_LEVELS),
                         DUEL_LAST_STAND_LEVELS);
    else if (acting && duel_picks_made(duel) == 2)
        note.body = label_format("%s", tr("You again! Pick a second card."));
    else if (acting && duel_round(duel) == 1)
        note.body =
            label_format("%s", ui_prompt(picker->ui, tr("Tap a card, then one of your slots."),
                                         tr("A picks a card, and A places it.")));
    return note;
}

static DuelNote note_on_verdict(const BrawlBattle *battle)
{
    BrawlSide victor = duel_victor(battle), loser = brawl_other_side(victor);
    int32_t kept = duel_health_left(battle, victor), left = duel_health_left(battle, loser);
    const BrawlFighter *hero = &battle->fighters[brawl_hardest_hitter(battle, victor)];
    if (kept == left)
        return plain_note(0, tr("A dead heat!"), tr("Ties go to whoever picked first."));
    DuelNote note = plain_note(ART_PLAY_ATTACK, tr("Best in the brawl"), "");
    note.body = label_format(tr_n("%s dealt %d damage.", "%s dealt %d damage.", hero->dealt),
                             brawl_full_name(hero->kind), hero->dealt);
    if (left > 0) {
        note = plain_note(ART_PLAY_HEALTH, tr("Out of turns!"), "");
        note.body = label_format(tr("Won on health, %d to %d."), kept, left);
    }
    return note;
}

DuelNote duel_note(const Scene *scene, BrawlSide reader, int32_t shown)
{
    const Duel *duel = scene->state;
    if (scene->match->forfeited)
        return plain_note(0, tr("Brawl over"), tr("The match was given up."));
    if (duel->stage >= DUEL_STAGE_VERDICT)
        return note_on_verdict(&duel->battle);
    if (duel->stage == DUEL_STAGE_PICK)
        return note_on_turn(scene, reader, shown);
    DuelNote note =
        plain_note(ART_PLAY_SPEED, tr("Fastest first"), tr("Each card hits the one opposite."));
    if (duel->stage == DUEL_STAGE_DEAL) {
        note = plain_note(0, "", tr("Lose a battle and you lose a heart."));
        note.heading = label_format(tr("Round %d"), duel_round(duel));
        if (duel_round(duel) > 1)
            note.body = label_format("%s", tr("The loser picks first, and last."));
    }
    return note;
}
