#include "link/xrp/commands.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/log.h"
#include "link/common/waiting.h"
#include "link/xrp/handover.h"

static bool catch_up(Session *session, Error *error)
{
    Follower *follower = &session->follower;
    bool good = true;
    if (!handover_update(follower, session->db, &session->cabinet, error))
        return false;
    follower_prepare(follower, &session->cabinet);
    do {
        follower_look(follower);
        good = follower_record(follower, session->db);
    } while (good && follower->history.is_cut_short);
    if (!good)
        return error_set(error, "%s", follower->fault.text);
    if (follower->has_gap)
        log_warning("%s", follower->fault.text);
    return handover_update(follower, session->db, &session->cabinet, error);
}

static bool open_session(Session *session, const char *state_dir, Error *error)
{
    cabinet_feed_tick(&session->cabinet, clock_now_ms());
    if (session->cabinet.generation == 0)
        return error_set(error, "the cabinet's records cannot be read");
    const XrpSettings *settings = &config_settings(session->cabinet.config)->xrp;
    if (!follower_is_set_up(settings))
        return error_set(error, "XRP is off: [xrp] needs an address and a server");
    session->db = link_db_open_alongside(state_dir, error);
    return session->db && follower_open(&session->follower, settings, session->db, error);
}

ExitStatus command_run(const Arguments *arguments, CommandWork *work, const void *request)
{
    Session session = {0};
    Error error;
    cabinet_feed_open(&session.cabinet, arguments);
    bool good = open_session(&session, cli_state_dir(arguments), &error) &&
                catch_up(&session, &error) && work(&session, request, &error);
    follower_close(&session.follower);
    link_db_close(session.db);
    cabinet_feed_close(&session.cabinet);
    return good ? EXIT_OK : cli_fail("%s", error.text);
}

enum { USUAL_FEE = 12, HIGHEST_FEE = 100000 };

bool unsigned_read_fee(const Arguments *arguments, Drops *fee)
{
    *fee = USUAL_FEE;
    return cli_int_flag(arguments, "fee", 1, HIGHEST_FEE, fee);
}

json_t *unsigned_begin(const char *type, const char *account, int64_t sequence, Drops fee)
{
    json_t *transaction = json_object();
    unsigned_set_text(transaction, "TransactionType", type);
    unsigned_set_text(transaction, "Account", account);
    unsigned_set_number(transaction, "Sequence", sequence);
    unsigned_set_drops(transaction, "Fee", fee);
    return transaction;
}

void unsigned_set_text(json_t *transaction, const char *field, const char *text)
{
    json_object_set_new(transaction, field, json_string(text));
}

void unsigned_set_number(json_t *transaction, const char *field, int64_t number)
{
    json_object_set_new(transaction, field, json_integer(number));
}

void unsigned_set_drops(json_t *transaction, const char *field, Drops drops)
{
    unsigned_set_text(transaction, field, label_format("%" PRId64, drops).text);
}

void unsigned_print(json_t *transaction)
{
    json_dumpf(transaction, stdout, 0);
    putchar('\n');
    json_decref(transaction);
}
