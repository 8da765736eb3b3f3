#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "cabinet/money/books.h"
#include "cabinet/records/rig.h"
#include "cabinet/reports/books_report.h"
#include "store/archive.h"
#include "testing.h"

static void a_coin_is_shown_and_chimed_only_once_it_has_landed(void **state)
{
    Rig *rig = *state;
    Till *till = &rig->records->till;
    rig_pulse(rig, 1);
    assert_int_equal(rig_credits(rig), 0);
    assert_int_equal(till_take_chimes(till), 0);
    assert_false(till_can_pay(till, CHIPS));
    assert_false(records_settled(rig->records));
    records_drain(rig->records);
    assert_int_equal(rig_credits(rig), 2);
    assert_int_equal(till_take_chimes(till), 1);
    rig_cut_power(rig);
    rig_start(rig);
    assert_int_equal(rig_credits(rig), 2);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY_BY_HOUR + 12), 100);
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY_BY_WEEKDAY + 4), 100);
    assert_int_equal(rig_lifetime(rig, BOOK_UNCLEAN_STOPS), 1);
}

static void a_deal_spans_a_restart_but_not_a_game(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, RIG_COIN_MODE "bonus=2.00:5");
    rig_insert(rig, 1, 1);
    rig_restart(rig);
    rig_insert(rig, 0, 4);
    assert_int_equal(rig_credits(rig), 5);
    rig_insert(rig, 1, 1);
    assert_true(rig_begin(rig, CHIPS, 0));
    rig_insert(rig, 1, 1);
    assert_int_equal(rig_credits(rig), 8);
    assert_int_equal(rig_lifetime(rig, BOOK_BONUS), 1);
}

static void past_the_most_it_asks_for_no_coins_but_credits_them(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, RIG_COIN_MODE "max=2");
    assert_true(till_wants_coins(&rig->records->till));
    rig_insert(rig, 1, 2);
    assert_false(till_wants_coins(&rig->records->till));
    assert_int_equal(rig_credits(rig), 4);
}

static void a_low_most_still_lets_a_match_or_a_dear_game_be_paid_for(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, RIG_COIN_MODE "max=1");
    rig_insert(rig, 0, 2);
    assert_true(till_wants_coins(&rig->records->till));
    till_add_service_credit(&rig->records->till);
    assert_false(till_wants_coins(&rig->records->till));
    rig_configure(rig, RIG_COIN_MODE "max=1\n[cabinet]\nversus=no\n[game.wedges]\ncredits=3");
    rig_pass(rig, 16);
    assert_true(till_wants_coins(&rig->records->till));
    rig_insert(rig, 0, 2);
    assert_false(till_wants_coins(&rig->records->till));
}

static void staff_credits_are_spent_last_and_stay_gifts_through_refunds_and_restarts(void **state)
{
    Rig *rig = *state;
    till_add_staff_credit(&rig->records->till);
    rig_insert(rig, 0, 2);
    assert_true(rig_begin(rig, CHIPS, 0));
    assert_false(rig->records->play.is_gift);
    rig_end(rig, 1);
    for (int i = 0; i < 2; i++) {
        rig_restart(rig);
        assert_true(rig_begin(rig, CHIPS, 0));
        rig_restart(rig);
        assert_true(rig->records->play.is_gift);
        records_end_play(rig->records, &(NewScore){0}, i == 0);
    }
    rig_insert(rig, 0, 2);
    assert_true(rig_begin(rig, CHIPS, 0));
    assert_false(rig->records->play.is_gift);
}

static void a_play_is_paid_or_free_as_it_began_whatever_its_later_minutes_cost(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    assert_true(rig_begin(rig, CHIPS, 0));
    rig_configure(rig, "[credits]\nmode=free");
    rig_pass(rig, 16);
    assert_true(records_extend_play(rig->records));
    assert_int_equal(rig->records->play.row.credits, 1);
    rig_end(rig, 1);
    assert_true(rig_begin(rig, CHIPS, 0));
    rig_configure(rig, RIG_COIN_MODE);
    rig_pass(rig, 16);
    assert_true(records_extend_play(rig->records));
    assert_true(rig->records->play.is_gift);
}

