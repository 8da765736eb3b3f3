/* `spudcade-link payouts`. What is still due is the cabinet's debt, less what the ledger shows as
 * paid, less what is pinned. A pin is stored before it is printed, and lapses only when the ledger
 * shows that its sequence number went to something else. Each payout is a plain Payment, since a
 * payment channel has one payee and cannot split a pool. */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "config/encoding.h"
#include "link/xrp/commands.h"
#include "link/xrp/handover.h"
#include "link/xrp/ledger.h"
#include "link/xrp/xrp.h"

enum { REFERENCE_LENGTH = 8 };

typedef struct {
    Drops fee;
    const char *reference; /* of the payout that is given `tag`, or NULL */
    int64_t tag;
    bool lists_paid;
} Request;

typedef struct {
    Drops paid, pinned, due;
} Balance;

static Pin pin_for(const Session *session, const DebtRow *debt, const Request *request)
{
    Pin pin = {.tag = debt->tag};
    invoice_of(&session->cabinet, debt, pin.invoice);
    string_copy(pin.destination, sizeof pin.destination, debt->address);
    if (request->reference && strncasecmp(request->reference, pin.invoice, REFERENCE_LENGTH) == 0)
        pin.tag = request->tag;
    return pin;
}

static Balance balance_of(LinkDb *db, const DebtRow *debt, const char *invoice)
{
    Balance balance = {.paid = xrp_journal_receipt(db, debt, invoice, INT64_MAX).paid,
                       .pinned = xrp_journal_pinned(db, debt->network, invoice)};
    balance.due = debt->drops - balance.paid - balance.pinned;
    return balance;
}

static void tell(const char *state, Drops drops, const Pin *pin, const char *remark)
{
    char line[2 * STORE_TEXT_SIZE];
    string_format(line, sizeof line, "%-8s %.*s %12s XRP to %-34s  %s", state, REFERENCE_LENGTH,
                  pin->invoice, drops_as_xrp(drops).text, pin->destination, remark);
    encoding_make_printable(line);
    fprintf(stderr, "%s\n", line);
}

/* Why it must not be sent, or NULL. */
static const char *objection(const Session *session, const LedgerAccount *payee, const Pin *pin)
{
    if (follower_may_miss_payouts(&session->follower))
        return "it may have been paid before this server's history begins";
    if (!payee->exists)
        return "the account no longer exists";
    if (payee->refuses_xrp)
        return "the account refuses payments of XRP";
    if (payee->needs_tag && pin->tag == NO_TAG)
        return "the account demands a tag and gave none; ask its owner, then use --for and --tag";
    return NULL;
}

static bool pin_if_payable(Session *session, const DebtRow *debt, Pin pin, Error *error)
{
    LedgerAccount payee;
    if (!ledger_account(session->follower.rpc, debt->address, &payee, error))
        return false;
    const char *held = objection(session, &payee, &pin);
    /* Worked out afresh, in case the same command is running twice. */
    link_db_begin(session->db);
    pin.drops = balance_of(session->db, debt, pin.invoice).due;
    if (!held && pin.drops > 0 &&
        !xrp_journal_pin(session->db, follower_account(&session->follower), pin))
        held = "too many payouts are waiting to be signed";
    if (!link_db_end(session->db, error))
        return false;
    char remark[STORE_TEXT_SIZE];
    string_format(remark, sizeof remark, "%s%s%s", debt->name, held ? ": " : "", held ? held : "");
    tell(held ? "held" : "to sign", pin.drops, &pin, remark);
    return true;
}

static bool settle(Session *session, const DebtRow *debt, int64_t sequence, const Request *request,
                   Error *error)
{
    Pin pin = pin_for(session, debt, request);
    pin.sequence = sequence;
    link_db_begin(session->db);
    Balance balance = balance_of(session->db, debt, pin.invoice);
    if (!link_db_end(session->db, error))
        return false;
    if (balance.paid > 0 && request->lists_paid)
        tell("paid", balance.paid, &pin, debt->name);
    if (balance.pinned > 0)
        tell("to sign", balance.pinned, &pin, debt->name);
    return balance.due <= 0 || pin_if_payable(session, debt, pin, error);
}

static void print_payment(const Pin *pin, const char *account, Drops fee)
{
    json_t *payment = unsigned_begin("Payment", account, pin->sequence, fee);
    unsigned_set_text(payment, "Destination", pin->destination);
    if (pin->tag != NO_TAG)
        unsigned_set_number(payment, "DestinationTag", pin->tag);
    unsigned_set_drops(payment, "Amount", pin->drops);
    unsigned_set_text(payment, "InvoiceID", pin->invoice);
    unsigned_print(payment);
}

static bool print_pins(Session *session, int64_t sequence, Drops fee, Error *error)
{
    XrpAccount account = follower_account(&session->follower);
    link_db_begin(session->db);
    Pin pin = {0};
    for (int64_t next = 0;
         xrp_journal_next_pin(session->db, account, next, &pin) && !pin.is_damaged;
         next = pin.sequence + 1) {
        if (pin.sequence >= sequence)
            print_payment(&pin, account.address, fee);
        else
            tell("unknown", pin.drops, &pin,
                 label_format("sequence %" PRId64 " is used, but the server has not shown by what",
                              pin.sequence)
                     .text);
    }
    return link_db_end(session->db, error) &&
           (!pin.is_damaged ||
            error_at(error, link_db_path(session->cabinet.state_dir.text).text, 0,
                     "a payout fails its checksum; move the link's three files aside"));
}

static bool export(Session *session, const void *user, Error *error)
{
    const Request *request = user;
    const XrpSettings *settings = &session->follower.settings;
    LedgerAccount own;
    if (!ledger_account(session->follower.rpc, settings->address, &own, error))
        return false;
    if (!own.exists)
        return error_set(error, "%s has not been funded", settings->address);
    FeedRows debts = cabinet_feed_table(&session->cabinet, STORE_DEBTS);
    for (int i = 0; i < debts.count; i++) {
        const DebtRow *debt = &debts.rows[i].debt;
        if (debt->network == settings->network &&
            !settle(session, debt, own.sequence, request, error))
            return false;
    }
    return print_pins(session, own.sequence, request->fee, error);
}

static ExitStatus run(const Arguments *arguments)
{
    Request request = {.reference = cli_flag(arguments, "for"),
                       .tag = NO_TAG,
                       .lists_paid = cli_flag(arguments, "all") != NULL};
    if (!unsigned_read_fee(arguments, &request.fee) ||
        !cli_int_flag(arguments, "tag", 0, UINT32_MAX, &request.tag))
        return EXIT_USAGE;
    if ((request.reference != NULL) != (request.tag != NO_TAG))
        return cli_usage_error("--for and --tag go together");
    return command_run(arguments, export, &request);
}

const Command xrp_payouts_command = {
    .name = "payouts",
    .summary = "Print an unsigned Payment for each prize, refund and author's share that is owed",
    .flags = {{"all", NULL, "Also list what has been paid"},
              {"for", "REFERENCE", "The held payout that --tag is for"},
              {"tag", "N", "Its destination tag"},
              UNSIGNED_FEE_FLAG},
    .run = run,
};
