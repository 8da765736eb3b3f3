#include "link/group/publisher.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/strings.h"
#include "game/replay.h"
#include "link/common/cabinet_feed.h"
#include "link/common/waiting.h"
#include "link/group/reports.h"
#include "link/group/score_messages.h"
#include "store/archive.h"
#include "store/link/claims.h"

typedef struct {
    const ScoreRow *rows[WORLD_ROWS]; /* best first; they point into the feed */
    uint32_t seeds[WORLD_ROWS];
    int count;
} TopTen;

static bool beats(const ScoreRow *a, const ScoreRow *b)
{
    return a->score != b->score ? a->score > b->score : a->serial < b->serial;
}

static void insert(TopTen *top, const ScoreRow *row, uint32_t seed)
{
    int at = top->count;
    top->count = int_min(top->count + 1, WORLD_ROWS);
    for (; at > 0 && beats(row, top->rows[at - 1]); at--) {
        if (at < WORLD_ROWS) {
            top->rows[at] = top->rows[at - 1];
            top->seeds[at] = top->seeds[at - 1];
        }
    }
    if (at < WORLD_ROWS) {
        top->rows[at] = row;
        top->seeds[at] = seed;
    }
}

/* Changes whenever a list of these scores could. */
static uint64_t hash_scores(uint64_t hash, FeedRows scores)
{
    for (int i = 0; i < scores.count; i++) {
        const ScoreRow *row = &scores.rows[i].score;
        hash = hash_int(hash_string(hash_string(hash, row->id), row->initials), row->utc);
    }
    return hash;
}

static Claim top_ten_claim(const TopTen *top, int index, bool with_initials)
{
    const ScoreRow *row = top->rows[index];
    Claim claim = {.score = row->score,
                   .reached = row->reached,
                   .utc = row->utc,
                   .seed = top->seeds[index],
                   .place = index + 1};
    string_copy(claim.game, sizeof claim.game, row->game);
    string_copy(claim.id, sizeof claim.id, row->id);
    string_copy(claim.initials, sizeof claim.initials, with_initials ? row->initials : "");
    return claim;
}

enum { LOOK_EVERY_MS = MS_PER_SECOND / 2 };

static const char SHARED_LOGIN[] =
    "Another cabinet has this login. Give this one its own, or its scores are not shared.";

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

void publisher_join(Publisher *publisher, const ServiceParts *parts, const Rulebook *rulebook,
                    const Holder *holder, Connection *connection)
{
    *publisher = (Publisher){.settings = parts->settings,
                             .cabinet = parts->cabinet,
                             .rulebook = rulebook,
                             .holder = holder,
                             .connection = connection};
    connection_subscribe(connection, holder_topic(publisher->holder, LEAF_ONLINE));
    if (!holder->aside)
        connection_subscribe(connection, holder_topic(publisher->holder, "replays/+/+/+"));
}

static const char *game_id(const Publisher *publisher, int game)
{
    return publisher->rulebook->games[game].core->id;
}

static Topic replay_topic(const Publisher *publisher, int game, int index, int part)
{
    const LinkSettings *link = &publisher->settings->link;
    return topic_of_replay(link->group, link->username, game_id(publisher, game), index + 1, part);
}

/* Few replays have more than one part, so those that an earlier connection left are cleared when
 * they are heard, rather than all that there could be at every start. */
static void clear_if_stale(Publisher *publisher, const char *topic)
{
    for (int game = 0; game < publisher->rulebook->count; game++) {
        for (int i = 0; i < WORLD_ROWS; i++) {
            int part = int_max(1, publisher->sent.replay_parts[game][i]);
            for (; part * REPLAY_PART_SIZE < REPLAY_CAPACITY; part++) {
                Topic stale = replay_topic(publisher, game, i, part);
                if (string_equal(topic, stale.text))
                    connection_publish(publisher->connection, stale, "");
            }
        }
    }
}

/* The broker may give up on an old connection, and publish its will, after this one has begun. Or
 * the will is that of a machine with the same login, which may have written over anything. */
void publisher_receive(Publisher *publisher, const char *topic, Blob payload)
{
    if (string_equal(topic, holder_topic(publisher->holder, LEAF_ONLINE).text) &&
        payload.size == strlen(PUBLISHER_WILL) &&
        memcmp(payload.bytes, PUBLISHER_WILL, payload.size) == 0)
        publisher->sent = (Sent){0};
    Topic replays = holder_topic(publisher->holder, "replays/");
    if (payload.size > 0 && string_starts_with(topic, replays.text))
        clear_if_stale(publisher, topic);
}

/* Two passes over the stored replays: to choose each game's ten, and to send them. */
typedef struct {
    Publisher *publisher;
    FeedRows scores;
    TopTen tops[WORLD_MOST_GAMES];
} Round;

/* An empty replay clears its topics. */
static void send_replay(Publisher *publisher, int game, int index, const char *score, Blob replay)
{
    uint64_t hash = hash_string(HASH_START, score);
    int *sent_parts = &publisher->sent.replay_parts[game][index];
    int parts = replay_part_count(replay);
    if (hash == publisher->sent.replays[game][index])
        return;
    for (int part = 0; part == 0 || part < int_max(parts, *sent_parts); part++) {
        uint64_t never_sent = 0;
        send_if_new(publisher, &never_sent, replay_topic(publisher, game, index, part),
                    part < parts ? replay_message_create(score, replay, part) : NULL);
    }
    publisher->sent.replays[game][index] = hash;
    *sent_parts = parts;
}