static void free_play_books_coins_and_takes_no_credits(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 1);
    rig_configure(rig, "[credits]\nmode=free");
    rig_insert(rig, 0, 3);
    assert_true(rig_begin(rig, CHIPS, 0));
    assert_int_equal(rig_lifetime(rig, BOOK_MONEY), 75);
    assert_int_equal(rig_credits(rig), 2);
}

static void set_pricing(Rig *rig, const char *currency, const char *coin, const char *price)
{
    rig_configure(rig,
                  label_format("[credits]\nmode=coin\ncurrency=%s\ncoin1=%s\ncoin2=%s\nprice=%s",
                               currency, coin, coin, price)
                      .text);
}

static void a_new_price_keeps_credits_and_remainder_until_the_next_coin(void **state)
{
    Rig *rig = *state;
    Label shown;
    rig_insert(rig, 0, 3);
    set_pricing(rig, "USD", "0.25", "1.00");
    rig_pass(rig, 16);
    till_describe_credits(&rig->records->till, shown.text, sizeof shown.text);
    assert_string_equal(shown.text, "1¼");
    set_pricing(rig, "USD", "0.25", "0.05");
    rig_restart(rig);
    assert_int_equal(rig_credits(rig), 1);
    assert_int_equal(till_shown(&rig->records->till).remainder, 25);
    set_pricing(rig, "USD", "0.25", "0.20");
    rig_insert(rig, 0, 1);
    assert_int_equal(rig_credits(rig), 3);
    assert_int_equal(till_shown(&rig->records->till).remainder, 10);
}

static void start_out_of_order(Rig *rig)
{
    rig_stop(rig);
    rig->state = path_join(rig->scratch.text, "new");
    rig_configure(rig, "[credits]\nmode=coin\nprice=?");
    rig_start(rig);
}

static void money_taken_while_out_of_order_waits_for_a_price(void **state)
{
    Rig *rig = *state;
    start_out_of_order(rig);
    rig_insert(rig, 1, 1);
    assert_true(rig_has_fault(rig, "Out of order"));
    assert_false(till_wants_coins(&rig->records->till));
    assert_false(rig_begin(rig, CHIPS, 0));
    rig_configure(rig, RIG_COIN_MODE);
    rig_pass(rig, 16);
    assert_int_equal(rig_credits(rig), 2);
}

static void pulses_taken_while_out_of_order_get_their_true_value(void **state)
{
    Rig *rig = *state;
    start_out_of_order(rig);
    rig_insert(rig, 0, 3);
    rig_stop(rig);
    set_pricing(rig, "tokens", "1", "1");
    rig_start(rig);
    rig_restart(rig);
    const Books *books = &rig->records->books;
    assert_int_equal(rig_credits(rig), 3);
    assert_int_equal(book_takings(&books->lifetime), 3);
    assert_int_equal(book_total(&books->current, BOOK_MONEY_BY_HOUR, HOURS_PER_DAY), 3);
    assert_string_equal(books->current.period.currency, "tokens");
    assert_int_equal(books->earlier_count, 0);
}

static void a_coin_on_its_way_to_the_disk_keeps_its_currency(void **state)
{
    Rig *rig = *state;
    rig_pulse(rig, 1);
    rig_pulse(rig, 0);
    set_pricing(rig, "tokens", "1", "2");
    rig_pulse(rig, 0);
    assert_in_range(till_shown(&rig->records->till).remainder, 0, 1);
    records_drain(rig->records);
    assert_int_equal(till_take_chimes(&rig->records->till), 3);
    rig_cut_power(rig);
    rig_start(rig);
    const Books *books = &rig->records->books;
    assert_int_equal(rig_credits(rig), 2);
    assert_int_equal(till_shown(&rig->records->till).remainder, 1);
    assert_int_equal(books_collected(books)->value[BOOK_CLEARED_MONEY], 25);
    assert_int_equal(book_takings(&books->lifetime), 1);
    char receipt[RECEIPT_SIZE];
    receipt_write(books, books_collected(books), "Spudcade", receipt);
    assert_non_null(strstr(receipt, "Money 1.25 USD\n"));
    assert_non_null(strstr(receipt, "Lifetime 1.25 USD\nClosed by a change of currency"));
}

static void count_period(void *count, const StoreRow *row)
{
    *(int *)count += row->table == STORE_PERIODS && row->period.number > 0;
}

