/* Follows what the system image does with updates, for the audit trail. */
#include "cabinet/service/service.h"
#include "lang/mark.h"

/* The image says so at every start, until it is dismissed. */
static void note_rollback(Audit *audit, const char *sentence)
{
    int newest = audit->count - 1;
    while (newest >= 0 && audit->rows[newest].kind != AUDIT_UPDATE)
        newest--;
    if (newest < 0 || !string_equal(audit->rows[newest].detail, sentence))
        audit_note(audit, AUDIT_UPDATE, "%s", sentence);
}

void image_watch(Service *service, const MachineReport *machine)
{
    Audit *audit = &service->records->audit;
    const MachineUpdate *update = &machine->update;
    if (machine->image.rollback[0] && !service->saw_rollback)
        note_rollback(audit, machine->image.rollback);
    if (service->saw_installing && update->state == UPDATE_INSTALLED)
        audit_note(audit, AUDIT_UPDATE, TR_MESSAGE("installed %.95s"), update->bundle);
    else if (service->saw_installing && update->state == UPDATE_FAILED && update->bundle[0])
        audit_note(audit, AUDIT_UPDATE, TR_MESSAGE("refused %.95s: %s"), update->bundle,
                   update->reason);
    service->saw_rollback = machine->image.rollback[0] != '\0';
    service->saw_installing = update->state == UPDATE_INSTALLING;
}
