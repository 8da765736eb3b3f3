/* The cabinet's side of XRP, with the test in the link's place. */
#include <inttypes.h>

#include "cabinet/records/rig.h"
#include "store/archive.h"
#include "store/link/xrp_journal.h"
#include "store/link/xrp_news.h"
#include "testing.h"
#include "xrp/drops.h"

#define SHOP "rGWrZyQqhTp9Xu7G5Pkayo7bXjH4k4QYpf"
#define PAYER "rrrrrrrrrrrrrrrrrrrrrhoLvTp"
#define ALL_ON                                                                                     \
    "[xrp]\naddress=" SHOP "\nserver=http://127.0.0.1:1\ntips=on\noutfits=on\noutfit_price=2.5\n"  \
    "packs=on\npaid_tournaments=on\nskins=on\nlevel_tips=on\nlevel_share=0.002\n"

#define XRP DROPS_PER_XRP

static Payments *payments(const Rig *rig)
{
    return rig->records->extra;
}

static void sign_in(Rig *rig, const char *initials)
{
    rig_pass(rig, 60000);
    assert_int_equal(profiles_create(&rig->records->profiles, initials, 1), SIGN_IN_DONE);
}

static Rig *open_shop(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, ALL_ON);
    payments_wait_for_link(payments(rig));
    sign_in(rig, "AMY");
    return rig;
}

static void come_back(Rig *rig)
{
    rig_stop(rig);
    rig_start(rig);
    payments_wait_for_link(payments(rig));
    sign_in(rig, "AMY");
    rig_pass(rig, 1000);
}

static LinkDb *begin_news(const Rig *rig)
{
    Error error;
    LinkDb *db = link_db_open(rig->state.text, &error);
    assert_non_null(db);
    link_db_begin(db);
    return db;
}

static void end_news(Rig *rig, LinkDb *db)
{
    Error error;
    assert_true(link_db_end(db, &error));
    link_db_close(db);
    rig_pass(rig, 1000);
    rig_pass(rig, 1000);
}

static void pay(Rig *rig, int64_t tag, Drops drops)
{
    PaymentRow payment = {.tag = tag, .drops = drops, .sender = PAYER, .sender_tag = 77};
    store_new_id(payment.hash);
    LinkDb *db = begin_news(rig);
    xrp_journal_add_payment(db, &payment);
    end_news(rig, db);
}

static OrderId buy(Rig *rig, Product product, const char *items)
{
    OrderId tag = payments_order(payments(rig), product, CHIPS, items);
    pay(rig, tag, config_settings(rig->config)->xrp.features[product].drops);
    return tag;
}

enum { MONDAY = 1, TUESDAY };

/* Its table has those entries, best first. */
static Round *round_of(int day, const OrderId *entries, int count)
{
    static Round round;
    round = (Round){.row = {.serial = day}, .count = count};
    for (int i = 0; i < count; i++)
        round.entries[i].row = (EntryRow){.ticket = entries[i], .score = 10 - i};
    return &round;
}

static void enter(Rig *rig, OrderId entry, int day)
{
    payments_use_entry(payments(rig), entry, round_of(day, NULL, 0));
}

static const Round *award(Rig *rig, int day, const OrderId *entries, int count)
{
    Round *round = round_of(day, entries, count);
    payments_award(payments(rig), round, (const int[]){60, 25, 15}, 3);
    return round;
}

typedef struct {
    int debts, authors, wallets;
    DebtRow last_debt;
    Drops owed;
    int64_t question;
} Stored;

static void note_row(void *user, const StoreRow *row)
{
    Stored *stored = user;
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_XRP_SKINS))
        stored->question = row->fact.number;
    stored->authors += row->table == STORE_AUTHORS;
    stored->wallets += row->table == STORE_WALLETS;
    if (row->table != STORE_DEBTS)
        return;
    stored->last_debt = row->debt;
    assert_string_equal(row->debt.address, PAYER);
    assert_int_equal(row->debt.tag, 77);
    stored->debts++;
    stored->owed += row->debt.drops;
}

static Stored stored(Rig *rig)
{
    Stored found = {0};
    Error error;
    rig_pass(rig, 0);
    assert_true(archive_read(rig->state.text, false, note_row, &found, &error));
    return found;
}

