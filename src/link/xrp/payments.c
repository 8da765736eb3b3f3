/* `spudcade-link payments`: lists what the cabinet has. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "config/encoding.h"
#include "link/xrp/commands.h"
#include "link/xrp/xrp.h"

static int by_time(const void *a, const void *b)
{
    int64_t first = ((const PaymentRow *)a)->utc;
    int64_t second = ((const PaymentRow *)b)->utc;
    return (first > second) - (first < second);
}

static void print_payment(const PaymentRow *payment)
{
    Label when = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)payment->utc}, &parts))
        strftime(when.text, sizeof when.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    Label tag = {""};
    if (payment->tag != NO_TAG)
        tag = label_format("%" PRId64, payment->tag);
    printf("%s,%s,%s,%s,%s,%s,%s\n", when.text, drops_as_xrp(payment->drops).text, tag.text,
           payment_verdict_text(payment->verdict), drops_as_xrp(payment->unclaimed).text,
           payment->sender, payment->hash);
}

static bool list(Session *session, const void *request, Error *error)
{
    (void)error;
    bool only_unclaimed = *(const bool *)request;
    FeedRows table = cabinet_feed_table(&session->cabinet, STORE_PAYMENTS);
    PaymentRow *payments = memory_zeroed((size_t)table.count * sizeof *payments);
    for (int i = 0; i < table.count; i++) {
        payments[i] = table.rows[i].payment;
        encoding_make_printable(payments[i].sender);
        encoding_make_printable(payments[i].hash);
    }
    qsort(payments, (size_t)table.count, sizeof *payments, by_time);
    puts("time,xrp,tag,verdict,unclaimed,sender,hash");
    for (int i = 0; i < table.count; i++) {
        if (payments[i].unclaimed > 0 || !only_unclaimed)
            print_payment(&payments[i]);
    }
    free(payments);
    return true;
}

static ExitStatus run(const Arguments *arguments)
{
    bool only_unclaimed = cli_flag(arguments, "unclaimed") != NULL;
    return command_run(arguments, list, &only_unclaimed);
}

const Command xrp_payments_command = {
    .name = "payments",
    .summary = "Look at the XRP Ledger once, and print the cabinet's payments as CSV",
    .flags = {{"unclaimed", NULL, "Only wrong amounts and unknown tags that are not yet settled"}},
    .run = run,
};
