#include "link/group/score_messages.h"

#include <nettle/base64.h>
#include <string.h>

#include "base/memory.h"

_Static_assert(BASE64_ENCODE_RAW_LENGTH(REPLAY_PART_SIZE) + 1024 < MESSAGE_LIMIT,
               "a part must fit in a message");
_Static_assert((int)CATALOG_MAX_GAMES <= (int)WORLD_MOST_GAMES, "every game needs its claims");

json_t *score_list_create(const char *venue)
{
    return json_pack("{so so}", "venue", message_string(venue), "games", json_object());
}

void score_list_add(json_t *list, const Claim *claim, Label stamp)
{
    json_t *games = json_object_get(list, "games");
    if (!json_object_get(games, claim->game))
        json_object_set_new(games, claim->game, json_array());
    json_array_append_new(
        json_object_get(games, claim->game),
        json_pack("{si so so sI sI sI sI ss}", "place", claim->place, "id",
                  message_string(claim->id), "initials", message_string(claim->initials), "score",
                  (json_int_t)claim->score, "reached", (json_int_t)claim->reached, "utc",
                  (json_int_t)claim->utc, "seed", (json_int_t)claim->seed, "rules", stamp.text));
}

static bool read_claim(const json_t *entry, const Game *game, Claim *claim)
{
    Label stamp;
    int64_t place = 0;
    *claim = (Claim){0};
    string_copy(claim->game, sizeof claim->game, game->core->id);
    message_text(json_object_get(entry, "id"), claim->id, sizeof claim->id);
    message_text(json_object_get(entry, "initials"), claim->initials, sizeof claim->initials);
    message_text(json_object_get(entry, "rules"), stamp.text, sizeof stamp.text);
    bool good = claim->id[0] && string_equal(stamp.text, rulebook_stamp_of(game).text) &&
                message_number(entry, "place", 1, WORLD_ROWS, &place) &&
                message_number(entry, "score", 1, INT32_MAX, &claim->score) &&
                message_number(entry, "reached", 0, INT32_MAX, &claim->reached) &&
                message_number(entry, "seed", 0, UINT32_MAX, &claim->seed) &&
                message_number(entry, "utc", INT64_MIN, INT64_MAX, &claim->utc);
    claim->place = (int)place;
    return good;
}

bool score_list_read(Blob payload, const Rulebook *rulebook, PeerList *list)
{
    json_t *message = message_parse(payload);
    const json_t *games = json_object_get(message, "games");
    bool is_list = json_is_object(games);
    message_name(json_object_get(message, "venue"), list->venue, sizeof list->venue);
    list->count = 0;
    for (int i = 0; i < rulebook->count; i++) {
        const Game *game = &rulebook->games[i];
        const json_t *entries = json_object_get(games, game->core->id);
        for (size_t at = 0; at < json_array_size(entries) && at < WORLD_ROWS; at++) {
            if (read_claim(json_array_get(entries, at), game, &list->claims[list->count]))
                list->count++;
        }
    }
    json_decref(message);
    return is_list;
}

int replay_part_count(Blob replay)
{
    return (int)((replay.size + REPLAY_PART_SIZE - 1) / REPLAY_PART_SIZE);
}

json_t *replay_message_create(const char *score_id, Blob replay, int part)
{
    size_t start = (size_t)part * REPLAY_PART_SIZE;
    bool more = replay.size - start > REPLAY_PART_SIZE;
    size_t size = more ? REPLAY_PART_SIZE : replay.size - start;
    char *text = memory_zeroed(BASE64_ENCODE_RAW_LENGTH(size) + 1);
    base64_encode_raw(text, size, (const uint8_t *)replay.bytes + start);
    json_t *message =
        json_pack("{so ss sb}", "id", message_string(score_id), "replay", text, "more", more);
    free(text);
    return message;
}

static bool decode(const char *text, ByteWriter *out)
{
    struct base64_decode_ctx decoder;
    size_t size = 0;
    uint8_t *bytes = memory_zeroed(BASE64_DECODE_LENGTH(strlen(text)) + 1);
    base64_decode_init(&decoder);
    bool good = base64_decode_update(&decoder, &size, bytes, strlen(text), text) &&
                base64_decode_final(&decoder);
    if (good)
        bytes_put(out, bytes, size);
    free(bytes);
    return good && !out->failed;
}

ReplayPart replay_message_read(Blob payload, const char *score_id, ByteWriter *replay)
{
    json_t *message = message_parse(payload);
    const char *id = json_string_value(json_object_get(message, "id"));
    const char *text = json_string_value(json_object_get(message, "replay"));
    bool more = json_is_true(json_object_get(message, "more"));
    size_t before = replay->size;
    bool good = id && text && string_equal(id, score_id) && decode(text, replay);
    json_decref(message);
    /* Short parts could keep the link fetching for ever. */
    if (!good || (more && replay->size - before != REPLAY_PART_SIZE))
        return PART_UNUSABLE;
    return more ? PART_MORE_FOLLOW : PART_LAST;
}
