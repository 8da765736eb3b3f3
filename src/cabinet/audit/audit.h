/* The audit trail: what was done to the cabinet, and when.
 *
 * An entry lands in the transaction of whatever else changes in its tick. Nothing deletes one but
 * AUDIT_KEPT later entries of its own kind, and a restore adds to the trail. Entries are in the
 * order of their making, whatever the clock did. */
#pragma once

#include "base/strings.h"
#include "store/store.h"
#include "ui/machine.h"

enum { AUDIT_KEPT = 500 };

/* Stored, so a new one goes last. Some share a name, so that what is cheap to cause cannot push
 * out what matters. */
typedef enum {
    AUDIT_MENU,
    AUDIT_STAFF_MENU,
    AUDIT_WRONG_PIN,
    AUDIT_SETTING,
    AUDIT_GUARDED_SETTING, /* about money, or who may open the menu */
    AUDIT_SERVICE_CREDIT,
    AUDIT_STAFF_CREDIT,
    AUDIT_COIN_TEST,
    AUDIT_CLEARING,
    AUDIT_EXPIRY,
    AUDIT_CLOCK,
    AUDIT_COLLECTION,
    AUDIT_RESTORE,
    AUDIT_UPDATE,
    AUDIT_PRACTICE,
    AUDIT_SCHEDULE,
    AUDIT_DELETION,
    AUDIT_POWER,
    AUDIT_USB,
    AUDIT_OUTPUTS,
    AUDIT_XRP,
    AUDIT_KINDS,
} AuditKind;

/* Zero it, and set `store` once that is open. */
typedef struct {
    Store *store;
    MachineClock clock;
    AuditRow *rows; /* oldest first */
    int count, capacity;
} Audit;

/* Adds an entry. Its detail is a short TR_MESSAGE(), and must hold no secret. Returns its
 * serial number. */
int64_t audit_note(Audit *audit, AuditKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Rewrites the newest entry of all, if it has that serial number, for a deed that is still going
 * on. */
bool audit_amend(Audit *audit, int64_t serial, const char *detail);

/* "service_credit", for programs; and a key for tr(). */
const char *audit_event(const AuditRow *row);
const char *audit_title(const AuditRow *row);

/* Entries that were made before any clock was known take the first one. */
void audit_set_clock(Audit *audit, MachineClock clock);

/* A mark is a value that the trail or the staff's limits go by. No restore takes it back. */
void audit_put_mark(Audit *audit, const char *name, int64_t number, const char *text);
bool audit_is_mark(const StoreRow *row, const char *name);

void audit_load(Audit *audit, const StoreRow *row);
void audit_save_all(Audit *audit);
void audit_free(Audit *audit);
