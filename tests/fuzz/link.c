/* What comes from the network: other cabinets' messages, and the ledger's answers. */
#include <curl/curl.h>
#include <string.h>

#include "cabinet/records/censor.h"
#include "config/encoding.h"
#include "fuzz/fuzz.h"
#include "link/group/fleet.h"
#include "link/group/login_holder.h"
#include "link/group/score_messages.h"
#include "link/group/topics.h"
#include "link/xrp/ledger.h"

#define OWN_ADDRESS "rrrrrrrrrrrrrrrrrrrrBZbvji"

enum { HTTP_OK = 200, REPLAY_ROOM = 64 };

static Blob blob_of(const char *text)
{
    return (Blob){text, strlen(text)};
}

static void read_scores(Blob payload)
{
    static Rulebook rulebook;
    static PeerList list;
    if (rulebook.count == 0) {
        rulebook_load(&rulebook);
        for (int i = 0; i < rulebook.count; i++)
            rulebook.games[i].levels.hash = 0; /* so that the seeds outlast a change of levels */
    }
    REQUIRE(score_list_read(payload, &rulebook, &list) || list.count == 0);
    REQUIRE(encoding_is_printable(list.venue, strlen(list.venue)));
    for (const Claim *claim = list.claims; claim < list.claims + list.count; claim++)
        REQUIRE(claim->place >= 1 && claim->place <= WORLD_ROWS && claim->score > 0);
    if (list.count == 0)
        return;
    WorldRow row = {0};
    string_copy(row.initials, sizeof row.initials, list.claims[0].initials);
    string_copy(row.venue, sizeof row.venue, list.venue);
    censor_row(&row, &(ScoreSettings){.names = true});
}

/* Lines of a topic, a space and a payload. */
READER(mqtt)
{
    Fleet fleet = {.group = "g"};
    while (*input.text) {
        const char *topic = fuzz_take(&input, " ");
        Blob payload = blob_of(fuzz_take(&input, "\n"));
        char login[SETTINGS_WORD_SIZE];
        uint8_t replay[REPLAY_ROOM];
        if (topic_match(topic, fleet.group, LEAF_SCORES, login))
            read_scores(payload);
        else if (strstr(topic, "replays"))
            replay_message_read(payload, "a", &(ByteWriter){replay, .capacity = sizeof replay});
        else
            fleet_receive(&fleet, topic, payload);
    }
    if (fleet.count > 0)
        (input.size % 2 ? fleet_print_json : fleet_print_table)(&fleet, fuzz_sink());
    fleet_free(&fleet);
}

/* A line with the machine's id, and then lines of a topic, a space and a payload. Its own `online`
 * on the login's topic never makes it stand aside. */
READER(login)
{
    static const LinkSettings link = {.group = "g", .username = "a"};
    StoreRow id = {STORE_FACTS, .fact.name = FACT_CABINET};
    string_copy(id.fact.text, sizeof id.fact.text, fuzz_take(&input, "\n"));
    CabinetFeed cabinet = {.rows = &id, .count = 1};
    Holder holder = {&link, &cabinet, .state = input.size % 2 ? HOLDER_ASKING : HOLDER_SETTLED};
    Label own = label_format("{\"cabinet\":\"%s\"}", machine_id(&cabinet).text);
    holder_receive(&holder, holder_topic(&holder, LEAF_ONLINE).text, blob_of(own.text));
    REQUIRE(!holder.aside);
    while (*input.text) {
        const char *topic = fuzz_take(&input, " ");
        holder_receive(&holder, topic, blob_of(fuzz_take(&input, "\n")));
    }
    REQUIRE(holder.aside == (holder.state == HOLDER_MOVED));
    REQUIRE(!strpbrk(holder_topic(&holder, LEAF_ONLINE).text, "+#"));
}

/* These three take libcurl's place, so that nothing reaches a network. Each answer is a line. */
static Input *answers;
static curl_write_callback receive;
static void *receiver;

#undef curl_easy_setopt
#undef curl_easy_getinfo

CURLcode curl_easy_setopt(CURL *curl, CURLoption option, ...)
{
    va_list arguments;
    va_start(arguments, option);
    if (option == CURLOPT_WRITEFUNCTION)
        receive = va_arg(arguments, curl_write_callback);
    if (option == CURLOPT_WRITEDATA)
        receiver = va_arg(arguments, void *);
    va_end(arguments);
    return curl ? CURLE_OK : CURLE_FAILED_INIT;
}

CURLcode curl_easy_perform(CURL *curl)
{
    char *answer = fuzz_take(answers, "\n");
    return curl && receive(answer, 1, strlen(answer), receiver) > 0 ? CURLE_OK : CURLE_GOT_NOTHING;
}

CURLcode curl_easy_getinfo(CURL *curl, CURLINFO info, ...)
{
    va_list arguments;
    va_start(arguments, info);
    *va_arg(arguments, long *) = HTTP_OK;
    va_end(arguments);
    return curl ? CURLE_OK : CURLE_FAILED_INIT;
}

static bool read_history(Rpc *rpc, int64_t cursor, Error *error)
{
    History history;
    bool good = history_read(rpc, (XrpAccount){XRP_MAINNET, OWN_ADDRESS}, cursor, &history, error);
    for (int i = 0; i < history.count; i++) {
        const PaymentRow *payment = &history.transactions[i].payment;
        if (history.transactions[i].kind == TRANSACTION_PAYMENT)
            REQUIRE(payment->drops > 0 && payment->drops <= DROPS_IN_EXISTENCE &&
                    address_is_valid(payment->sender) &&
                    strlen(payment->hash) == XRP_HASH_SIZE - 1);
    }
    history_free(&history);
    return good;
}

/* A line whose first letter is the question, and then the server's answers. */
READER(ledger)
{
    static const XrpSettings settings = {OWN_ADDRESS, .taxon = 1};
    static Rpc *rpc;
    rpc = rpc ? rpc : rpc_create("");
    answers = &input;
    char question = *fuzz_take(&input, "\n");
    Error error = {""};
    int64_t skins = 0;
    bool good = question == 'n'   ? ledger_check_network(rpc, XRP_MAINNET, &error)
                : question == 'a' ? ledger_account(rpc, OWN_ADDRESS, &(LedgerAccount){0}, &error)
                : question == 's' ? ledger_skins(rpc, &settings, OWN_ADDRESS, &skins, &error)
                                  : read_history(rpc, question == 'h' ? 100 : 0, &error);
    REQUIRE(good || (error.text[0] && encoding_is_printable(error.text, strlen(error.text))));
    REQUIRE(skins >= 0 && skins < 1 << XRP_SKINS);
    answers = NULL;
}