static void nothing_is_offered_until_it_is_set_up(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, "[xrp]\ntips=on\nskins=on\n");
    for (Product product = 0; product < PRODUCTS; product++)
        assert_false(payments_offer(payments(rig), product));
    assert_int_equal(payments_order(payments(rig), PRODUCT_TIP, CHIPS, ""), 0);
    assert_false(payments_in_use(payments(rig)));
    rig_configure(rig, ALL_ON);
    assert_int_not_equal(payments_order(payments(rig), PRODUCT_TIP, CHIPS, ""), 0);
    assert_int_equal(payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "hat"), 0);
    assert_false(payments_offer(payments(rig), PRODUCT_PASS));
}

static void a_code_appears_only_once_its_order_is_stored(void **state)
{
    Rig *rig = open_shop(state);
    OrderId tag = payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "hat");
    assert_int_equal(payments_look_up(payments(rig), tag).status, ORDER_SAVING);
    assert_string_equal(payments_look_up(payments(rig), tag).code.text, "");
    rig_pass(rig, 0);
    Label code = label_format("ripple:" SHOP "?amount=2.5&dt=%" PRIu32, tag);
    assert_string_equal(payments_look_up(payments(rig), tag).code.text, code.text);
    rig_cut_power(rig);
    come_back(rig);
    assert_int_equal(payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "hat"), tag);

    rig_fill_disk(true);
    OrderId other = payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "scarf");
    rig_pass(rig, 0);
    assert_int_not_equal(other, tag);
    assert_int_equal(payments_look_up(payments(rig), other).status, ORDER_UNAVAILABLE);
    assert_string_equal(payments_look_up(payments(rig), other).code.text, "");
}

static void a_late_payment_is_granted_and_booked_once(void **state)
{
    Rig *rig = open_shop(state);
    OrderId tag = payments_order(payments(rig), PRODUCT_PACK, CHIPS, "ace king queen");
    assert_int_equal(payments_order(payments(rig), PRODUCT_PACK, CHIPS, "two six ten"), tag);
    rig_configure(rig, ALL_ON "packs=off\npack_price=9\n");
    sign_in(rig, "BOB");
    pay(rig, tag, 5 * XRP);
    Arrival arrival;
    assert_true(payments_take_arrival(payments(rig), &arrival));
    assert_int_equal(arrival.order, tag);
    assert_false(arrival.is_players);
    assert_false(payments_owns(payments(rig), "king"));

    rig_cut_power(rig);
    come_back(rig);
    assert_true(payments_owns(payments(rig), "king") && payments_owns(payments(rig), "queen"));
    assert_false(payments_owns(payments(rig), "kin") || payments_owns(payments(rig), "two"));
    assert_false(payments_take_arrival(payments(rig), &arrival));
    assert_int_equal(rig_lifetime(rig, BOOK_XRP), 5 * XRP);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY), 0);
}

static void what_buys_nothing_is_listed_and_can_be_paid_back(void **state)
{
    Rig *rig = open_shop(state);
    OrderId tag = payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "hat");
    pay(rig, tag, 2499999);
    assert_int_equal(payments_look_up(payments(rig), tag).status, ORDER_SHORT);
    assert_false(payments_owns(payments(rig), "hat"));
    pay(rig, tag, 3 * XRP);
    assert_true(payments_owns(payments(rig), "hat"));
    pay(rig, tag, 2500000);
    pay(rig, NO_TAG, 10 * XRP);

    PaymentRow listed[4];
    assert_int_equal(payments_unclaimed(payments(rig), listed, COUNT_OF(listed)), 4);
    assert_int_equal(listed[0].verdict, PAYMENT_TOO_LITTLE);
    assert_int_equal(listed[1].unclaimed, XRP / 2);
    assert_int_equal(listed[2].verdict, PAYMENT_REPEATED);
    assert_int_equal(listed[3].verdict, PAYMENT_UNKNOWN_TAG);
    assert_int_equal(rig_lifetime(rig, BOOK_XRP), 2500000);
    assert_int_equal(rig_lifetime(rig, BOOK_XRP_UNMATCHED), 15499999);
    int noted = rig->records->audit.count;
    payments_settle(rig->records, listed[1].hash, true);
    payments_settle(rig->records, listed[1].hash, true);
    payments_settle(rig->records, listed[3].hash, false);
    assert_int_equal(rig->records->audit.count, noted + 2);
    come_back(rig);
    const Audit *audit = &rig->records->audit;
    assert_string_equal(
        audit->rows[noted].detail,
        label_format("0.5 XRP of payment %.12s to be paid back", listed[1].hash).text);
    assert_string_equal(audit->rows[noted + 1].detail,
                        label_format("10 XRP of payment %.12s kept", listed[3].hash).text);
    assert_int_equal(payments_unclaimed(payments(rig), listed, 1), 2);
    assert_int_equal(stored(rig).owed, XRP / 2);
}

