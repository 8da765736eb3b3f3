#include "link/group/connection.h"

#include <errno.h>
#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/strings.h"
#include "config/encoding.h"
#include "config/settings.h"
#include "link/common/waiting.h"
#include "link/group/message.h"

enum { PASSWORD_FILE_LIMIT = 1024, CA_FILE_LIMIT = 1024 * 1024 };

/* The path is not quoted, in case somebody has put the password itself in its place. */
static char *read_password(const char *path, Error *error)
{
    Error unquoted;
    size_t size = 0, length = 0;
    if (access(path, R_OK) != 0) {
        error_set(error, "password_file: %s", strerror(errno));
        return NULL;
    }
    char *bytes = file_read(path, PASSWORD_FILE_LIMIT, &size, &unquoted);
    if (!bytes) {
        error_set(error, "password_file: not a file of at most %d bytes", PASSWORD_FILE_LIMIT);
        return NULL;
    }
    char *password = encoding_decode((const unsigned char *)bytes, size, &length);
    free(bytes);
    password[strcspn(password, "\n")] = '\0';
    if (!strstr(password, ENCODING_INVALID))
        return password;
    free(password);
    error_set(error, "password_file: not valid text; save the file as UTF-8");
    return NULL;
}

static bool apply_login(struct mosquitto *client, const LinkSettings *settings, Error *error)
{
    char *password = NULL;
    if (!settings->username[0] || !settings->group[0])
        return error_set(error, "[link] needs a username and a group");
    if (settings->password_file[0] && !(password = read_password(settings->password_file, error)))
        return false;
    int code = mosquitto_username_pw_set(client, settings->username, password);
    free(password);
    return code == MOSQ_ERR_SUCCESS || error_set(error, "username: %s", mosquitto_strerror(code));
}

/* The library would wait for ever on a pipe, and read a file of any size. */
static bool can_be_read(const char *ca_file, Error *error)
{
    size_t size;
    char *bytes = file_read(ca_file, CA_FILE_LIMIT, &size, error);
    bool read = bytes != NULL;
    free(bytes);
    return read;
}

static bool apply_trust(struct mosquitto *client, const char *ca_file, Error *error)
{
    if (ca_file[0] && !can_be_read(ca_file, error))
        return false;
    int code = ca_file[0] ? mosquitto_tls_set(client, ca_file, NULL, NULL, NULL, NULL)
                          : mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, true);
    return code == MOSQ_ERR_SUCCESS || error_set(error, "TLS: %s", mosquitto_strerror(code));
}

/* Reads the password's file afresh, so that a new one needs no restart. No error holds it. */
static bool credentials_apply(struct mosquitto *client, const LinkSettings *settings, Error *error)
{
    if (settings->ca_file[0] && !settings->broker.tls)
        return error_set(error, "ca_file is set, but mqtt:// has no TLS: use mqtts://");
    return apply_login(client, settings, error) &&
           (!settings->broker.tls || apply_trust(client, settings->ca_file, error));
}

/* One of libmosquitto's complaints in an operator's words, or else as it is. */
static const char *credentials_explain(const char *complaint)
{
    static const struct {
        const char *sign, *meaning;
    } KNOWN[] = {
        {"host name verification failed", "its certificate is for another host name"},
        {"certificate verify failed",
         "its certificate is not signed by ca_file's authority, or is out of date by this clock"},
        {"Unable to load CA certificates", "ca_file holds no certificate"},
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (strstr(complaint, KNOWN[i].sign))
            return KNOWN[i].meaning;
    }
    return complaint;
}

enum {
    KEEP_ALIVE_SECONDS = 30,
    OPENING_LIMIT_MS = 20 * MS_PER_SECOND,
    OPENING_POLL_MS = 10,
    PACKETS_PER_TICK = 200,
    AT_MOST_ONCE = 0,
    AT_LEAST_ONCE = 1,
};

