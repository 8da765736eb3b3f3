/* The dispenser and the meter against what a script cannot do: bounce, stalls and bad disks. */
#include "cabinet/records/rig.h"
#include "testing.h"

#define WIRED RIG_COIN_MODE "[outputs]\nmeter=spudcade-meter\nticket_motor=spudcade-tickets\n"

static void pass_ticks(Rig *rig, int ticks)
{
    for (; ticks > 0; ticks--)
        rig_pass(rig, 20);
}

static Rig *owing(void **state, int count)
{
    Rig *rig = *state;
    rig_configure(rig, WIRED);
    tickets_award(&rig->records->tickets, count);
    pass_ticks(rig, 2);
    assert_true(rig->records->tickets.motor);
    return rig;
}

/* The notch closes and opens in turn at these milliseconds of the next 250. */
static void notch(Rig *rig, CoinEdgeKind first, const int *times, int count)
{
    for (int i = 0; i < count; i++) {
        CoinEdgeKind kind = i % 2 ? COIN_EDGE_OPENED : COIN_EDGE_CLOSED;
        rig->report.notch_edges[i] =
            (CoinEdge){0, i == 0 ? first : kind, rig->report.now_us + times[i] * US_PER_MS};
    }
    rig->report.notch_edge_count = count;
    rig_pass(rig, 250);
    rig->report.notch_edge_count = 0;
}

static void clean_notch(Rig *rig)
{
    notch(rig, COIN_EDGE_CLOSED, (const int[]){100, 150}, 2);
}

static void a_notch_counts_once_however_it_bounces(void **state)
{
    Rig *rig = owing(state, 10);
    notch(rig, COIN_EDGE_CLOSED, (const int[]){10, 11, 12, 17, 18, 60, 62, 63}, 8);
    assert_int_equal(rig_lifetime(rig, BOOK_TICKETS_PAID), 1);
    notch(rig, COIN_EDGE_CLOSED, (const int[]){10, 30, 40, 50, 60, 70}, 6);
    assert_int_equal(rig_lifetime(rig, BOOK_TICKETS_PAID), 2);
    notch(rig, COIN_EDGE_CLOSED, (const int[]){10, 11}, 2);
    assert_int_equal(rig_lifetime(rig, BOOK_TICKETS_PAID), 2);
    notch(rig, COIN_EDGE_FOUND_CLOSED, (const int[]){1, 200}, 2);
    assert_int_equal(rig_lifetime(rig, BOOK_TICKETS_PAID), 3);
}

static void a_notch_that_is_held_shut_stops_the_motor(void **state)
{
    Rig *rig = owing(state, 10);
    notch(rig, COIN_EDGE_CLOSED, (const int[]){10}, 1);
    pass_ticks(rig, 75);
    assert_false(rig->records->tickets.motor);
    assert_true(rig_has_fault(rig, "jammed. Tickets owed: 10."));
}

static void neither_a_stall_nor_a_dead_line_is_a_jam(void **state)
{
    Rig *rig = owing(state, 10);
    rig_pass(rig, 5000);
    assert_true(rig->records->tickets.motor);
    rig->report.faults[MACHINE_FAULT_TICKET_MOTOR][0] = '!';
    rig->report.faults[MACHINE_FAULT_METER][0] = '!';
    rig_insert(rig, 0, 1);
    pass_ticks(rig, 200);
    assert_false(rig->records->tickets.motor);
    assert_int_equal(rig_lifetime(rig, BOOK_METER_SENT), 0);
    rig->report.faults[MACHINE_FAULT_TICKET_MOTOR][0] = '\0';
    rig->report.faults[MACHINE_FAULT_METER][0] = '\0';
    pass_ticks(rig, 10);
    assert_true(rig->records->tickets.motor);
    assert_int_equal(rig_lifetime(rig, BOOK_METER_SENT), 1);
}

static void nothing_is_paid_that_cannot_be_recorded(void **state)
{
    Rig *rig = owing(state, 10);
    rig_fill_disk(true);
    clean_notch(rig);
    pass_ticks(rig, 1);
    bool ran = rig->records->tickets.motor;
    rig_fill_disk(false);
    assert_false(ran);
    rig_pass(rig, 60000);
    pass_ticks(rig, 1);
    assert_true(rig->records->tickets.motor);
    assert_int_equal(tickets_owed(&rig->records->books.lifetime), 9);
}

static void nor_anything_that_a_failed_update_could_take_back(void **state)
{
    Rig *rig = owing(state, 10);
    rig_insert(rig, 0, 1);
    rig->report.image.on_trial = true;
    pass_ticks(rig, 20);
    assert_false(rig->records->tickets.motor);
    assert_int_equal(rig_lifetime(rig, BOOK_METER_SENT), 0);
    assert_false(records_may_collect(rig->records));
    rig->report.image.on_trial = false;
    pass_ticks(rig, 20);
    assert_true(rig->records->tickets.motor);
    assert_int_equal(rig_lifetime(rig, BOOK_METER_SENT), 1);
}

static void the_motor_waits_for_the_debt_to_be_stored(void **state)
{
    Rig *rig = *state;
    rig_configure(rig, WIRED);
    tickets_award(&rig->records->tickets, 3);
    records_tick(rig->records, &rig->report);
    assert_false(rig->records->tickets.motor);
}

static void notches_with_nothing_owed_count_for_nothing(void **state)
{
    Rig *rig = owing(state, 1);
    for (int i = 0; i < 3; i++)
        clean_notch(rig);
    assert_int_equal(rig_lifetime(rig, BOOK_TICKETS_PAID), 1);
    assert_false(rig->records->tickets.motor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_notch_counts_once_however_it_bounces),
        RIG_TEST(a_notch_that_is_held_shut_stops_the_motor),
        RIG_TEST(neither_a_stall_nor_a_dead_line_is_a_jam),
        RIG_TEST(nothing_is_paid_that_cannot_be_recorded),
        RIG_TEST(nor_anything_that_a_failed_update_could_take_back),
        RIG_TEST(the_motor_waits_for_the_debt_to_be_stored),
        RIG_TEST(notches_with_nothing_owed_count_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
