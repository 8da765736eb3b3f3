#include "base/durable.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/files.h"

/* A folder may let a user in but not list it, and some file systems cannot sync one. */
bool durable_sync(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno == EACCES;
    int cause = fsync(file) == 0 ? 0 : errno;
    close(file);
    errno = cause;
    return cause == 0 || cause == EINVAL;
}

bool durable_name(const char *path)
{
    return durable_sync(path_parent(path).text);
}