struct Connection {
    struct mosquitto *client;
    mosquitto_property *limits;
    Broker broker;
    ConnectionPlan plan;
    ConnectionState state;
    int64_t give_up_ms;
    int last_fetch; /* the id of the request whose answer ends the fetches, or 0 */
    bool heard;     /* a packet has just come, so another may be waiting inside TLS */
    Error cause;

    /* Looking up a name and connecting can take minutes, and libmosquitto has no way to do it in
     * the background that also sets a limit on packets. Until it is joined, this thread has
     * `client` and `cause`. */
    pthread_t dialler;
    bool dialling, dialled;
};

/* The first cause is the telling one: the library follows it with general ones. */
static void note_cause(Connection *connection, const char *cause)
{
    if (!connection->cause.text[0])
        error_set(&connection->cause, "%s", cause);
}

static bool check(Connection *connection, int code)
{
    if (code == MOSQ_ERR_EAI)
        note_cause(connection, "its name cannot be looked up");
    else if (code == MOSQ_ERR_KEEPALIVE)
        note_cause(connection, "it has stopped answering");
    else if (code != MOSQ_ERR_SUCCESS)
        note_cause(connection, mosquitto_strerror(code));
    return code == MOSQ_ERR_SUCCESS;
}

static void end_unless_good(Connection *connection, int code)
{
    if (!check(connection, code))
        connection->state = CONNECTION_ENDED;
}

static void on_log(struct mosquitto *client, void *user, int level, const char *text)
{
    (void)client;
    if (level == MOSQ_LOG_ERR)
        note_cause(user, credentials_explain(text));
}

static void on_connect(struct mosquitto *client, void *user, int reason)
{
    (void)client;
    Connection *connection = user;
    if (reason == MQTT_RC_NOT_AUTHORIZED || reason == MQTT_RC_BAD_USERNAME_OR_PASSWORD)
        note_cause(connection, "it refuses this username and password");
    else if (reason != MQTT_RC_SUCCESS)
        note_cause(connection, mosquitto_reason_string(reason));
    connection->state = reason == MQTT_RC_SUCCESS ? CONNECTION_OPEN : CONNECTION_ENDED;
}

static void on_message(struct mosquitto *client, void *user,
                       const struct mosquitto_message *message)
{
    (void)client;
    Connection *connection = user;
    connection->heard = true;
    connection->plan.receive(connection->plan.user, message->topic,
                             (Blob){message->payload, (size_t)message->payloadlen});
}

static void on_published(struct mosquitto *client, void *user, int id, int reason,
                         const mosquitto_property *properties)
{
    (void)client, (void)id, (void)properties;
    Connection *connection = user;
    connection->heard = true;
    if (reason >= MQTT_RC_UNSPECIFIED)
        log_warning("the broker refuses a message (%s): see its access list",
                    mosquitto_reason_string(reason));
}

static void on_unsubscribed(struct mosquitto *client, void *user, int id)
{
    (void)client;
    Connection *connection = user;
    connection->heard = true;
    if (id == connection->last_fetch)
        connection->last_fetch = 0;
}

static void *dial(void *user)
{
    Connection *connection = user;
    connection->dialled =
        check(connection, mosquitto_connect_bind_v5(connection->client, connection->broker.host,
                                                    connection->broker.port, KEEP_ALIVE_SECONDS,
                                                    NULL, connection->limits));
    return NULL;
}

/* With no id of its own, a client is given one that no other can guess and so throw it off by. */
static struct mosquitto *new_client(Connection *connection)
{
    mosquitto_lib_init();
    struct mosquitto *client = mosquitto_new(NULL, true, connection);
    REQUIRE(client);
    mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
    mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, true);
    mosquitto_log_callback_set(client, on_log);
    mosquitto_connect_callback_set(client, on_connect);
    mosquitto_message_callback_set(client, on_message);
    mosquitto_publish_v5_callback_set(client, on_published);
    mosquitto_unsubscribe_callback_set(client, on_unsubscribed);
    return client;
}

