#include "games/spud_brawl/rules/saving.h"

#include "games/spud_brawl/rules/deploy.h"
#include "games/spud_brawl/rules/run.h"

/* Beyond what BRAWL_LAST_ROUND rounds can reach, and too small to overflow when played on. */
enum { MOST_TALLY = 100000, MOST_BATTLE_SCORE = 1000000 };

static void pile_fields(BrawlPile *pile, const char *name, Fields *fields)
{
    fields_enter(fields, name, FIELDS_NO_INDEX);
    FIELD(fields, "count", pile->count, 0, BRAWL_DECK_LIMIT);
    FIELD_ARRAY(fields, "cards", pile->cards, 0, BRAWL_CARD_COUNT - 1);
    fields_leave(fields);
}

static void fighter_fields(BrawlFighter *fighter, Fields *fields)
{
    FIELD(fields, "kind", fighter->kind, 0, BRAWL_KINDS - 1);
    FIELD(fields, "element", fighter->element, 0, BRAWL_ELEMENTS - 1);
    FIELD(fields, "ability", fighter->ability, 0, BRAWL_NO_ABILITY);
    FIELD(fields, "level", fighter->level, 0, BRAWL_MOST_LEVEL);
    FIELD(fields, "health", fighter->health, 0, MOST_TALLY);
    FIELD(fields, "dealt", fighter->dealt, 0, MOST_TALLY);
    FIELD_FLAG(fields, "shielded", fighter->shielded);
    FIELD_FLAG(fields, "acted", fighter->acted);
    FIELD_FLAG(fields, "bursting", fighter->bursting);
}

void brawl_battle_fields(BrawlBattle *battle, Fields *fields)
{
    fields_enter(fields, "battle", FIELDS_NO_INDEX);
    for (int seat = 0; seat < BRAWL_SEATS; seat++) {
        fields_enter(fields, "fighters", seat);
        fighter_fields(&battle->fighters[seat], fields);
        fields_leave(fields);
    }
    FIELD(fields, "reserve", battle->reserve, 0, BRAWL_SWARM_SIZE - BRAWL_SLOTS);
    FIELD(fields, "turn", battle->turn, 1, BRAWL_TURN_LIMIT);
    FIELD(fields, "striker", battle->striker, 0, BRAWL_SEATS - 1);
    FIELD(fields, "strikes_made", battle->strikes_made, 0, BRAWL_MOST_STRIKES);
    FIELD(fields, "strikes_due", battle->strikes_due, 0, BRAWL_MOST_STRIKES);
    FIELD(fields, "beat", battle->beat.kind, 0, BRAWL_BEAT_REFILL);
    FIELD(fields, "actor", battle->beat.actor, 0, BRAWL_SEATS - 1);
    FIELD(fields, "target", battle->beat.target, 0, BRAWL_SEATS - 1);
    FIELD(fields, "result", battle->result, 0, BRAWL_OUT_OF_TURNS);
    FIELD_ARRAY(fields, "advantage_hits", battle->advantage_hits, 0, MOST_TALLY);
    FIELD(fields, "kills", battle->kills, 0, MOST_TALLY);
    FIELD(fields, "kill_score", battle->kill_score, 0, MOST_BATTLE_SCORE);
    FIELD(fields, "kill_points", battle->kill_points, 0, MOST_TALLY);
    fields_leave(fields);
}

static void record_fields(BrawlRecord *record, Fields *fields)
{
    fields_enter(fields, "record", FIELDS_NO_INDEX);
    FIELD(fields, "wins", record->wins, 0, MOST_TALLY);
    FIELD(fields, "kills", record->kills, 0, MOST_TALLY);
    FIELD(fields, "bosses", record->bosses, 0, MOST_TALLY);
    FIELD(fields, "best_combo", record->best_combo, 1, BRAWL_MOST_COMBO);
    FIELD(fields, "combines", record->combines, 0, MOST_TALLY);
    FIELD(fields, "hearts_bought", record->hearts_bought, 0, MOST_TALLY);
    fields_leave(fields);
}

static void reward_fields(BrawlState *state, Fields *fields)
{
    fields_enter(fields, "payout", FIELDS_NO_INDEX);
    FIELD(fields, "win_bonus", state->payout.win_bonus, 0, MOST_BATTLE_SCORE);
    FIELD_FLAG(fields, "flawless", state->payout.flawless);
    FIELD(fields, "combo", state->payout.combo, 0, BRAWL_MOST_COMBO);
    FIELD(fields, "total", state->payout.total, 0, BRAWL_MOST_SCORE);
    fields_leave(fields);
    FIELD_ARRAY(fields, "loot", state->loot, 0, BRAWL_CARD_COUNT - 1);
    fields_enter(fields, "shop", FIELDS_NO_INDEX);
    FIELD_ARRAY(fields, "stock", state->shop.stock, 0, BRAWL_CARD_COUNT - 1);
    FIELD_ARRAY(fields, "sold", state->shop.sold, 0, 1);
    FIELD_FLAG(fields, "heart_sold", state->shop.heart_sold);
    FIELD(fields, "combined", state->shop.combined, 0, BRAWL_CARD_COUNT - 1);
    fields_leave(fields);
}

