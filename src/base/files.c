#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/memory.h"
#include "base/strings.h"

enum { FILE_MODE = 0644, FOLDER_MODE = 0755 };

Path path_of(const char *text)
{
    return path_with_suffix(text, "");
}

Path path_parent(const char *path)
{
    Path copy = path_of(path);
    return path_of(dirname(copy.text));
}

Path path_join(const char *folder, const char *name)
{
    Path path = {""};
    string_format(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

Path path_with_suffix(const char *path, const char *suffix)
{
    Path longer = {""};
    string_format(longer.text, sizeof longer.text, "%s%s", path, suffix);
    return longer;
}

Path path_pattern(const char *folder, const char *pattern)
{
    Path whole = {""};
    size_t length = 0;
    for (; *folder && length + 2 < sizeof whole.text; folder++) {
        if (strchr("\\*?[", *folder))
            whole.text[length++] = '\\';
        whole.text[length++] = *folder;
    }
    if (*folder || !string_format(whole.text + length, sizeof whole.text - length, "/%s", pattern))
        whole.text[0] = '\0';
    return whole;
}

Path path_data_dir(void)
{
    const char *chosen = getenv("SPUDCADE_DATA_DIR");
    if (chosen)
        return path_of(chosen);
    Path path = {""};
    ssize_t length = readlink("/proc/self/exe", path.text, sizeof path.text - 1);
    const char *folder = length > 0 ? dirname(path.text) : ".";
    Path built = path_join(folder, "share");
    return access(built.text, F_OK) == 0 ? built : path_join(folder, "../share/spudcade");
}

static char *read_opened(int descriptor, const char *path, size_t limit, size_t *size, Error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        error_at(error, path, 0, "%s", strerror(errno));
        return NULL;
    }
    if ((uint64_t)status.st_size > limit) {
        error_at(error, path, 0, "larger than the limit of %zu bytes", limit);
        return NULL;
    }
    size_t room = (size_t)status.st_size;
    char *bytes = memory_zeroed(room + 1);
    ssize_t got = 1;
    for (*size = 0; *size < room && got > 0; *size += (size_t)got) {
        got = TEMP_FAILURE_RETRY(read(descriptor, bytes + *size, room - *size));
        if (got < 0) {
            error_at(error, path, 0, "%s", strerror(errno));
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    /* Some devices act on being opened: a watchdog would reset the machine. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_at(error, path, 0, "not a regular file");
        return NULL;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        error_at(error, path, 0, "%s", strerror(errno));
        return NULL;
    }
    char *bytes = read_opened(descriptor, path, limit, size, error);
    close(descriptor);
    return bytes;
}

/* The file is always a new one, so that it has no earlier mode, owner or reader. */
static bool write_durably(const char *path, const char *bytes, size_t size, int mode)
{
    unlink(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode ? mode : FILE_MODE);
    if (descriptor < 0)
        return false;
    if (mode)
        fchmod(descriptor, (mode_t)mode); /* FAT has no modes, and refuses */
    while (size > 0) {
        ssize_t written = TEMP_FAILURE_RETRY(write(descriptor, bytes, size));
        if (written <= 0)
            break;
        bytes += written;
        size -= (size_t)written;
    }
    bool durable = size == 0 && fsync(descriptor) == 0;
    return close(descriptor) == 0 && durable;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    return file_write_as(path, bytes, size, 0, error);
}

bool file_write_as(const char *path, const void *bytes, size_t size, int mode, Error *error)
{
    Path partial;
    if (!string_format(partial.text, sizeof partial.text, "%s.part", path))
        return error_at(error, path, 0, "%s", strerror(ENAMETOOLONG));
    if (!write_durably(partial.text, bytes, size, mode) || rename(partial.text, path) != 0) {
        error_at(error, path, 0, "%s", strerror(errno));
        unlink(partial.text);
        return false;
    }
    /* FAT keeps a file's size and place in its folder, and writes them there only when the file is
     * synced under its new name. */
    return (durable_sync(path) && durable_name(path)) ||
           error_at(error, path, 0, "%s", strerror(errno));
}

bool folder_make(const char *path, Error *error)
{
    Path walk = path_join(path, "");
    for (char *slash = strchr(walk.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(walk.text, FOLDER_MODE) != 0 && errno != EEXIST)
            return error_at(error, walk.text, 0, "%s", strerror(errno));
        *slash = '/';
    }
    return true;
}