Connection *connection_open(const LinkSettings *settings, ConnectionPlan plan)
{
    Connection *connection = memory_zeroed(sizeof *connection);
    connection->broker = settings->broker;
    connection->plan = plan;
    connection->give_up_ms = clock_now_ms() + OPENING_LIMIT_MS;
    connection->client = new_client(connection);
    mosquitto_property_add_int32(&connection->limits, MQTT_PROP_MAXIMUM_PACKET_SIZE, MESSAGE_LIMIT);
    if (!credentials_apply(connection->client, settings, &connection->cause))
        connection->state = CONNECTION_ENDED;
    else if (plan.will)
        end_unless_good(connection,
                        mosquitto_will_set(connection->client, plan.will_topic,
                                           (int)strlen(plan.will), plan.will, AT_LEAST_ONCE, true));
    connection->dialling = connection->state == CONNECTION_OPENING;
    if (connection->dialling)
        REQUIRE(pthread_create(&connection->dialler, NULL, dial, connection) == 0);
    return connection;
}

static void stop_dialling(Connection *connection)
{
    if (!connection->dialling)
        return;
    pthread_cancel(connection->dialler);
    pthread_join(connection->dialler, NULL);
    connection->dialling = false;
}

/* There is no farewell, so that the broker publishes the will. */
void connection_close(Connection *connection)
{
    if (!connection)
        return;
    stop_dialling(connection);
    mosquitto_destroy(connection->client);
    mosquitto_property_free_all(&connection->limits);
    mosquitto_lib_cleanup();
    free(connection);
}

static void exchange(Connection *connection)
{
    ConnectionState before = connection->state;
    int packets = 0;
    do {
        connection->heard = false;
        end_unless_good(connection, mosquitto_loop(connection->client, 0, 1));
    } while (connection->heard && connection->state == before && ++packets < PACKETS_PER_TICK);
}

ConnectionState connection_tick(Connection *connection, int64_t now_ms)
{
    if (connection->dialling && pthread_tryjoin_np(connection->dialler, NULL) == 0) {
        connection->dialling = false;
        connection->state = connection->dialled ? CONNECTION_OPENING : CONNECTION_ENDED;
    }
    if (!connection->dialling && connection->state != CONNECTION_ENDED)
        exchange(connection);
    if (connection->state == CONNECTION_OPENING && now_ms >= connection->give_up_ms) {
        stop_dialling(connection);
        note_cause(connection, "it does not answer");
        connection->state = CONNECTION_ENDED;
    }
    return connection->state;
}

Wake connection_wake(const Connection *connection)
{
    if (connection->state != CONNECTION_OPEN)
        return (Wake){.after_ms = OPENING_POLL_MS};
    return (Wake){.after_ms = connection->heard ? 0 : MS_PER_SECOND,
                  .descriptor = mosquitto_socket(connection->client),
                  .events = mosquitto_want_write(connection->client) ? POLLIN | POLLOUT : POLLIN};
}

Error connection_cause(const Connection *connection)
{
    Error error;
    error_set(&error, "broker %s:%d: %s", connection->broker.host, connection->broker.port,
              connection->cause.text);
    return error;
}

void connection_publish(Connection *connection, Topic topic, const char *text)
{
    int code = mosquitto_publish(connection->client, NULL, topic.text, (int)strlen(text), text,
                                 AT_LEAST_ONCE, true);
    if (code == MOSQ_ERR_OVERSIZE_PACKET)
        log_warning("%s is too large for the broker: see its max_packet_size", topic.text);
    else
        end_unless_good(connection, code);
}

/* Whatever a broken connection misses is retained for the next, so nothing needs acknowledging. */
void connection_subscribe(Connection *connection, Topic filter)
{
    end_unless_good(connection,
                    mosquitto_subscribe(connection->client, NULL, filter.text, AT_MOST_ONCE));
}

/* The broker answers in order, so the retained messages come before the second answer. */
void connection_fetch(Connection *connection, Topic filter)
{
    connection_subscribe(connection, filter);
    end_unless_good(connection, mosquitto_unsubscribe(connection->client, &connection->last_fetch,
                                                      filter.text));
}

bool connection_is_fetching(const Connection *connection)
{
    return connection->last_fetch != 0;
}
