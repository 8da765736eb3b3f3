#include "link/group/fleet.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "config/currency.h"
#include "link/common/cabinet_feed.h"
#include "link/group/message.h"
#include "link/group/topics.h"

typedef struct {
    int64_t money, plays;
} Takings;

struct FleetCabinet {
    char login[LOGIN_SIZE + 1 + TOPIC_ID_LENGTH]; /* LOGIN/ID for a machine that does not hold it */
    char id[TOPIC_ID_LENGTH + 1];                 /* of the one that does; else "" */
    char name[VENUE_SIZE];
    char version[STORE_INITIALS_SIZE];
    bool online, link_online;
    int fault_count;
    char faults[2 * PUBLISHED_FAULTS][STORE_TEXT_SIZE];
    char currency[STORE_NAME_SIZE]; /* "" if it has sent no books */
    Takings period, lifetime, today;
    char date[sizeof "2027-01-31"]; /* of its `today`; "" if it has sent none */
};

/* Whole in any JSON reader, and small enough that a whole fleet's can be added up. */
#define LARGEST_FIGURE INT64_C(999999999999999)

static void read_online(FleetCabinet *cabinet, const json_t *message)
{
    cabinet->online = json_is_true(json_object_get(message, "online"));
    cabinet->link_online = json_is_true(json_object_get(message, "link"));
}

static void read_status(FleetCabinet *cabinet, const json_t *message)
{
    const json_t *faults = json_object_get(message, "faults");
    message_name(json_object_get(message, "name"), cabinet->name, sizeof cabinet->name);
    message_text(json_object_get(message, "version"), cabinet->version, sizeof cabinet->version);
    if (!strchr(cabinet->login, '/'))
        message_text(json_object_get(message, "cabinet"), cabinet->id, sizeof cabinet->id);
    cabinet->fault_count = int_min((int)json_array_size(faults), COUNT_OF(cabinet->faults));
    for (int i = 0; i < cabinet->fault_count; i++)
        message_text(json_array_get(faults, (size_t)i), cabinet->faults[i],
                     sizeof cabinet->faults[i]);
}

static bool read_takings(const json_t *totals, Takings *takings)
{
    return message_number(totals, "money", 0, LARGEST_FIGURE, &takings->money) &&
           message_number(totals, "plays", 0, LARGEST_FIGURE, &takings->plays);
}

static void read_books(FleetCabinet *cabinet, const json_t *message)
{
    bool good = read_takings(json_object_get(message, "period"), &cabinet->period) &&
                read_takings(json_object_get(message, "lifetime"), &cabinet->lifetime);
    message_text(good ? json_object_get(message, "currency") : NULL, cabinet->currency,
                 sizeof cabinet->currency);
    const json_t *today = json_object_get(message, "today");
    message_text(good && read_takings(today, &cabinet->today) ? json_object_get(today, "date")
                                                              : NULL,
                 cabinet->date, sizeof cabinet->date);
}

/* NULL if it is new and there is no room. */
static FleetCabinet *cabinet_of(Fleet *fleet, const char *login)
{
    int at = 0;
    while (at < fleet->count && strcmp(fleet->cabinets[at]->login, login) < 0)
        at++;
    if (at < fleet->count && string_equal(fleet->cabinets[at]->login, login))
        return fleet->cabinets[at];
    if (fleet->count == COUNT_OF(fleet->cabinets)) {
        fleet->overfull = true;
        return NULL;
    }
    for (int i = fleet->count++; i > at; i--)
        fleet->cabinets[i] = fleet->cabinets[i - 1];
    FleetCabinet *cabinet = fleet->cabinets[at] = memory_zeroed(sizeof *cabinet);
    string_copy(cabinet->login, sizeof cabinet->login, login);
    return cabinet;
}

/* Whose row the topic belongs in. A machine that holds a login, any login, has its row already. */
static bool find_speaker(const Fleet *fleet, const char *topic, const char *leaf, Label *speaker)
{
    char login[SETTINGS_WORD_SIZE];
    char id[TOPIC_ID_LENGTH + 1];
    if (topic_match(topic, fleet->group, leaf, speaker->text))
        return true;
    if (!topic_match_machine(topic, fleet->group, leaf, login, id))
        return false;
    for (int i = 0; i < fleet->count; i++) {
        if (string_equal(fleet->cabinets[i]->id, id))
            return false;
    }
    *speaker = label_format("%s/%s", login, id);
    return true;
}

void fleet_receive(void *fleet, const char *topic, Blob payload)
{
    static const struct {
        const char *leaf;
        void (*read)(FleetCabinet *cabinet, const json_t *message);
    } READERS[] = {
        {LEAF_ONLINE, read_online}, {LEAF_STATUS, read_status}, {LEAF_BOOKS, read_books}};
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        Label speaker;
        if (!find_speaker(fleet, topic, READERS[i].leaf, &speaker))
            continue;
        FleetCabinet *cabinet = cabinet_of(fleet, speaker.text);
        json_t *message = message_parse(payload);
        if (cabinet)
            READERS[i].read(cabinet, message);
        json_decref(message);
        return;
    }
}

