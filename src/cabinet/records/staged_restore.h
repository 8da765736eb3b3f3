/* A restore that the running cabinet asks of its next start. The backup waits in the state
 * directory, so neither a pulled stick nor a power cut can leave half of it done.
 *
 * The cabinet cannot write its settings files. What the backup's files said takes effect as
 * service-menu changes, and its pictures are kept in the state directory. */
#pragma once

#include "config/config.h"
#include "store/store.h"

typedef struct {
    Path file;
    char id[STORE_ID_SIZE];
} StagedRestore;

/* Checks the backup and puts a copy in waiting. Any thread may call it. */
bool staged_restore_prepare(const char *state_folder, const char *backup, Error *error);

/* The pricing that a backup was made under. Any thread may call it. */
bool staged_restore_pricing(const char *backup, const ConfigSchema *schema, PricingMemory *pricing,
                            Error *error);

/* Whether a backup waits that is not marked as done. */
bool staged_restore_find(const char *state_folder, StagedRestore *staged);

/* If its file then outlasts it, the next start does not throw away what has been taken since. */
void staged_restore_mark_done(const StagedRestore *staged, Store *store);

/* Makes `config` say what that backup's settings did. False if some had to be left out, such as
 * those that other programs read from the files, or a PO file that this cabinet lacks. */
bool staged_restore_settings(const char *state_folder, Config *config, Error *error);

void staged_restore_forget(const char *state_folder);
