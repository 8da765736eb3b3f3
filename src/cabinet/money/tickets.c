#include "cabinet/money/tickets.h"

#include "base/log.h"
#include "lang/mark.h"

enum {
    SHORTEST_NOTCH_US = 4 * US_PER_MS,
    SHORTEST_TICKET_US = 80 * US_PER_MS,
    RUN_ON_US = 500 * US_PER_MS, /* a motor may coast this long */
    STUCK_US = 1500 * US_PER_MS,
    /* In a longer gap between ticks the lease may have stopped the motor. */
    LONGEST_STEP_US = 100 * US_PER_MS,
    /* A sensor that is blinded and then shown a notch would otherwise empty the dispenser. */
    MOST_REFILLS = 2,
};

int tickets_for_score(const Settings *settings, int game, int64_t score)
{
    int points = settings->game[game].points_per_ticket;
    int most = settings->outputs.max_tickets;
    if (points == 0 || score < 0 || !settings->outputs.ticket_motor[0])
        return 0;
    return score / points < most ? (int)(score / points) : most;
}

int64_t tickets_owed(const Book *lifetime)
{
    return lifetime->value[BOOK_TICKETS_WON] - lifetime->value[BOOK_TICKETS_PAID] -
           lifetime->value[BOOK_TICKETS_CLEARED];
}

static int64_t owed(const Tickets *tickets)
{
    return tickets_owed(&tickets->books->lifetime);
}

/* Returns the change count that covers it. */
static uint64_t book(Tickets *tickets, BookEntry entry, int64_t count)
{
    books_add(tickets->books, entry, count);
    books_save(tickets->books, tickets->store);
    return store_change_count(tickets->store);
}

void tickets_award(Tickets *tickets, int count)
{
    if (count > 0)
        tickets->must_land = tickets->last_paid = book(tickets, BOOK_TICKETS_WON, count);
}

void tickets_clear(Tickets *tickets)
{
    book(tickets, BOOK_TICKETS_CLEARED, owed(tickets));
}

void tickets_retry(Tickets *tickets)
{
    tickets->stuck = false;
    tickets->notchless_us = 0;
    tickets->refills = 0;
}

static void pass_notch(Tickets *tickets, int64_t time_us)
{
    if (time_us < tickets->next_notch_us || owed(tickets) <= 0)
        return;
    tickets->next_notch_us = time_us + SHORTEST_TICKET_US;
    if (tickets->motor || time_us < tickets->moving_until_us) {
        tickets->must_land = tickets->last_paid;
        tickets->last_paid = book(tickets, BOOK_TICKETS_PAID, 1);
        tickets->notchless_us = 0;
    } else if (tickets->stuck && tickets->refills < MOST_REFILLS) {
        tickets->refills++;
        tickets->stuck = false;
        tickets->notchless_us = 0;
    }
}

/* A dispenser may stop on a notch for any time, so a ticket counts as its notch ends. */
static void read_notch(Tickets *tickets, const MachineReport *report)
{
    const PulseLimits limits = {SHORTEST_NOTCH_US, INT64_MAX};
    for (int i = 0; i < report->notch_edge_count; i++) {
        CoinEdge edge = report->notch_edges[i];
        int64_t opened_us = tickets->notch.changed_us;
        if (edge.kind == COIN_EDGE_FOUND_CLOSED)
            edge.kind = COIN_EDGE_CLOSED;
        if (coin_switch_edge(&tickets->notch, &edge, limits))
            pass_notch(tickets, opened_us);
    }
    int64_t opened_us = tickets->notch.changed_us;
    if (report->notch_edge_count < MACHINE_MAX_EDGES &&
        coin_switch_advance(&tickets->notch, report->now_us, limits))
        pass_notch(tickets, opened_us);
}

/* The same debt would be paid again after a restart if the disk takes no writes, and after an
 * update's trial if that fails. */
bool tickets_are_due(const Tickets *tickets, const MachineReport *report)
{
    return owed(tickets) > 0 && !tickets->stuck && tickets->settings->outputs.ticket_motor[0] &&
           !report->faults[MACHINE_FAULT_TICKET_MOTOR][0] &&
           store_health(tickets->store) == STORE_WORKING && !report->image.on_trial;
}

static Label describe_fault(const Tickets *tickets, const MachineReport *report)
{
    if (tickets->stuck)
        return label_format(
            TR_MESSAGE("The ticket dispenser is empty or jammed. Tickets owed: %lld."),
            (long long)owed(tickets));
    if (owed(tickets) > 0 && !tickets_are_due(tickets, report))
        return label_format(TR_MESSAGE("The ticket dispenser cannot run. Tickets owed: %lld."),
                            (long long)owed(tickets));
    return (Label){""};
}

void tickets_tick(Tickets *tickets, const MachineReport *report, int64_t elapsed_us)
{
    if (tickets->motor) {
        tickets->notchless_us += elapsed_us < LONGEST_STEP_US ? elapsed_us : LONGEST_STEP_US;
        tickets->moving_until_us = report->now_us + RUN_ON_US;
    }
    read_notch(tickets, report);
    if (owed(tickets) <= 0)
        tickets_retry(tickets);
    if (tickets->motor && tickets->notchless_us >= STUCK_US) {
        log_warning("the ticket dispenser is empty or jammed");
        tickets->stuck = true;
        tickets->moving_until_us = 0;
    }
    tickets->motor =
        tickets_are_due(tickets, report) && store_settled(tickets->store, tickets->must_land);
    tickets->fault = describe_fault(tickets, report);
}
