#include "store/owner.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/log.h"

void owner_become(const char *folder)
{
    struct stat owner;
    if (geteuid() == 0 && stat(folder, &owner) == 0) {
        setfsgid(owner.st_gid);
        setfsuid(owner.st_uid);
    }
}

/* The services' filters may forbid these calls, so only root makes them. */
void owner_leave(void)
{
    if (geteuid() == 0) {
        setfsuid(0);
        setfsgid(getegid());
    }
}

bool owner_make_folder(const char *path)
{
    if (mkdir(path, OWNER_FOLDER_MODE) == 0)
        chmod(path, OWNER_FOLDER_MODE); /* whatever the umask */
    else if (errno != EEXIST)
        return false;
    return durable_name(path);
}

void owner_shut_out_others(const char *folder, const char *pattern)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        struct stat file;
        if (fnmatch(pattern, entry->d_name, FNM_PERIOD) == 0 &&
            fstatat(dirfd(listing), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) == 0 &&
            !S_ISLNK(file.st_mode) && (file.st_mode & S_IRWXO) &&
            fchmodat(dirfd(listing), entry->d_name, file.st_mode & (S_IRWXU | S_IRWXG), 0) != 0 &&
            errno != EROFS)
            log_warning("everyone can read %s/%s: %s", folder, entry->d_name, strerror(errno));
    }
    closedir(listing);
}
