#include "cli/carried_files.h"

#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/records/upkeep.h"
#include "cli/settings.h"
#include "config/encoding.h"
#include "config/venue_files.h"
#include "store/archive.h"
#include "store/owner.h"

enum { PUBLIC_MODE = 0644, USUAL_UMASK = 022 };

static const char SYSTEM_STATE[] = "/var/lib/spudcade";

typedef struct {
    FileRow row;
    char *bytes;
    size_t size;
} Carried;

struct CarriedFiles {
    Carried items[ARCHIVE_MOST_SETTINGS + ARCHIVE_MOST_LANGUAGES + ARCHIVE_MOST_PICTURES];
    int count, settings_count;
};

/* A numbered folder in the state directory, made when it is first needed. */
typedef struct {
    const char *state_dir, *label;
    Path path;
} Shelter;

typedef struct {
    const Arguments *arguments;
    bool is_system;
    Shelter replaced, homeless;
} Unpacking;

static void take_row(void *user, const StoreRow *row)
{
    CarriedFiles *files = user;
    if (files->count == COUNT_OF(files->items))
        return;
    Carried *file = &files->items[files->count++];
    *file = (Carried){row->file, memory_zeroed(row->blob.size + 1), row->blob.size};
    if (file->size > 0)
        memcpy(file->bytes, row->blob.bytes, file->size);
    encoding_make_printable(file->row.path);
    files->settings_count += file->row.kind == FILE_SETTINGS;
}

void carried_files_free(CarriedFiles *files)
{
    for (int i = 0; i < files->count; i++)
        free(files->items[i].bytes);
    free(files);
}

CarriedFiles *carried_files_read(const char *backup, Error *error)
{
    CarriedFiles *files = memory_zeroed(sizeof *files);
    if (archive_read_belongings(backup, take_row, files, error))
        return files;
    carried_files_free(files);
    return NULL;
}

static bool matches(const char *pattern, const char *path)
{
    return fnmatch(pattern, path, FNM_PATHNAME | FNM_PERIOD) == 0;
}

static const char *boot_folder(void)
{
    return access("/boot/firmware", F_OK) == 0 ? "/boot/firmware" : "/boot";
}

static Path usual_place(const Carried *file, int index)
{
    const char *path = file->row.path;
    if (string_equal(path, "/etc/spudcade/spudcade.ini") ||
        matches("/etc/spudcade/conf.d/*.ini", path))
        return path_of(path);
    if (string_equal(path, "/boot/firmware/spudcade.ini") ||
        string_equal(path, "/boot/spudcade.ini"))
        return path_join(boot_folder(), "spudcade.ini");
    return path_of(label_format("/etc/spudcade/conf.d/restored-%02d.ini", index).text);
}

static Path named_place(const WordList *named, const CarriedFiles *files, int index)
{
    for (int i = 0; i < named->count; i++) {
        if (named->count == files->settings_count
                ? i == index
                : string_equal(named->items[i], files->items[index].row.path)) {
            char real[PATH_MAX];
            return path_of(realpath(named->items[i], real) ? real : named->items[i]);
        }
    }
    return (Path){""};
}

/* Only where no other program would take it for a setting or a script of its own. */
static bool picture_may_return(const Unpacking *unpacking, const char *path)
{
    static const char *const folders[] = {
        "/etc/spudcade/", "/boot/", "/srv/", "/opt/", "/usr/local/share/", "/usr/share/spudcade/"};
    const char *ending = strrchr(path, '.');
    if (!ending || strstr(path, "/../") ||
        (strcasecmp(ending, ".png") != 0 && strcasecmp(ending, ".jpg") != 0 &&
         strcasecmp(ending, ".jpeg") != 0))
        return false;
    bool may = unpacking->is_system && string_equal(path_parent(path).text, SYSTEM_STATE);
    for (int i = 0; unpacking->is_system && i < COUNT_OF(folders); i++)
        may |= string_starts_with(path, folders[i]);
    may |= string_equal(path, path_join(unpacking->replaced.state_dir, VENUE_COPIED_LOGO).text);
    const WordList *named = &unpacking->arguments->config_files;
    for (int i = 0; i < named->count; i++)
        may |= string_equal(path_parent(path).text, path_parent(named->items[i]).text);
    return may;
}

/* Beside the settings, where the cabinet looks for it. */
static Path language_place(const Unpacking *unpacking, const char *path)
{
    const WordList *named = &unpacking->arguments->config_files;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (!languages_is_file(name) || (!unpacking->is_system && named->count == 0))
        return (Path){""};
    if (unpacking->is_system)
        return path_join(string_starts_with(path, "/boot/") ? boot_folder() : "/etc/spudcade",
                         name);
    return path_join(path_parent(named->items[named->count - 1]).text, name);
}

/* "" if it has none. */
static Path place_of(const Unpacking *unpacking, const CarriedFiles *files, int index)
{
    const Carried *file = &files->items[index];
    if (file->row.kind == FILE_LANGUAGE)
        return language_place(unpacking, file->row.path);
    if (file->row.kind != FILE_SETTINGS)
        return path_of(picture_may_return(unpacking, file->row.path) ? file->row.path : "");
    return unpacking->is_system ? usual_place(file, index)
                                : named_place(&unpacking->arguments->config_files, files, index);
}

static bool make_shelter(Shelter *shelter, Error *error)
{
    for (int number = 1; !shelter->path.text[0]; number++) {
        Path path =
            path_join(shelter->state_dir, label_format("%s-%d", shelter->label, number).text);
        if (access(path.text, F_OK) == 0)
            continue;
        if (!owner_make_folder(path.text))
            return error_at(error, path.text, 0, "%s", strerror(errno));
        shelter->path = path;
    }
    return true;
}