void brawl_state_fields(void *record, Fields *fields)
{
    BrawlState *state = record;
    fields_random(fields, "random", &state->random);
    FIELD_FLAG(fields, "one_round", state->one_round);
    FIELD(fields, "stage", state->stage, 0, BRAWL_STAGE_OVER);
    FIELD(fields, "clock", state->clock, 0, BRAWL_LONGEST_CLOCK);
    FIELD(fields, "round", state->round, 1, BRAWL_LAST_ROUND);
    FIELD_FLAG(fields, "rematch", state->rematch);
    FIELD(fields, "hearts", state->hearts, 0, BRAWL_MOST_HEARTS);
    FIELD(fields, "points", state->points, 0, MOST_TALLY);
    FIELD(fields, "score", state->score, 0, BRAWL_MOST_SCORE);
    FIELD(fields, "combo", state->combo, 1, BRAWL_MOST_COMBO);
    FIELD(fields, "starch", state->starch, 0, BRAWL_MOST_STARCH);
    record_fields(&state->record, fields);
    pile_fields(&state->deck.draw, "draw", fields);
    pile_fields(&state->deck.hand, "hand", fields);
    pile_fields(&state->deck.discard, "discard", fields);
    pile_fields(&state->fielded, "fielded", fields);
    FIELD_ARRAY(fields, "placed", state->placement.from_hand, BRAWL_NOBODY, BRAWL_HAND_LIMIT - 1);
    FIELD_ARRAY(fields, "placed_order", state->placement.order, 0, BRAWL_SLOTS);
    brawl_battle_fields(&state->battle, fields);
    reward_fields(state, fields);
    if (state->rules == BRAWL_FIRST_RULES)
        return;
    FIELD(fields, "restocks", state->shop.restocks, 0, MOST_TALLY);
    FIELD_FLAG(fields, "triangle_decides", state->hindsight.triangle);
    FIELD(fields, "ability_decides", state->hindsight.ability, BRAWL_NOBODY, BRAWL_SEATS - 1);
}

static bool cards_are_valid(const BrawlState *state)
{
    const BrawlDeck *deck = &state->deck;
    int32_t total = brawl_deck_size(deck) + state->fielded.count;
    bool fighting = state->stage == BRAWL_STAGE_BATTLE;
    bool shopping = state->stage == BRAWL_STAGE_SHOP || state->stage == BRAWL_STAGE_COMBINING;
    int32_t seated = fighting ? brawl_battle_fielded(&state->battle, BRAWL_PLAYER) : 0;
    if (state->stage == BRAWL_STAGE_COMBINING &&
        brawl_card_tier(state->shop.combined) == BRAWL_BRONZE)
        return false;
    return total > 0 && total <= BRAWL_DECK_LIMIT && deck->hand.count <= BRAWL_HAND_LIMIT &&
           state->fielded.count == seated && (!shopping || deck->draw.count == total);
}

static bool placement_is_valid(const BrawlState *state)
{
    const BrawlPlacement *placement = &state->placement;
    int32_t count = brawl_deploy_count(state);
    uint32_t orders_seen = 0;
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        int32_t hand = placement->from_hand[slot];
        if ((hand == BRAWL_NOBODY) != (placement->order[slot] == 0))
            return false;
        if (hand == BRAWL_NOBODY)
            continue;
        if (hand >= state->deck.hand.count || brawl_deploy_slot_of(state, hand) != slot)
            return false;
        orders_seen |= 1u << (placement->order[slot] - 1);
    }
    if (state->stage > BRAWL_STAGE_DEPLOY)
        return count == 0;
    int32_t spent = brawl_deploy_cost(state, placement->from_hand);
    return orders_seen == (1u << count) - 1 &&
           state->starch + spent == brawl_round_starch(state->round) &&
           brawl_battle_fielded(&state->battle, BRAWL_PLAYER) == 0;
}

static bool fighters_are_valid(const BrawlBattle *battle)
{
    for (int seat = 0; seat < BRAWL_SEATS; seat++) {
        const BrawlFighter *fighter = &battle->fighters[seat];
        if (fighter->level == 0 && (brawl_alive(fighter) || fighter->bursting))
            return false;
    }
    return battle->reserve == 0 || brawl_battle_fielded(battle, BRAWL_ENEMY) == BRAWL_SLOTS;
}

/* Only a verdict, or the end, may have nothing after it. */
static bool can_go_on(const BrawlState *state)
{
    if (state->stage == BRAWL_STAGE_VERDICT || state->stage == BRAWL_STAGE_OVER)
        return state->battle.result != BRAWL_UNDECIDED;
    bool past_battle = state->stage > BRAWL_STAGE_VERDICT;
    return past_battle ? !brawl_run_is_ending(state) : state->hearts > 0;
}

bool brawl_state_valid(const BrawlState *state)
{
    return cards_are_valid(state) && placement_is_valid(state) &&
           fighters_are_valid(&state->battle) && can_go_on(state);
}
