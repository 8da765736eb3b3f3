#include "cabinet/records/staged_restore.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/memory.h"
#include "cabinet/records/settings_memory.h"
#include "config/encoding.h"
#include "config/setup.h"
#include "config/types.h"
#include "config/value.h"
#include "config/venue_files.h"
#include "config/wifi.h"
#include "store/owner.h"

#define FACT_DONE "restore.done"

static Path staged_path(const char *state_folder)
{
    return path_join(state_folder, "restore.db");
}

static bool is_waiting(const char *state_folder)
{
    return access(staged_path(state_folder).text, F_OK) == 0;
}

void staged_restore_forget(const char *state_folder)
{
    Path path = staged_path(state_folder);
    if (unlink(path.text) == 0)
        durable_name(path.text);
}

/* A copy that a failing disk will not give up is going to be restored, so that is no failure. */
bool staged_restore_prepare(const char *state_folder, const char *backup, Error *error)
{
    if (archive_copy(backup, staged_path(state_folder).text, error))
        return true;
    staged_restore_forget(state_folder);
    return is_waiting(state_folder);
}

static void find_fact(void *user, const StoreRow *row)
{
    FactRow *wanted = user;
    if (row->table == STORE_FACTS && string_equal(row->fact.name, wanted->name))
        *wanted = row->fact;
}

bool staged_restore_find(const char *state_folder, StagedRestore *staged)
{
    FactRow copy = {.name = FACT_COPY}, done = {.name = FACT_DONE};
    staged->file = staged_path(state_folder);
    if (!is_waiting(state_folder))
        return false;
    archive_read_file(staged->file.text, find_fact, &copy, &(Error){""});
    archive_read(state_folder, false, find_fact, &done, &(Error){""});
    string_copy(staged->id, sizeof staged->id, copy.text);
    if (!staged->id[0] || !string_equal(staged->id, done.text))
        return true;
    staged_restore_forget(state_folder);
    return false;
}

void staged_restore_mark_done(const StagedRestore *staged, Store *store)
{
    store_put_text(store, FACT_DONE, staged->id);
}

typedef struct {
    const char *state_folder;
    Path folder;
    Path files[ARCHIVE_MOST_SETTINGS];
    const char *names[ARCHIVE_MOST_SETTINGS];
    int count;
    Config *source;
    SettingsMemory memory;
    bool failed;
    Error error;
    const Config *config;
    Error left_out; /* the names of what only a file can say */
} Unpacking;

/* The name is made here, since a backup's paths are not to be trusted. */
static bool unpack(Unpacking *unpacking, const StoreRow *row, const char *kind, Path *path)
{
    *path = path_join(unpacking->folder.text,
                      label_format("%02" PRId64 ".%s", row->file.serial, kind).text);
    unpacking->failed = unpacking->failed ||
                        !folder_make(unpacking->folder.text, &unpacking->error) ||
                        !file_write_as(path->text, row->blob.bytes, row->blob.size, OWNER_FILE_MODE,
                                       &unpacking->error);
    return !unpacking->failed;
}

static void unpack_settings(void *user, const StoreRow *row)
{
    Unpacking *unpacking = user;
    int at = unpacking->count;
    if (row->file.kind == FILE_SETTINGS && at < ARCHIVE_MOST_SETTINGS &&
        unpack(unpacking, row, "ini", &unpacking->files[at]))
        unpacking->names[unpacking->count++] = unpacking->files[at].text;
}

/* A picture that is no longer in its place gets a new one, and the setting that named it follows.
 */
