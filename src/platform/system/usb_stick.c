#include "platform/system/usb_stick.h"

#include <fnmatch.h>
#include <mntent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/strings.h"

static bool is_stick(const struct mntent *mount)
{
    /* A stick that was pulled out stays mounted for a while, but its device is gone. Even to ask
     * that, access() would be refused by the service's device policy. */
    struct stat device;
    return (fnmatch("/run/media/*", mount->mnt_dir, 0) == 0 ||
            fnmatch("/media/*", mount->mnt_dir, 0) == 0) &&
           fnmatch("/dev/sd*", mount->mnt_fsname, 0) == 0 &&
           stat(mount->mnt_fsname, &device) == 0 && access(mount->mnt_dir, W_OK) == 0;
}

void usb_stick_find(char *folder, size_t size)
{
    folder[0] = '\0';
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table)
        return;
    struct mntent mount;
    char strings[PATH_SIZE];
    while (getmntent_r(table, &mount, strings, sizeof strings))
        if (is_stick(&mount) && strlen(mount.mnt_dir) < size)
            string_copy(folder, size, mount.mnt_dir);
    endmntent(table);
}
