#include "link/xrp/rpc.h"

#include <curl/curl.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "config/encoding.h"
#include "link/common/foreign_json.h"
#include "version.h"

enum { API_VERSION = 2, HTTP_OK = 200, CODE_SIZE = 48 };

/* So that a reply, once parsed, fits in the memory that the unit allows. */
enum { REPLY_MIB = 8, REPLY_LIMIT = REPLY_MIB << 20, REPLY_MOST_PARTS = 200000 };

#define CONNECT_SECONDS 15L
#define CALL_SECONDS 60L

struct Rpc {
    CURL *curl;
    struct curl_slist *headers;
    atomic_bool cancelled;
    char *reply;
    size_t reply_size;
    char refusal[CODE_SIZE];
};

static size_t receive(char *bytes, size_t unit, size_t count, void *user)
{
    Rpc *rpc = user;
    size_t size = unit * count;
    if (size == 0 || size > REPLY_LIMIT - rpc->reply_size)
        return 0;
    rpc->reply = memory_resize(rpc->reply, rpc->reply_size + size);
    memcpy(rpc->reply + rpc->reply_size, bytes, size);
    rpc->reply_size += size;
    return size;
}

static int should_stop(void *user, curl_off_t to_receive, curl_off_t received, curl_off_t to_send,
                       curl_off_t sent)
{
    (void)to_receive, (void)received, (void)to_send, (void)sent;
    return ((Rpc *)user)->cancelled;
}

/* libcurl's own defaults verify certificates and follow no redirection. */
Rpc *rpc_create(const char *server)
{
    Rpc *rpc = memory_zeroed(sizeof *rpc);
    rpc->curl = curl_easy_init();
    rpc->headers = curl_slist_append(NULL, "Content-Type: application/json");
    REQUIRE(rpc->curl && rpc->headers);
    curl_easy_setopt(rpc->curl, CURLOPT_URL, server);
    curl_easy_setopt(rpc->curl, CURLOPT_HTTPHEADER, rpc->headers);
    curl_easy_setopt(rpc->curl, CURLOPT_USERAGENT, "spudcade-link/" SPUDCADE_VERSION);
    curl_easy_setopt(rpc->curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(rpc->curl, CURLOPT_CONNECTTIMEOUT, CONNECT_SECONDS);
    curl_easy_setopt(rpc->curl, CURLOPT_TIMEOUT, CALL_SECONDS);
    curl_easy_setopt(rpc->curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(rpc->curl, CURLOPT_WRITEDATA, rpc);
    curl_easy_setopt(rpc->curl, CURLOPT_XFERINFOFUNCTION, should_stop);
    curl_easy_setopt(rpc->curl, CURLOPT_XFERINFODATA, rpc);
    curl_easy_setopt(rpc->curl, CURLOPT_NOPROGRESS, 0L);
    return rpc;
}

void rpc_destroy(Rpc *rpc)
{
    if (!rpc)
        return;
    curl_easy_cleanup(rpc->curl);
    curl_slist_free_all(rpc->headers);
    free(rpc->reply);
    free(rpc);
}

void rpc_cancel(Rpc *rpc)
{
    rpc->cancelled = true;
}

static bool post(Rpc *rpc, const char *method, json_t *parameters, Error *error)
{
    json_object_set_new(parameters, "api_version", json_integer(API_VERSION));
    json_t *request = json_pack("{s:s, s:[o]}", "method", method, "params", parameters);
    char *body = json_dumps(request, JSON_COMPACT);
    REQUIRE(body != NULL);
    rpc->reply_size = 0;
    curl_easy_setopt(rpc->curl, CURLOPT_POSTFIELDS, body);
    CURLcode outcome = curl_easy_perform(rpc->curl);
    free(body);
    json_decref(request);
    if (outcome == CURLE_WRITE_ERROR ||
        foreign_json_parts(rpc->reply, rpc->reply_size) > REPLY_MOST_PARTS)
        return error_set(error, "the server's reply to %s is too long: over %d MiB or %d values",
                         method, REPLY_MIB, REPLY_MOST_PARTS);
    if (outcome != CURLE_OK)
        return error_set(error, "no answer from the server: %s", curl_easy_strerror(outcome));
    long status = 0;
    curl_easy_getinfo(rpc->curl, CURLINFO_RESPONSE_CODE, &status);
    return status == HTTP_OK || error_set(error, "the server answered with HTTP %ld", status);
}

json_t *rpc_call(Rpc *rpc, const char *method, json_t *parameters, Error *error)
{
    rpc->refusal[0] = '\0';
    if (!post(rpc, method, parameters, error))
        return NULL;
    json_t *reply = json_loadb(rpc->reply, rpc->reply_size, 0, NULL);
    json_t *result = json_object_get(reply, "result");
    string_copy(rpc->refusal, sizeof rpc->refusal, rpc_text(result, "error"));
    encoding_make_printable(rpc->refusal);
    bool good = !rpc->refusal[0] && string_equal(rpc_text(result, "status"), "success");
    if (rpc->refusal[0])
        error_set(error, "the server refused %s: %s", method, rpc->refusal);
    else if (!good)
        error_set(error, "the server's reply to %s makes no sense", method);
    result = good ? json_incref(result) : NULL;
    json_decref(reply);
    return result;
}

bool rpc_was_refused(const Rpc *rpc, const char *code)
{
    return string_equal(rpc->refusal, code);
}

const char *rpc_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int64_t rpc_number(const json_t *object, const char *key)
{
    const json_t *member = json_object_get(object, key);
    json_int_t number = json_is_integer(member) ? json_integer_value(member) : -1;
    return number >= 0 && number <= UINT32_MAX ? number : -1;
}