static void a_new_player_inherits_nothing_from_a_deleted_one(void **state)
{
    Rig *rig = open_shop(state);
    buy(rig, PRODUCT_OUTFIT, "hat");
    OrderId unpaid = payments_order(payments(rig), PRODUCT_OUTFIT, CHIPS, "scarf");
    profiles_delete(&rig->records->profiles, rig->records->profiles.current);
    come_back(rig);
    pay(rig, unpaid, 2500000);
    assert_false(payments_owns(payments(rig), "hat") || payments_owns(payments(rig), "scarf"));
    PaymentRow listed;
    assert_int_equal(payments_unclaimed(payments(rig), &listed, 1), 1);
    assert_int_equal(listed.verdict, PAYMENT_NO_BUYER);
}

static void a_pool_is_owed_to_its_winners_once(void **state)
{
    Rig *rig = open_shop(state);
    OrderId entries[4];
    for (int i = 0; i < COUNT_OF(entries); i++) {
        entries[i] = buy(rig, PRODUCT_ENTRY, "");
        assert_int_equal(payments_unused_entry(payments(rig), WEDGES), 0);
        assert_int_equal(payments_unused_entry(payments(rig), CHIPS), entries[i]);
        enter(rig, entries[i], MONDAY);
    }
    enter(rig, entries[0], TUESDAY);
    assert_int_equal(payments_pool(payments(rig), round_of(MONDAY, NULL, 0)), 4 * XRP);
    const Round *monday = award(rig, MONDAY, entries, COUNT_OF(entries));
    assert_int_equal(monday->entries[0].row.prize, 2400000);
    assert_int_equal(monday->entries[3].row.prize, 0);
    come_back(rig);
    award(rig, MONDAY, entries + 1, 3);
    assert_int_equal(stored(rig).debts, 3);
    assert_int_equal(stored(rig).owed, 4 * XRP);

    enter(rig, buy(rig, PRODUCT_ENTRY, ""), TUESDAY);
    award(rig, TUESDAY, NULL, 0);
    assert_int_equal(stored(rig).owed, 5 * XRP);
    buy(rig, PRODUCT_ENTRY, "");
    rig_configure(rig, ALL_ON "network=testnet\n");
    assert_int_equal(payments_unused_entry(payments(rig), CHIPS), 0);
}

static void a_restore_brings_back_no_entry_and_no_pool(void **state)
{
    Rig *rig = open_shop(state);
    Path backup = path_join(rig->scratch.text, "backup.db");
    Error error;
    buy(rig, PRODUCT_OUTFIT, "hat");
    enter(rig, buy(rig, PRODUCT_ENTRY, ""), MONDAY);
    award(rig, MONDAY, NULL, 0);
    OrderId leader = buy(rig, PRODUCT_ENTRY, "");
    enter(rig, leader, TUESDAY);
    buy(rig, PRODUCT_ENTRY, "");
    OrderId paid_later = payments_order(payments(rig), PRODUCT_ENTRY, CHIPS, "");
    rig_pass(rig, 0);
    assert_true(archive_back_up(rig->state.text, backup.text, &(Belongings){0}, &error));
    pay(rig, paid_later, XRP);

    rig_stop(rig);
    assert_true(archive_restore(rig->state.text, backup.text, &error));
    come_back(rig);
    come_back(rig);
    assert_true(payments_owns(payments(rig), "hat"));
    assert_int_equal(payments_unused_entry(payments(rig), CHIPS), 0);
    award(rig, TUESDAY, &leader, 1);
    assert_int_equal(stored(rig).owed, XRP);
    PaymentRow listed[3];
    assert_int_equal(payments_unclaimed(payments(rig), listed, COUNT_OF(listed)), 3);
    assert_int_equal(listed[0].unclaimed + listed[1].unclaimed + listed[2].unclaimed, 3 * XRP);
}