static void only_the_newest_periods_are_kept_though_numbers_were_skipped(void **state)
{
    Rig *rig = *state;
    books_skip_to(&rig->records->books, rig->records->store, 5001);
    for (int i = 0; i < BOOKS_PERIODS_KEPT; i++)
        books_collect(&rig->records->books, rig->records->store, BOOKS_NOT_COUNTED);
    rig_stop(rig);
    int periods = 0;
    Error error;
    assert_true(archive_read(rig->state.text, false, count_period, &periods, &error));
    assert_int_equal(periods, BOOKS_PERIODS_KEPT + 1);
}

static void the_last_good_pricing_and_menu_changes_outlive_a_restart(void **state)
{
    Rig *rig = *state;
    Error error;
    rig_configure(rig, "[credits]\nmode=coin\ncurrency=JPY\nprice=100\nbonus=500:6");
    assert_true(config_change(rig->config, "audio.volume", "35", &error));
    Pricing good = config_settings(rig->config)->credits.pricing;
    rig_stop(rig);
    rig_configure(rig, "[credits]\nmode=cion");
    rig_start(rig);
    assert_memory_equal(&config_settings(rig->config)->credits.pricing, &good, sizeof good);
    assert_int_equal(config_settings(rig->config)->audio.volume, 35);
    assert_true(rig_has_fault(rig, "spudcade.ini:2: mode must be free or coin"));

    rig_stop(rig);
    rig_configure(rig, "[audio]\nvolume=10");
    rig_start(rig);
    rig_configure(rig, "");
    rig_restart(rig);
    assert_int_equal(config_settings(rig->config)->audio.volume, 80);
}

static void the_coin_test_stays_out_of_the_books(void **state)
{
    Rig *rig = *state;
    till_test_coins(&rig->records->till, true);
    rig_insert(rig, 1, 3);
    assert_int_equal(rig->records->till.test_pulses[1], 3);
    assert_int_equal(rig_lifetime(rig, BOOK_PULSES + 1), 0);
    assert_int_equal(rig_credits(rig), 0);
}

static void a_jam_is_a_fault_and_is_booked(void **state)
{
    Rig *rig = *state;
    rig->report.coin_edges[rig->report.coin_edge_count++] =
        (CoinEdge){1, COIN_EDGE_CLOSED, rig->report.now_us};
    rig_pass(rig, 10000);
    assert_true(rig_has_fault(rig, "coin2 switch is jammed"));
    assert_true(records_settled(rig->records));
    assert_int_equal(rig_lifetime(rig, BOOK_JAMS + 1), 1);
}

static void collecting_closes_a_numbered_period(void **state)
{
    Rig *rig = *state;
    rig_insert(rig, 1, 3);
    rig_play(rig, WEDGES, 10);
    rig_pass(rig, 3600000);
    records_collect(rig->records, BOOKS_NOT_COUNTED);
    rig_insert(rig, 0, 1);
    rig_restart(rig);
    const Books *books = &rig->records->books;
    assert_int_equal(books->current.period.number, 2);
    assert_int_equal(books->current.value[BOOK_OPENING], 6);
    assert_int_equal(book_total(&books->current, BOOK_MONEY, 2), 25);
    char receipt[RECEIPT_SIZE];
    receipt_write(books, books_collected(books), "Spudcade", receipt);
    assert_string_equal(receipt,
                        "Collection 1: Spudcade\nFrom 2027-01-01T12:00 to 2027-01-01T13:00\n"
                        "Money 3.00 USD\nGross 3.00, tax 0.00 (0%)\nVenue 0.00 (0%), "
                        "operator 3.00\nPulses 0 + 3\nPlays 1\nService credits 1\n"
                        "Lifetime 3.25 USD");
}

/* What the test itself has counted. */
typedef struct {
    Rig *rig;
    Random random;
    int64_t pulses[2], money, collected_money, plays;
} Tally;

static void act_on_play(Tally *audit)
{
    Rig *rig = audit->rig;
    const SavedPlay *play = &rig->records->play;
    int choice = random_below(&audit->random, 4);
    if (!play->exists) {
        audit->plays += rig_begin(rig, choice % 2, 0);
    } else if (choice == 3) {
        records_end_play(rig->records, &(NewScore){0}, true);
    } else if (choice == 0) {
        records_extend_play(rig->records);
    } else {
        int game = play->game;
        ScoreId visit = rig_end(rig, random_below(&audit->random, 5000));
        audit->plays += choice == 1 && rig_begin(rig, game, visit);
    }
}