/* Keeps a file under a name made of its whole path, with a number if that is taken, and says so. */
static bool give_shelter(Shelter *shelter, const char *path, const char *bytes, size_t size,
                         Error *error)
{
    Path name = path_of(path + strspn(path, "./"));
    for (char *slash = name.text; (slash = strchr(slash, '/'));)
        *slash = '-';
    owner_become(shelter->state_dir);
    bool good = make_shelter(shelter, error);
    Path first = path_join(shelter->path.text, name.text), kept = first;
    for (int number = 2; good && access(kept.text, F_OK) == 0; number++)
        kept = path_with_suffix(first.text, label_format(".%d", number).text);
    good = good && file_write_as(kept.text, bytes, size, OWNER_FILE_MODE, error);
    owner_leave();
    if (good)
        fprintf(stderr, "%s is kept as %s\n", path, kept.text);
    return good;
}

static bool keep_present(Unpacking *unpacking, const char *path, Error *error)
{
    struct stat status;
    if (lstat(path, &status) != 0 && errno == ENOENT)
        return true;
    size_t size = 0;
    char *bytes = file_read(path, ARCHIVE_LARGEST_FILE, &size, error);
    bool kept = bytes && give_shelter(&unpacking->replaced, path, bytes, size, error);
    free(bytes);
    return kept;
}

static bool is_at(const Carried *file, const char *path)
{
    Error absent;
    size_t size = 0;
    char *bytes = file_read(path, file->size, &size, &absent);
    bool same = bytes && size == file->size && memcmp(bytes, file->bytes, size) == 0;
    free(bytes);
    return same;
}

/* A file that was private is given to the service's group, as it may hold the PIN. */
static bool write_in_place(Unpacking *unpacking, const Carried *file, Path place, Error *error)
{
    struct stat state;
    bool is_private = file->row.is_private && stat(unpacking->replaced.state_dir, &state) == 0;
    if (!keep_present(unpacking, place.text, error) ||
        !folder_make(path_parent(place.text).text, error) ||
        !file_write_as(place.text, file->bytes, file->size,
                       is_private ? OWNER_FILE_MODE : PUBLIC_MODE, error))
        return false;
    bool shared = !is_private || lchown(place.text, (uid_t)-1, state.st_gid) == 0;
    fprintf(stderr, "wrote %s%s\n", place.text,
            shared ? "" : "; see that the cabinet's user can read it");
    return true;
}

static bool put_back(Unpacking *unpacking, const Carried *file, Path place)
{
    Error error;
    if (is_at(file, place.text[0] ? place.text : file->row.path) ||
        (place.text[0] && write_in_place(unpacking, file, place, &error)))
        return true;
    if (place.text[0])
        cli_fail("%s", error.text);
    else
        fprintf(stderr, "the backup's %s has no place here: %s\n", file->row.path,
                file->row.kind == FILE_SETTINGS ? "name its copy with --config"
                                                : "put its copy there");
    if (give_shelter(&unpacking->homeless, file->row.path, file->bytes, file->size, &error))
        return !place.text[0];
    cli_fail("%s", error.text);
    return false;
}

/* A file that the cabinet did not have then could overrule those that it had. */
static bool put_away_others(Unpacking *unpacking, const CarriedFiles *files)
{
    Config *config = cli_settings_load(unpacking->arguments);
    Belongings *present = memory_zeroed(sizeof *present);
    belongings_list(present, config);
    config_free(config);
    bool good = true;
    for (int i = 0; good && i < present->settings_count; i++) {
        const char *path = present->settings[i].text;
        bool is_restored = false;
        for (int k = 0; k < files->count; k++)
            is_restored |= string_equal(place_of(unpacking, files, k).text, path);
        Error error;
        good = is_restored || (keep_present(unpacking, path, &error) &&
                               ((unlink(path) == 0 && durable_name(path)) ||
                                error_at(&error, path, 0, "%s", strerror(errno))));
        if (!good)
            cli_fail("%s", error.text);
        else if (!is_restored)
            fprintf(stderr, "removed %s, which the backup does not have\n", path);
    }
    free(present);
    return good;
}

/* To look at a backup in some other directory must not change the machine's own cabinet. */
static bool is_system(const Arguments *arguments)
{
    struct stat chosen;
    struct stat usual;
    return arguments->config_files.count == 0 && stat(cli_state_dir(arguments), &chosen) == 0 &&
           stat(SYSTEM_STATE, &usual) == 0 && chosen.st_dev == usual.st_dev &&
           chosen.st_ino == usual.st_ino;
}

bool carried_files_put_back(const CarriedFiles *files, const Arguments *arguments)
{
    Unpacking unpacking = {arguments,
                           is_system(arguments),
                           {.state_dir = cli_state_dir(arguments), .label = "replaced-settings"},
                           {.state_dir = cli_state_dir(arguments), .label = "restored-settings"}};
    umask(USUAL_UMASK); /* the service must be able to enter any folder that is made */
    bool good = true;
    for (int i = 0; i < files->count; i++)
        good &= put_back(&unpacking, &files->items[i], place_of(&unpacking, files, i));
    if (files->settings_count == 0)
        fputs("it holds no settings files, so those here stay as they are\n", stderr);
    else if (good && unpacking.is_system)
        good = put_away_others(&unpacking, files);
    return good;
}