/* Others would leave out any score but one that this proves, so no other takes up a place. */
static bool is_comparable(const Replay *replay, const Game *game)
{
    return string_equal(replay->game_id, game->core->id) &&
           replay->rules_version == game->core->rules->version &&
           replay->levels_hash == game->levels.hash && setup_is_fair(&replay->setup, game);
}

static void choose_replay(void *user, const StoreRow *row)
{
    Round *round = user;
    const Rulebook *rulebook = round->publisher->rulebook;
    Replay replay;
    Error error;
    if (row->table != STORE_REPLAYS ||
        !replay_read(&replay, bytes_reader(row->blob.bytes, row->blob.size), &error))
        return;
    for (int game = 0; game < rulebook->count; game++) {
        if (!is_comparable(&replay, &rulebook->games[game]))
            continue;
        for (int i = 0; i < round->scores.count; i++) {
            const ScoreRow *score = &round->scores.rows[i].score;
            if (string_equal(score->id, row->replay.score))
                insert(&round->tops[game], score, replay.setup.seed);
        }
    }
}

static void offer_replay(void *user, const StoreRow *row)
{
    Round *round = user;
    if (row->table != STORE_REPLAYS)
        return;
    for (int game = 0; game < round->publisher->rulebook->count; game++) {
        for (int i = 0; i < round->tops[game].count; i++) {
            if (string_equal(round->tops[game].rows[i]->id, row->replay.score))
                send_replay(round->publisher, game, i, row->replay.score, row->blob);
        }
    }
}

static void send_list(Round *round)
{
    Publisher *publisher = round->publisher;
    json_t *list = score_list_create(publisher->settings->cabinet.name);
    for (int game = 0; game < round->publisher->rulebook->count; game++) {
        for (int i = 0; i < WORLD_ROWS; i++) {
            if (i >= round->tops[game].count) {
                send_replay(publisher, game, i, "", (Blob){0});
                continue;
            }
            Claim claim = top_ten_claim(&round->tops[game], i, publisher->settings->scores.names);
            score_list_add(list, &claim, rulebook_stamp_of(&publisher->rulebook->games[game]));
        }
    }
    send_if_new(publisher, &publisher->sent.scores, holder_topic(publisher->holder, LEAF_SCORES),
                list);
}

/* The replays go first, so that whoever hears the list can fetch them. */
static void send_scores(Publisher *publisher)
{
    const Settings *settings = publisher->settings;
    const char *folder = publisher->cabinet->state_dir.text;
    Round round = {.publisher = publisher,
                   .scores = cabinet_feed_table(publisher->cabinet, STORE_SCORES)};
    uint64_t hash = hash_scores(
        hash_int(hash_string(HASH_START, settings->cabinet.name), settings->scores.names),
        round.scores);
    if (hash == publisher->sent.top_tens)
        return;
    Error error;
    if (!archive_read(folder, true, choose_replay, &round, &error) ||
        !archive_read(folder, true, offer_replay, &round, &error)) {
        log_warning("the replays cannot be read: %s", error.text);
        return;
    }
    send_list(&round);
    publisher->sent.top_tens = hash;
}

/* The copy under the cabinet's id outlasts another machine's taking over the login. */
static void send_report(Publisher *publisher, uint64_t *sent, uint64_t *sent_own, const char *leaf,
                        json_t *report)
{
    Label id = machine_id(publisher->cabinet);
    if (id.text[0]) {
        json_object_set_new(report, "cabinet", json_string(id.text));
        send_if_new(publisher, sent_own, holder_own_topic(publisher->holder, leaf),
                    json_incref(report));
    }
    if (publisher->holder->aside)
        json_decref(report);
    else
        send_if_new(publisher, sent, holder_topic(publisher->holder, leaf), report);
}

void publisher_tick(Publisher *publisher, int64_t now_ms, const char *own_fault)
{
    const CabinetFeed *cabinet = publisher->cabinet;
    const Settings *settings = publisher->settings;
    bool aside = publisher->holder->aside;
    Sent *sent = &publisher->sent;
    if (now_ms < publisher->next_look_ms && cabinet->generation == publisher->generation)
        return;
    publisher->next_look_ms = now_ms + LOOK_EVERY_MS;
    publisher->generation = cabinet->generation;
    send_report(publisher, &sent->status, &sent->own_status, LEAF_STATUS,
                report_status(cabinet, settings, aside && !*own_fault ? SHARED_LOGIN : own_fault));
    /* Records that cannot be read are not empty ones: what the broker has of them stands. */
    if (cabinet->count > 0)
        send_report(publisher, &sent->books, &sent->own_books, LEAF_BOOKS,
                    report_books(cabinet, settings));
    if (cabinet->count > 0 && !aside)
        send_scores(publisher);
    send_if_new(publisher, &sent->online, holder_topic(publisher->holder, LEAF_ONLINE),
                json_pack("{sb sb ss}", "online", cabinet->running, "link", true, "cabinet",
                          machine_id(cabinet).text));
    for (int i = 0; i < DISCOVERY_ENTITIES && !aside; i++)
        send_if_new(publisher, &sent->discovery[i], discovery_topic(i, &settings->link),
                    discovery_message(i, settings, report_currency(cabinet, settings)));
}
