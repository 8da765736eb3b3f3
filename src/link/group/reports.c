#include "link/group/reports.h"

#include <sys/statvfs.h>

#include "base/strings.h"
#include "config/currency.h"
#include "store/bounds.h"
#include "store/link/world.h"
#include "version.h"

enum { LEAST_FREE_BYTES = 2 * 1024 * 1024 };

/* This is the one fault that the cabinet cannot write down. */
static bool disk_is_full(const Path *folder)
{
    struct statvfs disk;
    return statvfs(folder->text, &disk) == 0 && disk.f_blocks > 0 &&
           (uint64_t)disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES;
}

static void add_fault(json_t *faults, const char *text)
{
    if (text[0])
        json_array_append_new(faults, message_string(text));
}

json_t *report_status(const CabinetFeed *cabinet, const Settings *settings, const char *own_fault)
{
    json_t *faults = json_array();
    add_fault(faults, cabinet->running || cabinet->fault.text[0]
                          ? ""
                          : "The cabinet's program is not running.");
    add_fault(faults, disk_is_full(&cabinet->state_dir) ? "The cabinet's disk is full." : "");
    add_fault(faults, cabinet->fault.text);
    add_fault(faults, own_fault);
    for (int i = 0; i < PUBLISHED_FAULTS; i++) {
        const FactRow *fault = cabinet_feed_fact(cabinet, label_format(FACT_FAULT_FORMAT, i).text);
        add_fault(faults, fault ? fault->text : "");
    }
    return json_pack("{so ss so}", "name", message_string(settings->cabinet.name), "version",
                     SPUDCADE_VERSION, "faults", faults);
}

const char *report_currency(const CabinetFeed *cabinet, const Settings *settings)
{
    FeedRows periods = cabinet_feed_table(cabinet, STORE_PERIODS);
    const char *booked = periods.count > 0 ? periods.rows[periods.count - 1].period.currency : "";
    return *booked ? booked : settings->credits.pricing.currency;
}

/* The sum of the counters whose names begin so. */
static json_int_t total(const CabinetFeed *cabinet, int64_t period, const char *start)
{
    json_int_t sum = 0;
    for (int i = 0; i < cabinet->count; i++) {
        const CounterRow *counter = &cabinet->rows[i].counter;
        if (cabinet->rows[i].table == STORE_COUNTERS && counter->period == period &&
            string_starts_with(counter->name, start))
            sum += stored_number(counter->value);
    }
    return sum;
}

static json_t *totals(const CabinetFeed *cabinet, int64_t period)
{
    return json_pack("{sI sI sI sI sI}", "money", total(cabinet, period, "money."), "plays",
                     total(cabinet, period, "plays."), "service_credits",
                     total(cabinet, period, "service"), "jams", total(cabinet, period, "jams."),
                     "unclean_stops", total(cabinet, period, "unclean_stops"));
}

static json_t *earlier_currencies(const CabinetFeed *cabinet)
{
    json_t *list = json_array();
    FeedRows periods = cabinet_feed_table(cabinet, STORE_PERIODS);
    for (int i = 0; i < periods.count && periods.rows[i].period.number < 0; i++) {
        const PeriodRow *earlier = &periods.rows[i].period;
        json_int_t money = total(cabinet, earlier->number, "money.");
        if (money != 0)
            json_array_append_new(
                list, json_pack("{so si sI}", "currency", message_string(earlier->currency),
                                "decimals", currency_decimals(earlier->currency), "money", money));
    }
    return list;
}

/* The cabinet says which business day it is, so the two cannot disagree. */
static json_t *today(const CabinetFeed *cabinet, const char *currency)
{
    const FactRow *date = cabinet_feed_fact(cabinet, FACT_TODAY);
    FeedRows days = cabinet_feed_table(cabinet, STORE_DAYS);
    json_int_t money = 0, plays = 0;
    for (int i = 0; i < days.count; i++) {
        const DayRow *row = &days.rows[i].day;
        if (string_starts_with(row->name, "money.") && currency_same(row->currency, currency))
            money += row->value;
        else if (string_starts_with(row->name, "plays."))
            plays += row->value;
    }
    return json_pack("{so sI sI}", "date", date ? message_string(date->text) : json_null(), "money",
                     money, "plays", plays);
}

json_t *report_books(const CabinetFeed *cabinet, const Settings *settings)
{
    const char *currency = report_currency(cabinet, settings);
    int64_t open_period = 1;
    for (int i = 0; i < cabinet->count; i++) {
        const StoreRow *row = &cabinet->rows[i];
        if (row->table == STORE_PERIODS && row->period.number > open_period)
            open_period = row->period.number;
    }
    json_t *period = totals(cabinet, open_period);
    json_object_set_new(period, "number", json_integer(open_period));
    return json_pack("{so si so so so so}", "currency", message_string(currency), "decimals",
                     currency_decimals(currency), "today", today(cabinet, currency), "period",
                     period, "lifetime", totals(cabinet, 0), "earlier_currencies",
                     earlier_currencies(cabinet));
}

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
    {"sensor", "takings_today", "Takings today", LEAF_BOOKS,
     "{{ value_json.today.money / 10 ** value_json.decimals }}", .device_class = "monetary",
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
