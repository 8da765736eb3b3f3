/* The messages by which Home Assistant finds a cabinet, as one device with several entities. */
#pragma once

#include "link/group/message.h"
#include "link/group/topics.h"

enum { DISCOVERY_ENTITIES = 6 };

Topic discovery_topic(int entity, const LinkSettings *link);

/* For the caller to release. */
json_t *discovery_message(int entity, const Settings *settings, const char *currency);