static void change_pricing(Tally *audit)
{
    int price = random_between(&audit->random, 1, 19);
    int deal = random_between(&audit->random, 3, 12);
    const char *mode = random_chance(&audit->random, 85) ? "coin" : price % 2 ? "free" : "bad";
    rig_configure(
        audit->rig,
        label_format("[credits]\nmode=%s\nprice=0.%02d\nbonus=2:%d\n[game.wedges]\ncredits=2", mode,
                     5 * price, deal)
            .text);
}

static void act(Tally *audit)
{
    Rig *rig = audit->rig;
    int roll = random_below(&audit->random, 100);
    if (roll < 40) {
        audit->pulses[roll % 2]++;
        audit->money += roll % 2 ? 100 : 25;
        rig_pulse(rig, roll % 2);
    } else if (roll < 78) {
        act_on_play(audit);
    } else if (roll < 84) {
        rig_pass(rig, random_below(&audit->random, 60000));
    } else if (roll < 88) {
        change_pricing(audit);
    } else if (roll < 92) {
        (roll == 88 ? till_clear_credits : till_add_service_credit)(&rig->records->till);
    } else if (roll < 94) {
        records_collect(rig->records, BOOKS_NOT_COUNTED);
        audit->collected_money += book_total(books_collected(&rig->records->books), BOOK_MONEY, 2);
    } else {
        records_drain(rig->records);
        (roll % 2 ? rig_cut_power : rig_stop)(rig);
        rig_start(rig);
    }
}

static void the_books_balance_whatever_happens(void **state)
{
    Tally audit = {*state, .random = random_seeded(8, RANDOM_CABINET)};
    for (int step = 0; step < 2000; step++) {
        act(&audit);
        const Records *records = audit.rig->records;
        const Books *books = &records->books;
        assert_int_equal(book_balance(&books->lifetime), records->till.purse.credits);
        assert_int_equal(book_balance(&books->current), records->till.purse.credits);
        assert_in_range(rig_credits(audit.rig), 0, records->till.purse.credits);
        assert_memory_equal(&books->lifetime.value[BOOK_PULSES], audit.pulses, sizeof audit.pulses);
        assert_int_equal(book_total(&books->lifetime, BOOK_MONEY, 2), audit.money);
        assert_int_equal(book_total(&books->lifetime, BOOK_MONEY_BY_HOUR, 24), audit.money);
        assert_int_equal(book_total(&books->current, BOOK_MONEY, 2),
                         audit.money - audit.collected_money);
        assert_int_equal(book_total(&books->lifetime, BOOK_PLAYS, 2), audit.plays);
    }
    for (int entry = BOOK_PAID; entry <= BOOK_UNCLEAN_STOPS; entry++)
        assert_true(rig_lifetime(audit.rig, entry) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_coin_is_shown_and_chimed_only_once_it_has_landed),
        RIG_TEST(a_deal_spans_a_restart_but_not_a_game),
        RIG_TEST(past_the_most_it_asks_for_no_coins_but_credits_them),
        RIG_TEST(a_low_most_still_lets_a_match_or_a_dear_game_be_paid_for),
        RIG_TEST(staff_credits_are_spent_last_and_stay_gifts_through_refunds_and_restarts),
        RIG_TEST(a_play_is_paid_or_free_as_it_began_whatever_its_later_minutes_cost),
        RIG_TEST(free_play_books_coins_and_takes_no_credits),
        RIG_TEST(a_new_price_keeps_credits_and_remainder_until_the_next_coin),
        RIG_TEST(pulses_taken_while_out_of_order_get_their_true_value),
        RIG_TEST(a_coin_on_its_way_to_the_disk_keeps_its_currency),
        RIG_TEST(only_the_newest_periods_are_kept_though_numbers_were_skipped),
        RIG_TEST(money_taken_while_out_of_order_waits_for_a_price),
        RIG_TEST(the_last_good_pricing_and_menu_changes_outlive_a_restart),
        RIG_TEST(the_coin_test_stays_out_of_the_books),
        RIG_TEST(a_jam_is_a_fault_and_is_booked),
        RIG_TEST(collecting_closes_a_numbered_period),
        RIG_TEST(the_books_balance_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
