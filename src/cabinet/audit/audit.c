#include "cabinet/audit/audit.h"

#include <string.h>

#include "base/memory.h"
#include "config/encoding.h"
#include "lang/mark.h"

enum { FIRST_CAPACITY = 64 };

static const struct {
    const char *event, *title;
} KINDS[AUDIT_KINDS] = {
    [AUDIT_MENU] = {"menu", TR_IN("a kind of audit entry", "Service menu")},
    [AUDIT_STAFF_MENU] = {"menu", TR_IN("a kind of audit entry", "Service menu")},
    [AUDIT_WRONG_PIN] = {"wrong_pin", TR_IN("a kind of audit entry", "Wrong PIN")},
    [AUDIT_SETTING] = {"setting", TR_IN("a kind of audit entry", "Setting")},
    [AUDIT_GUARDED_SETTING] = {"setting", TR_IN("a kind of audit entry", "Setting")},
    [AUDIT_SERVICE_CREDIT] = {"service_credit", TR_IN("a kind of audit entry", "Service credit")},
    [AUDIT_STAFF_CREDIT] = {"service_credit", TR_IN("a kind of audit entry", "Service credit")},
    [AUDIT_COIN_TEST] = {"coin_test", TR_IN("a kind of audit entry", "Coin test")},
    [AUDIT_CLEARING] = {"clearing", TR_IN("a kind of audit entry", "Credits cleared")},
    [AUDIT_EXPIRY] = {"clearing", TR_IN("a kind of audit entry", "Credits cleared")},
    [AUDIT_CLOCK] = {"clock", TR_IN("a kind of audit entry", "Clock")},
    [AUDIT_COLLECTION] = {"collection", TR_IN("a kind of audit entry", "Collection")},
    [AUDIT_RESTORE] = {"restore", TR_IN("a kind of audit entry", "Restore")},
    [AUDIT_UPDATE] = {"update", TR_IN("a kind of audit entry", "Update")},
    [AUDIT_PRACTICE] = {"practice", TR_IN("a kind of audit entry", "Practice")},
    [AUDIT_SCHEDULE] = {"schedule", TR_IN("a kind of audit entry", "Schedule")},
    [AUDIT_DELETION] = {"deletion", TR_IN("a kind of audit entry", "Deletion")},
    [AUDIT_POWER] = {"power", TR_IN("a kind of audit entry", "Power")},
    [AUDIT_USB] = {"usb", TR_IN("a kind of audit entry", "USB stick")},
    [AUDIT_OUTPUTS] = {"outputs", TR_IN("a kind of audit entry", "Outputs")},
    [AUDIT_XRP] = {"xrp", TR_IN("a kind of audit entry", "XRP")},
};

const char *audit_event(const AuditRow *row)
{
    return KINDS[row->kind].event;
}

const char *audit_title(const AuditRow *row)
{
    return KINDS[row->kind].title;
}

static AuditRow *append(Audit *audit, const AuditRow *row)
{
    if (audit->count == audit->capacity) {
        audit->capacity = int_max(2 * audit->capacity, FIRST_CAPACITY);
        audit->rows = memory_resize(audit->rows, (size_t)audit->capacity * sizeof *row);
    }
    AuditRow *added = &audit->rows[audit->count++];
    *added = *row;
    encoding_make_printable(added->detail);
    return added;
}

static void save(Audit *audit, const AuditRow *row)
{
    store_put(audit->store, &(StoreRow){STORE_AUDIT, .audit = *row});
}

static void drop_oldest(Audit *audit, AuditKind kind)
{
    int excess = -AUDIT_KEPT;
    for (int i = 0; i < audit->count; i++)
        excess += audit->rows[i].kind == kind;
    if (excess <= 0)
        return;
    int kept = 0;
    for (int i = 0; i < audit->count; i++) {
        if (audit->rows[i].kind == kind && excess-- > 0)
            store_drop(audit->store, &(StoreRow){STORE_AUDIT, .audit = audit->rows[i]});
        else
            audit->rows[kept++] = audit->rows[i];
    }
    audit->count = kept;
}

static void stamp(AuditRow *row, MachineClock clock)
{
    row->utc = clock.utc;
    row->utc_offset = clock.utc_offset;
    row->trusted = clock.trusted;
}

static int64_t newest_serial(const Audit *audit)
{
    return audit->count > 0 ? audit->rows[audit->count - 1].serial : 0;
}

int64_t audit_note(Audit *audit, AuditKind kind, const char *format, ...)
{
    AuditRow row = {.serial = newest_serial(audit) + 1, .kind = kind};
    va_list arguments;
    va_start(arguments, format);
    string_vformat(row.detail, sizeof row.detail, format, arguments);
    va_end(arguments);
    stamp(&row, audit->clock);
    save(audit, append(audit, &row));
    drop_oldest(audit, kind);
    return row.serial;
}

bool audit_amend(Audit *audit, int64_t serial, const char *detail)
{
    if (serial == 0 || serial != newest_serial(audit))
        return false;
    AuditRow *row = &audit->rows[audit->count - 1];
    string_copy(row->detail, sizeof row->detail, detail);
    encoding_make_printable(row->detail);
    save(audit, row);
    return true;
}

void audit_set_clock(Audit *audit, MachineClock clock)
{
    for (int i = audit->count - 1; clock.utc != 0 && i >= 0 && audit->rows[i].utc == 0; i--) {
        stamp(&audit->rows[i], clock);
        save(audit, &audit->rows[i]);
    }
    audit->clock = clock;
}

void audit_put_mark(Audit *audit, const char *name, int64_t number, const char *text)
{
    StoreRow row = {STORE_MARKS, .fact.number = number};
    string_copy(row.fact.name, sizeof row.fact.name, name);
    string_copy(row.fact.text, sizeof row.fact.text, text);
    store_put(audit->store, &row);
}

bool audit_is_mark(const StoreRow *row, const char *name)
{
    return row->table == STORE_MARKS && string_equal(row->fact.name, name);
}

void audit_load(Audit *audit, const StoreRow *row)
{
    if (row->table == STORE_AUDIT && row->audit.kind >= 0 && row->audit.kind < AUDIT_KINDS &&
        row->audit.serial < INT32_MAX)
        append(audit, &row->audit);
}

void audit_save_all(Audit *audit)
{
    store_clear(audit->store, STORE_AUDIT);
    for (int i = 0; i < audit->count; i++)
        save(audit, &audit->rows[i]);
}

void audit_free(Audit *audit)
{
    free(audit->rows);
}
