#include "base/common.h"
#include "cabinet/money/pulses.h"
#include "testing.h"

static const PulseLimits LIMITS = {10000, 250000};

/* Closes and opens the switch in turn for these many milliseconds, and counts the pulses. */
#define COUNT_PULSES(coin, ...)                                                                    \
    count_pulses(coin, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static int count_pulses(CoinSwitch *coin, const int *lengths_ms, int count)
{
    int64_t now_us = INT64_C(50) * 86400 * 1000000;
    int pulses = 0;
    for (int i = 0; i <= count; i++) {
        bool closing = i % 2 == 0 && i < count;
        CoinEdge edge = {0, closing ? COIN_EDGE_CLOSED : COIN_EDGE_OPENED, now_us};
        pulses += coin_switch_edge(coin, &edge, LIMITS);
        now_us += i < count ? lengths_ms[i] * 1000 : PULSE_BOUNCE_US;
    }
    return pulses + coin_switch_advance(coin, now_us, LIMITS);
}

static void a_pulse_is_10_to_250_ms(void **state)
{
    (void)state;
    CoinSwitch coin = {0};
    assert_int_equal(COUNT_PULSES(&coin, 9), 0);
    assert_int_equal(COUNT_PULSES(&coin, 10), 1);
    assert_int_equal(COUNT_PULSES(&coin, 250), 1);
    assert_int_equal(coin.jams, 0);
    assert_int_equal(COUNT_PULSES(&coin, 251), 0);
    assert_int_equal(coin.jams, 1);
    assert_int_equal(coin.last_width_us, 251000);
}

static void pulses_that_run_together_all_count(void **state)
{
    (void)state;
    assert_int_equal(COUNT_PULSES(&(CoinSwitch){0}, 20, 20, 20, 10, 10, 10, 100), 4);
}

static void bounce_counts_once_and_spikes_not_at_all(void **state)
{
    (void)state;
    CoinSwitch coin = {0};
    assert_int_equal(COUNT_PULSES(&coin, 1, 1, 2, 1, 42, 2, 1), 1);
    assert_int_equal(COUNT_PULSES(&coin, 24, 3, 23), 1);
    assert_int_equal(COUNT_PULSES(&coin, 1, 20, 1, 20, 1), 0);
    assert_int_equal(COUNT_PULSES(&coin, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), 0);
}

static void a_jam_shows_while_it_lasts_and_its_release_is_not_money(void **state)
{
    (void)state;
    CoinSwitch coin = {0};
    coin_switch_edge(&coin, &(CoinEdge){0, COIN_EDGE_CLOSED, 0}, LIMITS);
    assert_false(coin_switch_advance(&coin, 300000, LIMITS));
    assert_true(coin.jammed);
    assert_int_equal(COUNT_PULSES(&coin, 0, 2, 30), 0);
    assert_false(coin.jammed);
    assert_int_equal(coin.jams, 1);
    assert_int_equal(COUNT_PULSES(&coin, 50), 1);
}

static void a_switch_found_closed_or_unplugged_is_not_money(void **state)
{
    (void)state;
    CoinSwitch coin = {0};
    coin_switch_edge(&coin, &(CoinEdge){0, COIN_EDGE_FOUND_CLOSED, 0}, LIMITS);
    assert_true(coin.jammed);
    coin_switch_edge(&coin, &(CoinEdge){0, COIN_EDGE_OPENED, 50000}, LIMITS);
    assert_false(coin_switch_edge(&coin, &(CoinEdge){0, COIN_EDGE_CLOSED, 100000}, LIMITS));
    assert_false(coin_switch_edge(&coin, &(CoinEdge){0, COIN_EDGE_LOST, 150000}, LIMITS));
    assert_false(coin_switch_advance(&coin, 900000, LIMITS));
    assert_false(coin.jammed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pulse_is_10_to_250_ms),
        cmocka_unit_test(pulses_that_run_together_all_count),
        cmocka_unit_test(bounce_counts_once_and_spikes_not_at_all),
        cmocka_unit_test(a_jam_shows_while_it_lasts_and_its_release_is_not_money),
        cmocka_unit_test(a_switch_found_closed_or_unplugged_is_not_money),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