static void unpack_picture(void *user, const StoreRow *row)
{
    Unpacking *unpacking = user;
    Path path = path_join(unpacking->state_folder, VENUE_COPIED_LOGO);
    if (access(row->file.path, R_OK) == 0 && !string_equal(row->file.path, path.text))
        return;
    if (row->file.kind == FILE_PICTURE && unpack(unpacking, row, "picture", &path))
        unpacking->failed =
            !config_change(unpacking->source, "attract.picture", path.text, &unpacking->error);
    if (row->file.kind == FILE_LOGO && !unpacking->failed)
        unpacking->failed =
            !file_write(path.text, row->blob.bytes, row->blob.size, &unpacking->error) ||
            !config_change(unpacking->source, "attract.logo", "auto", &unpacking->error);
}

static void leave_out(Unpacking *unpacking, const char *name)
{
    value_append(unpacking->left_out.text, sizeof unpacking->left_out.text, ", ", name);
    encoding_make_printable(unpacking->left_out.text);
}

static void note_missing_language(void *user, const StoreRow *row)
{
    Unpacking *unpacking = user;
    const Languages *languages = config_schema(unpacking->config)->languages;
    bool is_missing = row->file.kind == FILE_LANGUAGE;
    for (int i = 0; is_missing && i < languages->count; i++)
        is_missing =
            languages->list[i].edition == 0 ||
            !string_equal(basename(languages->list[i].file.text), basename(row->file.path));
    if (is_missing)
        leave_out(unpacking, basename(row->file.path));
}

/* A preset's settings come one by one, and no backup has the Wi-Fi password. */
static void note_differences(Unpacking *unpacking)
{
    const ConfigSchema *schema = config_schema(unpacking->config);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        const SettingType *type = setting.spec->type;
        if (!setup_is_restorable(&setting) && type != &TYPE_PRESET && type != &TYPE_WIFI_PASSWORD &&
            setting_hash(&setting, config_settings(unpacking->source)) !=
                setting_hash(&setting, config_settings(unpacking->config)))
            leave_out(unpacking, setting.name);
    }
}

static void recall_row(void *user, const StoreRow *row)
{
    Unpacking *unpacking = user;
    settings_memory_load(&unpacking->memory, unpacking->source, row);
}

bool staged_restore_pricing(const char *backup, const ConfigSchema *schema, PricingMemory *pricing,
                            Error *error)
{
    static const char *const no_settings[] = {"/dev/null"};
    Unpacking *unpacking = memory_zeroed(sizeof *unpacking);
    unpacking->source =
        config_load(schema, &(ConfigSources){.files = no_settings, .file_count = 1});
    bool good = archive_read_file(backup, recall_row, unpacking, error);
    *pricing = unpacking->memory.good;
    config_free(unpacking->source);
    free(unpacking);
    return good;
}

static bool adopt(Unpacking *unpacking, const char *backup, Config *config, Error *error)
{
    ConfigSources sources = {.files = unpacking->names, .file_count = unpacking->count};
    unpacking->source = config_load(config_schema(config), &sources);
    bool good = archive_read_file(backup, recall_row, unpacking, error);
    settings_memory_recall(&unpacking->memory, unpacking->source);
    good = good && archive_read_belongings(backup, unpack_picture, unpacking, error) &&
           config_adopt(config, unpacking->source, setup_is_restorable, error);
    note_differences(unpacking);
    config_free(unpacking->source);
    return good;
}

bool staged_restore_settings(const char *state_folder, Config *config, Error *error)
{
    Path backup = staged_path(state_folder);
    Unpacking *unpacking = memory_zeroed(sizeof *unpacking);
    unpacking->state_folder = state_folder;
    unpacking->folder = path_join(state_folder, "restored-from-stick");
    unpacking->config = config;
    bool good = archive_read_belongings(backup.text, unpack_settings, unpacking, error) &&
                (unpacking->failed || unpacking->count == 0 ||
                 adopt(unpacking, backup.text, config, error)) &&
                (!unpacking->failed || error_set(error, "%s", unpacking->error.text)) &&
                archive_read_belongings(backup.text, note_missing_language, unpacking, error) &&
                (!unpacking->left_out.text[0] || error_set(error, "%s", unpacking->left_out.text));
    free(unpacking);
    return good;
}
