/* The two messages that carry scores: a cabinet's list of them, and the replay of one. */
#pragma once

#include "base/bytes.h"
#include "link/group/message.h"
#include "link/group/rulebook.h"
#include "store/link/claims.h"

/* An empty list, to which entries are added. */
json_t *score_list_create(const char *venue);
void score_list_add(json_t *list, const Claim *claim, Label stamp);

/* Fills in the venue and the claims. Entries that are malformed, or of other games, rules or
 * levels, are left out. Returns false, with no claims, if it is not a list at all. */
bool score_list_read(Blob payload, const Rulebook *rulebook, PeerList *list);

json_t *replay_message_create(const char *score_id, Blob replay);

/* False unless it holds a replay for that score, and the replay fits. */
bool replay_message_read(Blob payload, const char *score_id, ByteWriter *replay);
