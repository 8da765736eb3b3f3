/* A route of cabinets, as a table or as JSON. */
#include "base/strings.h"
#include "config/currency.h"
#include "link/group/fleet.h"

enum { LOGIN, NAME, STATE, VERSION, TAKINGS, PLAYS, LIFETIME, COLUMNS, FIRST_FIGURE = TAKINGS };
enum { UTF8_TAIL_MASK = 0xC0, UTF8_TAIL = 0x80 };

typedef struct {
    Label cells[COLUMNS];
} Line;

static const Line HEADINGS = {
    {{"CABINET"}, {"NAME"}, {"STATE"}, {"VERSION"}, {"TAKINGS"}, {"PLAYS"}, {"LIFETIME"}}};

static Label money(const FleetCabinet *cabinet, int64_t amount)
{
    Label text = {"-"};
    if (cabinet->currency[0])
        currency_format(cabinet->currency, amount, text.text, sizeof text.text);
    return text;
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
    }};
}

static int characters_in(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & UTF8_TAIL_MASK) != UTF8_TAIL;
    return count;
}

static void widen(int widths[COLUMNS], Line line)
{
    for (int i = 0; i < COLUMNS; i++)
        widths[i] = int_max(widths[i], characters_in(line.cells[i].text));
}

static void print_line(const int widths[COLUMNS], Line line, FILE *out)
{
    for (int i = 0; i < COLUMNS; i++) {
        int spare = widths[i] - characters_in(line.cells[i].text);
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

static json_t *cabinet_json(const FleetCabinet *cabinet)
{
    json_t *faults = json_array();
    for (int i = 0; i < cabinet->fault_count; i++)
        json_array_append_new(faults, message_string(cabinet->faults[i]));
    return json_pack("{ss ss sb sb ss ss? so so so}", "cabinet", cabinet->login, "name",
                     cabinet->name, "online", cabinet->online, "link", cabinet->link_online,
                     "version", cabinet->version, "currency",
                     cabinet->currency[0] ? cabinet->currency : NULL, "period",
                     takings_json(cabinet, cabinet->period), "lifetime",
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
