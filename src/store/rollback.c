#include "store/rollback.h"

#include "base/log.h"
#include "store/folder.h"
#include "store/owner.h"

static bool is_needed(const Folder *folder)
{
    Database present;
    bool readable = database_load(&present, folder->database.text, folder->schema);
    database_close(&present);
    return !readable && present.status == DATABASE_NEWER;
}

/* The newest automatic backup may be the update's too, and would be no use after damage. */
static void put_back(const Folder *folder)
{
    Path path = folder_backup_of_version(folder, folder->schema.version);
    Database copy;
    if (database_load(&copy, path.text, folder->schema) && folder_add_backup(folder, &copy) &&
        folder_install(folder, &copy, "newer"))
        log_info("the database is as it was before the update");
    else
        log_error("%s: %s", path.text, copy.error.text);
    database_close(&copy);
}

void rollback_database(const char *folder)
{
    Folder state = folder_at(folder, schema_current());
    owner_become(folder);
    if (folder_lock(&state, &(Error){""}) == FOLDER_LOCKED && is_needed(&state))
        put_back(&state);
    owner_leave();
    folder_unlock(&state);
}
