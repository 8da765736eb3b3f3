/* `spudcade-link fleet`: asks the broker for a group's retained messages, and prints them. */
#include <poll.h>
#include <signal.h>

#include "link/common/cabinet_feed.h"
#include "link/common/waiting.h"
#include "link/group/connection.h"
#include "link/group/fleet.h"
#include "link/group/group.h"
#include "link/group/topics.h"

enum { PATIENCE_MS = 60 * MS_PER_SECOND };

static ConnectionState wait_and_tick(Connection *connection)
{
    Wake wake = connection_wake(connection);
    poll(&(struct pollfd){wake.descriptor, wake.events, 0}, wake.events ? 1 : 0, wake.after_ms);
    return connection_tick(connection, clock_now_ms());
}

static bool gather(Connection *connection, const char *group, Error *error)
{
    static const char *const leaves[] = {LEAF_ONLINE,      LEAF_STATUS,      LEAF_BOOKS,
                                         "+/" LEAF_ONLINE, "+/" LEAF_STATUS, "+/" LEAF_BOOKS};
    int64_t give_up_ms = clock_now_ms() + PATIENCE_MS;
    ConnectionState state = CONNECTION_OPENING;
    while (state == CONNECTION_OPENING)
        state = wait_and_tick(connection);
    for (int i = 0; i < COUNT_OF(leaves) && state == CONNECTION_OPEN; i++) {
        connection_fetch(connection, topic_of(group, "+", leaves[i]));
        while (state == CONNECTION_OPEN && connection_is_fetching(connection)) {
            if (clock_now_ms() >= give_up_ms)
                return error_set(error, "the broker has not finished answering");
            state = wait_and_tick(connection);
        }
    }
    return state == CONNECTION_OPEN || error_set(error, "%s", connection_cause(connection).text);
}

static bool survey(Fleet *fleet, const LinkSettings *settings, Error *error)
{
    if (!settings->broker.host[0])
        return error_set(error, "no broker is set: see [link] in the settings");
    void (*usual)(int) = signal(SIGPIPE, SIG_IGN);
    Connection *connection =
        connection_open(settings, (ConnectionPlan){.receive = fleet_receive, .user = fleet});
    bool gathered = gather(connection, settings->group, error);
    connection_close(connection);
    signal(SIGPIPE, usual);
    return gathered;
}

static ExitStatus show_fleet(const Arguments *arguments)
{
    Error error;
    Config *config = cabinet_settings_load(arguments);
    const LinkSettings *settings = &config_settings(config)->link;
    Fleet fleet = {.group = settings->group};
    bool surveyed = survey(&fleet, settings, &error);
    if (surveyed)
        (cli_flag(arguments, "json") ? fleet_print_json : fleet_print_table)(&fleet, stdout);
    fleet_free(&fleet);
    config_free(config);
    if (surveyed && fleet.overfull)
        return cli_fail("a group has at most %d cabinets; the rest are left out",
                        CLAIMS_MOST_PEERS);
    return surveyed ? EXIT_OK : cli_fail("%s", error.text);
}

const Command link_fleet_command = {
    .name = "fleet",
    .summary = "Print each cabinet's state, takings and faults",
    .flags = {{"json", NULL, "As JSON, with money in minor units"}},
    .run = show_fleet,
};