void fleet_free(Fleet *fleet)
{
    while (fleet->count > 0)
        free(fleet->cabinets[--fleet->count]);
}

enum {
    LOGIN,
    NAME,
    STATE,
    VERSION,
    TAKINGS,
    PLAYS,
    LIFETIME,
    TODAY,
    COLUMNS,
    FIRST_FIGURE = TAKINGS
};

typedef struct {
    Label cells[COLUMNS];
} Line;

static const Line HEADINGS = {{{"CABINET"},
                               {"NAME"},
                               {"STATE"},
                               {"VERSION"},
                               {"TAKINGS"},
                               {"PLAYS"},
                               {"LIFETIME"},
                               {"TODAY"}}};

static Label money(const FleetCabinet *cabinet, int64_t amount)
{
    Label text = {"-"};
    if (cabinet->currency[0])
        currency_format(cabinet->currency, amount, text.text, sizeof text.text);
    return text;
}

/* One that is offline may have stopped on an earlier day. */
static Label today_text(const FleetCabinet *cabinet)
{
    Label amount = money(cabinet, cabinet->today.money);
    if (!cabinet->date[0])
        return (Label){"-"};
    return cabinet->online ? amount : label_format("%s on %s", amount.text, cabinet->date);
}

static Line line_of(const FleetCabinet *cabinet)
{
    return (Line){{
        [LOGIN] = label_format("%s", cabinet->login),
        [NAME] = label_format("%s", cabinet->name),
        [STATE] = label_format("%s", cabinet->online ? "online" : "offline"),
        [VERSION] = label_format("%s", cabinet->version),
        [TAKINGS] = money(cabinet, cabinet->period.money),
        [PLAYS] = cabinet->currency[0] ? label_number(cabinet->period.plays) : (Label){"-"},
        [LIFETIME] = money(cabinet, cabinet->lifetime.money),
        [TODAY] = today_text(cabinet),
    }};
}

static void widen(int widths[COLUMNS], Line line)
{
    for (int i = 0; i < COLUMNS; i++)
        widths[i] = int_max(widths[i], utf8_columns(line.cells[i].text));
}

static void print_line(const int widths[COLUMNS], Line line, FILE *out)
{
    for (int i = 0; i < COLUMNS; i++) {
        int spare = widths[i] - utf8_columns(line.cells[i].text);
        int before = i >= FIRST_FIGURE ? spare : 0;
        fprintf(out, "%*s%s%*s%s", before, "", line.cells[i].text, spare - before, "",
                i + 1 < COLUMNS ? "  " : "\n");
    }
}

void fleet_print_table(const Fleet *fleet, FILE *out)
{
    int widths[COLUMNS] = {0};
    int online = 0, faulty = 0;
    widen(widths, HEADINGS);
    for (int i = 0; i < fleet->count; i++)
        widen(widths, line_of(fleet->cabinets[i]));
    print_line(widths, HEADINGS, out);
    for (int i = 0; i < fleet->count; i++) {
        const FleetCabinet *cabinet = fleet->cabinets[i];
        print_line(widths, line_of(cabinet), out);
        for (int fault = 0; fault < cabinet->fault_count; fault++)
            fprintf(out, "  ! %s\n", cabinet->faults[fault]);
        online += cabinet->online;
        faulty += cabinet->fault_count > 0;
    }
    fprintf(out, "\n%d of %d online, %d with faults\n", online, fleet->count, faulty);
}

static json_t *takings_json(const FleetCabinet *cabinet, Takings takings)
{
    if (!cabinet->currency[0])
        return json_null();
    return json_pack("{sI sI}", "money", (json_int_t)takings.money, "plays",
                     (json_int_t)takings.plays);
}

static json_t *today_json(const FleetCabinet *cabinet)
{
    if (!cabinet->date[0] || !cabinet->currency[0])
        return json_null();
    json_t *today = takings_json(cabinet, cabinet->today);
    json_object_set_new(today, "date", message_string(cabinet->date));
    return today;
}

static json_t *cabinet_json(const FleetCabinet *cabinet)
{
    json_t *faults = json_array();
    for (int i = 0; i < cabinet->fault_count; i++)
        json_array_append_new(faults, message_string(cabinet->faults[i]));
    return json_pack("{ss ss sb sb ss ss? so so so so}", "cabinet", cabinet->login, "name",
                     cabinet->name, "online", cabinet->online, "link", cabinet->link_online,
                     "version", cabinet->version, "currency",
                     cabinet->currency[0] ? cabinet->currency : NULL, "today", today_json(cabinet),
                     "period", takings_json(cabinet, cabinet->period), "lifetime",
                     takings_json(cabinet, cabinet->lifetime), "faults", faults);
}

void fleet_print_json(const Fleet *fleet, FILE *out)
{
    json_t *list = json_array();
    for (int i = 0; i < fleet->count; i++)
        json_array_append_new(list, cabinet_json(fleet->cabinets[i]));
    json_dumpf(list, out, JSON_COMPACT);
    fputc('\n', out);
    json_decref(list);
}