static void answer_skins(Rig *rig, int64_t skins)
{
    int64_t question = stored(rig).question;
    LinkDb *db = begin_news(rig);
    xrp_news_set_skins(db, question, skins);
    end_news(rig, db);
}

static void skins_are_checked_at_each_sign_in(void **state)
{
    Rig *rig = open_shop(state);
    assert_int_equal(payments_skins_status(payments(rig)), SKINS_UNPROVED);
    buy(rig, PRODUCT_PROOF, "");
    assert_string_equal(payments_wallet(payments(rig)), PAYER);
    answer_skins(rig, 1 << 2);
    assert_true(payments_holds_skin(payments(rig), 2));
    assert_false(payments_holds_skin(payments(rig), 0));
    profiles_sign_out(&rig->records->profiles);
    assert_false(payments_holds_skin(payments(rig), 2));
    sign_in(rig, "AMY");
    rig_pass(rig, 1000);
    assert_int_equal(payments_skins_status(payments(rig)), SKINS_CHECKING);
    answer_skins(rig, 0);
    assert_int_equal(payments_skins_status(payments(rig)), SKINS_KNOWN);
    assert_false(payments_holds_skin(payments(rig), 2));
}

static void an_author_is_owed_tips_and_the_plays_of_others(void **state)
{
    static const ShelfLevel level = {.text = "moves = 9\n"};
    Rig *rig = open_shop(state);
    payments_note_author(payments(rig), &level);
    assert_false(payments_can_tip_level(payments(rig), &level));
    buy(rig, PRODUCT_PROOF, "");
    come_back(rig);
    payments_note_level_play(payments(rig), &level);
    profiles_sign_out(&rig->records->profiles);
    payments_note_level_play(payments(rig), &level);
    payments_note_level_play(payments(rig), &level);
    pay(rig, payments_order_level_tip(payments(rig), CHIPS, &level), 3 * XRP);
    assert_int_equal(stored(rig).debts, 1);
    assert_int_equal(stored(rig).owed, 3004000);
}

/* As if the row had been stored before the start. */
static void plant(Rig *rig, StoreRow row)
{
    payments_extension.load(payments(rig), &row);
    store_put(rig->records->store, &row);
}

static void plant_debts(Rig *rig, int count, int64_t paid)
{
    for (int i = 0; i < count; i++) {
        DebtRow debt = {.drops = 1, .address = PAYER, .tag = 77, .paid = paid, .through = 9 * paid};
        string_format(debt.name, sizeof debt.name, "debt %d", i);
        plant(rig, (StoreRow){STORE_DEBTS, .debt = debt});
    }
}

static void tell_paid(Rig *rig, DebtRow receipt)
{
    LinkDb *db = begin_news(rig);
    xrp_news_add_receipt(db, &receipt);
    end_news(rig, db);
}

static void at_the_limit_no_debt_is_invited_and_none_is_dropped(void **state)
{
    Rig *rig = open_shop(state);
    OrderId entry = payments_order(payments(rig), PRODUCT_ENTRY, CHIPS, "");
    pay(rig, NO_TAG, XRP);
    plant_debts(rig, MOST_UNPAID_DEBTS, 0);
    assert_true(rig_has_fault(rig, "too many debts"));
    assert_int_equal(payments_order(payments(rig), PRODUCT_ENTRY, WEDGES, ""), 0);
    assert_false(payments_offer(payments(rig), PRODUCT_LEVEL_TIP) ||
                 payments_offer(payments(rig), PRODUCT_PROOF));
    assert_true(payments_offer(payments(rig), PRODUCT_OUTFIT));
    PaymentRow listed;
    payments_unclaimed(payments(rig), &listed, 1);
    payments_settle(rig->records, listed.hash, true);
    assert_int_equal(payments_unclaimed(payments(rig), &listed, 1), 1);

    pay(rig, entry, XRP);
    enter(rig, entry, MONDAY);
    award(rig, MONDAY, &entry, 1);
    assert_int_equal(stored(rig).owed, MOST_UNPAID_DEBTS + XRP);
    tell_paid(rig, (DebtRow){"debt 0", .paid = 1, .through = 5});
    assert_false(payments_offer(payments(rig), PRODUCT_ENTRY));
    tell_paid(rig, (DebtRow){"debt 1", .paid = 1, .through = 5});
    assert_true(payments_offer(payments(rig), PRODUCT_ENTRY));
    assert_false(rig_has_fault(rig, "too many debts"));
}

