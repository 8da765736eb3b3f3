#include "platform/system/bundles.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "lang/mark.h"
#include "platform/system/sysfs.h"

/* The first whose words are in RAUC's message applies. */
static const struct {
    const char *words, *reason;
} REFUSALS[] = {
    {"Compatible mismatch", TR_MESSAGE("This update is for another kind of machine.")},
    {"Version mismatch", TR_MESSAGE("This update is older than the system that is running.")},
    {"Pre-install handler",
     TR_MESSAGE("The last update is still being checked. Try again in a minute.")},
    {"Verify error: ", TR_MESSAGE("This update was signed with another key than this cabinet's.")},
    {"signature verification", TR_MESSAGE("This update is damaged. Copy it to the stick again.")},
    {"signature",
     TR_MESSAGE("This file is not signed, or was cut short. Copy the update to the stick again.")},
    {"bundle format", TR_MESSAGE("This file is not a signed update.")},
    {"bundle size", TR_MESSAGE("This file is not a signed update.")},
    {"mounting bundle", TR_MESSAGE("This update is damaged. Copy it to the stick again.")},
    {"Input/output error",
     TR_MESSAGE("This update is damaged, or the stick came out. Copy it to the stick "
                "again. If that does not help, the card may be worn out.")},
};

/* A Mac leaves a hidden twin beside each file. */
static int is_bundle(const struct dirent *entry)
{
    return fnmatch("*.raucb", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

Path bundles_choose(const char *stick, const char *facts, MachineUpdate *update)
{
    Label board = label_format("%s-*", sysfs_read("%s/compatible", facts).text);
    Path chosen = {""};
    bool suits = false;
    *update = (MachineUpdate){.state = UPDATE_FAILED};
    string_copy(
        update->reason, sizeof update->reason,
        TR_MESSAGE("There is no update on this stick. Put the .raucb file outside any folder."));
    struct dirent **entries = NULL;
    int count = scandir(stick, &entries, is_bundle, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        bool named_for_board = fnmatch(board.text, name, FNM_CASEFOLD) == 0;
        if (named_for_board || !suits) {
            suits = named_for_board;
            chosen = path_join(stick, name);
            *update = (MachineUpdate){.state = UPDATE_INSTALLING};
            string_copy(update->bundle, sizeof update->bundle, name);
        }
        free(entries[i]);
    }
    free(entries);
    return chosen;
}

void bundles_conclude(MachineUpdate *update, const char *refusal)
{
    update->state = refusal[0] ? UPDATE_FAILED : UPDATE_INSTALLED;
    if (!refusal[0]) {
        log_info("%s is installed", update->bundle);
        return;
    }
    log_warning("%s was not installed: %s", update->bundle, refusal);
    string_format(update->reason, sizeof update->reason, TR_MESSAGE("The update failed: %s"),
                  refusal);
    for (int i = COUNT_OF(REFUSALS) - 1; i >= 0; i--) {
        if (strcasestr(refusal, REFUSALS[i].words))
            string_copy(update->reason, sizeof update->reason, REFUSALS[i].reason);
    }
}
