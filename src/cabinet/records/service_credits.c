#include "cabinet/records/service_credits.h"

#include "lang/mark.h"

int64_t records_staff_day(const Records *records)
{
    const Settings *settings = config_settings(records->config);
    return records->clock.trusted
               ? business_day(calendar_local(records->clock), settings->books.day_ends)
               : 0;
}

int records_staff_credits_left(const Records *records)
{
    /* The stored count may be short, and the staff's page can restart the cabinet. */
    if (records->till.is_stale)
        return 0;
    int allowed = config_settings(records->config)->service.staff_credits;
    return int_max(allowed - records->guard.credits_given, 0);
}

void records_add_service_credit(Records *records, Giver giver)
{
    static const char *const givers[] = {
        /* Translators: in the audit trail, this and the next two say who gave a service credit. */
        TR_MESSAGE("by the button"), TR_MESSAGE("in the service menu"), TR_MESSAGE("by staff")};
    int64_t before = records->till.purse.credits;
    if (giver == GIVEN_BY_STAFF)
        till_add_staff_credit(&records->till);
    else
        till_add_service_credit(&records->till);
    if (records->till.purse.credits == before)
        return;
    audit_note(&records->audit, giver == GIVEN_BY_STAFF ? AUDIT_STAFF_CREDIT : AUDIT_SERVICE_CREDIT,
               "%s", givers[giver]);
    if (giver == GIVEN_BY_STAFF)
        guard_count_credit(&records->guard, &records->audit, records_staff_day(records));
}