/* Under its old name, the ledger would show it as paid already. */
static void an_author_whose_paid_debt_has_gone_is_owed_under_a_new_name(void **state)
{
    static const ShelfLevel level = {.text = "moves = 9\n"};
    Rig *rig = open_shop(state);
    DebtRow old = {"levels by " PAYER ":77", .drops = 5, .address = PAYER, .tag = 77};
    plant(rig, (StoreRow){STORE_DEBTS, .debt = old});
    plant_debts(rig, 1000, 1);
    old.paid = old.through = 5;
    tell_paid(rig, old);
    assert_int_equal(stored(rig).debts, 1000);
    come_back(rig);
    payments_note_author(payments(rig), &level);
    buy(rig, PRODUCT_PROOF, "");
    profiles_sign_out(&rig->records->profiles);
    payments_note_level_play(payments(rig), &level);
    payments_note_level_play(payments(rig), &level);
    assert_string_equal(stored(rig).last_debt.name, "levels by " PAYER ":77 #1");
    assert_int_equal(stored(rig).last_debt.drops, 4000);
}

static void authors_and_wallets_go_once_nothing_can_be_owed_to_them(void **state)
{
    static const ShelfLevel level = {.text = "moves = 9\n"};
    Rig *rig = open_shop(state);
    shelves_add(&rig->records->shelves, CHIPS, &level);
    payments_note_author(payments(rig), &level);
    buy(rig, PRODUCT_PROOF, "");
    profiles_delete(&rig->records->profiles, rig->records->profiles.current);
    sign_in(rig, "BOB");
    buy(rig, PRODUCT_PROOF, "");
    for (int i = 0; i < 999; i++) {
        plant(rig, (StoreRow){STORE_AUTHORS, .author = {i, 100 + i}});
        plant(rig, (StoreRow){STORE_WALLETS, .wallet = {100 + i}});
    }
    payments_note_author(payments(rig), &(ShelfLevel){.text = "deleted at once"});
    rig_pass(rig, 16);
    assert_int_equal(stored(rig).authors, 1);
    assert_int_equal(stored(rig).wallets, 2);
    assert_true(payments_can_tip_level(payments(rig), &level));
    assert_string_equal(payments_wallet(payments(rig)), PAYER);
}

static void a_change_of_network_loses_no_entry_and_passes_on_no_test_goods(void **state)
{
    Rig *rig = open_shop(state);
    OrderId entry = buy(rig, PRODUCT_ENTRY, "");
    enter(rig, entry, MONDAY);
    rig_configure(rig, ALL_ON "network=testnet\n");
    award(rig, MONDAY, &entry, 1);
    assert_int_equal(stored(rig).owed, XRP);
    assert_int_equal(stored(rig).last_debt.network, XRP_MAINNET);
    OrderRow hat = {5,
                    XRP_TESTNET,
                    PRODUCT_OUTFIT,
                    rig->records->profiles.current,
                    .items = "hat",
                    .payer = PAYER};
    plant(rig, (StoreRow){STORE_ORDERS, .order = hat});
    assert_true(payments_owns(payments(rig), "hat"));
    rig_configure(rig, ALL_ON);
    assert_false(payments_owns(payments(rig), "hat"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(nothing_is_offered_until_it_is_set_up),
        RIG_TEST(a_code_appears_only_once_its_order_is_stored),
        RIG_TEST(a_late_payment_is_granted_and_booked_once),
        RIG_TEST(what_buys_nothing_is_listed_and_can_be_paid_back),
        RIG_TEST(a_new_player_inherits_nothing_from_a_deleted_one),
        RIG_TEST(a_pool_is_owed_to_its_winners_once),
        RIG_TEST(at_the_limit_no_debt_is_invited_and_none_is_dropped),
        RIG_TEST(an_author_whose_paid_debt_has_gone_is_owed_under_a_new_name),
        RIG_TEST(authors_and_wallets_go_once_nothing_can_be_owed_to_them),
        RIG_TEST(a_change_of_network_loses_no_entry_and_passes_on_no_test_goods),
        RIG_TEST(a_restore_brings_back_no_entry_and_no_pool),
        RIG_TEST(skins_are_checked_at_each_sign_in),
        RIG_TEST(an_author_is_owed_tips_and_the_plays_of_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
