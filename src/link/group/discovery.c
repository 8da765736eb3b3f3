#include "link/group/discovery.h"

#include "base/strings.h"
#include "version.h"

typedef struct {
    const char *component, *id, *name;
    const char *leaf, *value;
    const char *device_class, *state_class; /* or NULL */
    bool is_money;
} Entity;

static const Entity ENTITIES[DISCOVERY_ENTITIES] = {
    {"binary_sensor", "online", "Online", LEAF_ONLINE, "{{ 'ON' if value_json.online else 'OFF' }}",
     .device_class = "connectivity"},
    {"binary_sensor", "problem", "Problem", LEAF_STATUS,
     "{{ 'ON' if value_json.faults else 'OFF' }}", .device_class = "problem"},
    {"sensor", "fault", "First fault", LEAF_STATUS,
     .value = "{{ value_json.faults[0] if value_json.faults else 'No fault' }}"},
    {"sensor", "takings", "Takings since collection", LEAF_BOOKS,
     "{{ value_json.period.money / 10 ** value_json.decimals }}", .device_class = "monetary",
     .is_money = true},
    {"sensor", "lifetime_takings", "Lifetime takings", LEAF_BOOKS,
     "{{ value_json.lifetime.money / 10 ** value_json.decimals }}", "monetary", "total",
     .is_money = true},
    {"sensor", "plays", "Plays", LEAF_BOOKS, "{{ value_json.lifetime.plays }}",
     .state_class = "total_increasing"},
};

Topic discovery_topic(int entity, const LinkSettings *link)
{
    Topic topic = {""};
    string_format(topic.text, sizeof topic.text, "homeassistant/%s/%s/spudcade_%s/config",
                  ENTITIES[entity].component, link->username, ENTITIES[entity].id);
    return topic;
}

json_t *discovery_message(int entity, const Settings *settings, const char *currency)
{
    const Entity *about = &ENTITIES[entity];
    const LinkSettings *link = &settings->link;
    Label device_id = label_format("spudcade_%s", link->username);
    json_t *device = json_pack("{s[s] so ss ss}", "identifiers", device_id.text, "name",
                               message_string(settings->cabinet.name), "model", "Spudcade",
                               "sw_version", SPUDCADE_VERSION);
    /* A star leaves out a member that is NULL. */
    return json_pack("{ss ss ss ss ss* ss* so* so}", "name", about->name, "unique_id",
                     label_format("%s_%s", device_id.text, about->id).text, "state_topic",
                     topic_of(link->group, link->username, about->leaf).text, "value_template",
                     about->value, "device_class", about->device_class, "state_class",
                     about->state_class, "unit_of_measurement",
                     about->is_money ? message_string(currency) : NULL, "device", device);
}
