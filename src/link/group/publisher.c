#include "link/group/publisher.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "game/replay.h"
#include "games/catalog.h"
#include "link/clock.h"
#include "link/group/reports.h"
#include "link/group/score_messages.h"
#include "link/group/top_ten.h"
#include "store/archive.h"

enum { LOOK_EVERY_MS = MS_PER_SECOND / 2 };

static Topic own_topic(const Publisher *publisher, const char *leaf)
{
    const LinkSettings *link = &publisher->settings->link;
    return topic_of(link->group, link->username, leaf);
}

/* Releases the message. NULL clears the topic. */
static void send_if_new(Publisher *publisher, uint64_t *sent, Topic topic, json_t *message)
{
    char *text = message ? json_dumps(message, JSON_COMPACT) : NULL;
    uint64_t hash = hash_string(HASH_START, text ? text : "");
    if (hash != *sent)
        connection_publish(publisher->connection, topic, text ? text : "");
    *sent = hash;
    free(text);
    json_decref(message);
}

void publisher_join(Publisher *publisher, const ServiceParts *parts, Connection *connection)
{
    *publisher = (Publisher){
        .settings = parts->settings, .cabinet = parts->cabinet, .connection = connection};
    connection_subscribe(connection, own_topic(publisher, LEAF_ONLINE));
}

/* The broker may give up on an old connection, and publish its will, after this one has begun. */
void publisher_receive(Publisher *publisher, const char *topic, Blob payload)
{
    if (string_equal(topic, own_topic(publisher, LEAF_ONLINE).text) &&
        payload.size == strlen(PUBLISHER_WILL) &&
        memcmp(payload.bytes, PUBLISHER_WILL, payload.size) == 0)
        publisher->sent.online = 0;
}

/* One pass over the stored replays. */
typedef struct {
    Publisher *publisher;
    GameCatalog catalog;
    TopTen tops[WORLD_MOST_GAMES];
    Label stamps[WORLD_MOST_GAMES][WORLD_ROWS]; /* "" for a score without a replay */
    uint32_t seeds[WORLD_MOST_GAMES][WORLD_ROWS];
} Round;

static void send_replay(Round *round, int game, int index, json_t *message)
{
    Publisher *publisher = round->publisher;
    const LinkSettings *link = &publisher->settings->link;
    send_if_new(
        publisher, &publisher->sent.replays[game][index],
        topic_of_replay(link->group, link->username, round->catalog.games[game]->id, index + 1),
        message);
}

static void offer_replay(void *user, const StoreRow *row)
{
    Round *round = user;
    Replay replay;
    Error error;
    if (row->table != STORE_REPLAYS ||
        !replay_read(&replay, bytes_reader(row->blob.bytes, row->blob.size), &error))
        return;
    for (int game = 0; game < round->catalog.count; game++) {
        for (int i = 0; i < round->tops[game].count; i++) {
            if (!string_equal(round->tops[game].rows[i]->id, row->replay.score))
                continue;
            round->stamps[game][i] = rulebook_stamp(replay.rules_version, replay.levels_hash);
            round->seeds[game][i] = replay.setup.seed;
            send_replay(round, game, i, replay_message_create(row->replay.score, row->blob));
        }
    }
}

static void send_list(Round *round)
{
    Publisher *publisher = round->publisher;
    json_t *list = score_list_create(publisher->settings->cabinet.name);
    for (int game = 0; game < round->catalog.count; game++) {
        for (int i = 0; i < WORLD_ROWS; i++) {
            if (!round->stamps[game][i].text[0]) {
                send_replay(round, game, i, NULL);
                continue;
            }
            Claim claim = top_ten_claim(&round->tops[game], i, publisher->settings->scores.names);
            claim.seed = round->seeds[game][i];
            score_list_add(list, &claim, round->stamps[game][i]);
        }
    }
    send_if_new(publisher, &publisher->sent.scores, own_topic(publisher, LEAF_SCORES), list);
}

/* The replays go first, so that whoever hears the list can fetch them. */
static void send_scores(Publisher *publisher)
{
    const Settings *settings = publisher->settings;
    Round round = {.publisher = publisher, .catalog = catalog_games()};
    uint64_t hash =
        hash_int(hash_string(HASH_START, settings->cabinet.name), settings->scores.names);
    for (int game = 0; game < round.catalog.count; game++) {
        round.tops[game] = top_ten_of(publisher->cabinet, round.catalog.games[game]->id);
        hash = top_ten_hash(hash, &round.tops[game]);
    }
    if (hash == publisher->sent.top_tens)
        return;
    Error error;
    if (!archive_read(publisher->cabinet->state_dir.text, true, offer_replay, &round, &error)) {
        log_warning("the replays cannot be read: %s", error.text);
        return;
    }
    send_list(&round);
    publisher->sent.top_tens = hash;
}

void publisher_tick(Publisher *publisher, int64_t now_ms, const char *own_fault)
{
    const CabinetFeed *cabinet = publisher->cabinet;
    const Settings *settings = publisher->settings;
    Sent *sent = &publisher->sent;
    if (now_ms < publisher->next_look_ms && cabinet->generation == publisher->generation)
        return;
    publisher->next_look_ms = now_ms + LOOK_EVERY_MS;
    publisher->generation = cabinet->generation;
    send_if_new(publisher, &sent->status, own_topic(publisher, LEAF_STATUS),
                report_status(cabinet, settings, own_fault));
    /* Records that cannot be read are not empty ones: what the broker has of them stands. */
    if (cabinet->count > 0) {
        send_if_new(publisher, &sent->books, own_topic(publisher, LEAF_BOOKS),
                    report_books(cabinet, settings));
        send_scores(publisher);
    }
    send_if_new(publisher, &sent->online, own_topic(publisher, LEAF_ONLINE),
                json_pack("{sb sb}", "online", cabinet->running, "link", true));
    for (int i = 0; i < DISCOVERY_ENTITIES; i++)
        send_if_new(publisher, &sent->discovery[i], discovery_topic(i, &settings->link),
                    discovery_message(i, settings, report_currency(cabinet, settings)));
}
