#include "cli/settings.h"

#include "base/memory.h"
#include "cabinet/records/settings_memory.h"
#include "games/catalog.h"
#include "platform/input/bindings.h"
#include "store/archive.h"

Config *cli_settings_load(const Arguments *arguments)
{
    return catalog_load_settings(catalog_cores(), arguments, bindings_check);
}

typedef struct {
    const Config *config;
    SettingsMemory memory;
    StoreRowHandler handler;
    void *user;
} Recollection;

static void recall_row(void *user, const StoreRow *row)
{
    Recollection *recollection = user;
    settings_memory_load(&recollection->memory, recollection->config, row);
    if (recollection->handler)
        recollection->handler(recollection->user, row);
}

bool cli_settings_recall(Config *config, const char *state_dir, Error *error)
{
    return cli_settings_recall_with(config, state_dir, NULL, NULL, error);
}

bool cli_settings_recall_with(Config *config, const char *state_dir, StoreRowHandler handler,
                              void *user, Error *error)
{
    Recollection *recollection = memory_zeroed(sizeof *recollection);
    recollection->config = config;
    recollection->handler = handler;
    recollection->user = user;
    bool read = archive_read(state_dir, false, recall_row, recollection, error);
    if (read)
        settings_memory_recall(&recollection->memory, config);
    free(recollection);
    return read;
}
