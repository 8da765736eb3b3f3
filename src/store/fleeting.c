#include "store/fleeting.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "lang/mark.h"
#include "store/folder.h"

static const Fleeting IN_MEMORY = {TR_MESSAGE("a file system in memory"),
                                   TR_MESSAGE("move the state directory to a disk")};
static const Fleeting UNDER_OVERLAY = {
    TR_MESSAGE("an overlay in memory"),
    TR_MESSAGE("turn off the overlay file system in raspi-config, or mount a disk on the state "
               "directory")};

/* The upper layer's path is often out of sight, left behind in an initramfs. But a new file is made
 * in that layer, and only a file system on a disk can say where on it a file lies. */
static bool new_files_have_no_disk(const char *folder)
{
    Path probe = path_join(folder, "probe-XXXXXX");
    int file = mkostemp(probe.text, O_CLOEXEC);
    if (file < 0)
        return false;
    unlink(probe.text);
    struct fiemap map = {.fm_length = FIEMAP_MAX_OFFSET};
    bool no_disk = ioctl(file, FS_IOC_FIEMAP, &map) != 0 && errno == EOPNOTSUPP;
    close(file);
    return no_disk;
}

const Fleeting *fleeting_find(const char *state_dir)
{
    Folder state = folder_at(state_dir, schema_current());
    Path home = folder_of_database(&state);
    const char *folder = home.text;
    struct statfs system;
    if (statfs(folder, &system) != 0)
        return NULL;
    uint32_t type = (uint32_t)system.f_type;
    if (type == TMPFS_MAGIC || type == RAMFS_MAGIC)
        return &IN_MEMORY;
    return type == OVERLAYFS_SUPER_MAGIC && new_files_have_no_disk(folder) ? &UNDER_OVERLAY : NULL;
}

bool fleeting_is_scratch(const char *folder)
{
    const char *const places[] = {getenv("TMPDIR"), "/tmp", "/dev/shm"};
    struct stat own;
    struct stat place;
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (places[i] && stat(folder, &own) == 0 && stat(places[i], &place) == 0 &&
            own.st_dev == place.st_dev)
            return true;
    }
    return false;
}
