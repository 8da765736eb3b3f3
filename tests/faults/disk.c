/* The real work is done with calls that disk_calls.h leaves alone, such as openat and pwritev. */
#include "faults/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/strings.h"
#include "scratch.h"

enum { MOST_NODES = 512, MOST_CHANGES = 8192, NAME_SIZE = 96, SECTOR = 512, MODE = 0750 };
enum { NONE = -1, ROOT };

typedef struct {
    ino_t inode;
    bool is_folder;
} Node;

typedef struct {
    enum { WRITE, TRUNCATE, NAME } kind;
    int node; /* whose sync stores it */
    enum { WAITING, STORED, FORGOTTEN } fate;
    off_t at;
    size_t size;
    char *bytes;
    char name[NAME_SIZE], old_name[NAME_SIZE]; /* either may be "" */
    int named;
} Change;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static struct {
    Path folder;
    dev_t device;
    Node nodes[MOST_NODES];
    Change changes[MOST_CHANGES];
    int node_count, change_count, adopted_nodes, adopted_changes;

    Mishap mishap;
    Random random;
    bool following, armed, is_cut;
    int calls;
} disk;

/* The log */

static int add_node(const char *path)
{
    struct stat status;
    REQUIRE(disk.node_count < MOST_NODES && stat(path, &status) == 0);
    disk.device = status.st_dev;
    disk.nodes[disk.node_count] = (Node){status.st_ino, S_ISDIR(status.st_mode)};
    return disk.node_count++;
}

/* The newest, since an inode's number may be used again. */
static int node_of(const struct stat *status)
{
    int node = disk.following && status->st_dev == disk.device ? disk.node_count - 1 : NONE;
    while (node != NONE && disk.nodes[node].inode != status->st_ino)
        node--;
    return node;
}

static int node_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? node_of(&status) : NONE;
}

static int folder_of(const char *path)
{
    Path copy = path_with_suffix(path, "");
    return node_at(dirname(copy.text));
}

static int node_behind(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? node_of(&status) : NONE;
}

static Change *log_change(Change change)
{
    REQUIRE(disk.change_count < MOST_CHANGES);
    disk.changes[disk.change_count] = change;
    return &disk.changes[disk.change_count++];
}

static void log_write(int node, const void *bytes, size_t size, off_t at)
{
    log_change((Change){WRITE, node, .at = at, .size = size,
                        .bytes = memcpy(memory_zeroed(size + 1), bytes, size)});
}

static void log_name(int folder, const char *old_path, const char *path, int named)
{
    Change *change = log_change((Change){NAME, folder, .named = named});
    REQUIRE(!old_path || string_copy(change->old_name, NAME_SIZE, strrchr(old_path, '/') + 1));
    REQUIRE(!path || string_copy(change->name, NAME_SIZE, strrchr(path, '/') + 1));
}

static void forget_changes_from(int first)
{
    while (disk.change_count > first)
        free(disk.changes[--disk.change_count].bytes);
}

/* Making files of the log */

static bool survives(const Change *change)
{
    return change->fate == STORED || disk.mishap.cut == CUT_KEEPS ||
           (disk.mishap.cut == CUT_TEARS && change->fate == WAITING &&
            random_chance(&disk.random, 60));
}

static int truncate_file(int file, off_t size)
{
    return truncate(label_format("/proc/self/fd/%d", file).text, size);
}

static void replay_write(int file, const Change *change)
{
    for (size_t done = 0, size; done < change->size; done += size) {
        off_t at = change->at + (off_t)done;
        size = change->size - done;
        if (change->fate == WAITING && size > (size_t)(SECTOR - at % SECTOR))
            size = (size_t)(SECTOR - at % SECTOR);
        if (survives(change))
            REQUIRE(pwritev(file, &(struct iovec){change->bytes + done, size}, 1, at) > 0);
    }
}

static void make_file(int node, const char *path)
{
    int file = openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, MODE);
    REQUIRE(file >= 0);
    for (const Change *change = disk.changes; change < disk.changes + disk.change_count; change++) {
        if (change->node == node && change->kind == WRITE)
            replay_write(file, change);
        else if (change->node == node && survives(change))
            REQUIRE(truncate_file(file, change->at) == 0);
    }
    close(file);
}

static void make_node(int node, const char *path);

static bool takes_name(const Change *later, const Change *change)
{
    return later->node == change->node &&
           (string_equal(later->name, change->name) || string_equal(later->old_name, change->name));
}

static void make_folder(int node, const char *path)
{
    REQUIRE(mkdirat(AT_FDCWD, path, MODE) == 0);
    const Change *end = disk.changes;
    while (end < disk.changes + disk.change_count && (end->node != node || survives(end)))
        end++;
    for (const Change *change = disk.changes; change < end; change++) {
        bool stands = change->node == node && change->name[0];
        for (const Change *later = change + 1; stands && later < end; later++)
            stands = !takes_name(later, change);
        if (stands)
            make_node(change->named, path_join(path, change->name).text);
    }
}

static void make_node(int node, const char *path)
{
    (disk.nodes[node].is_folder ? make_folder : make_file)(node, path);
    struct stat status;
    REQUIRE(stat(path, &status) == 0);
    disk.nodes[node].inode = status.st_ino;
}

void disk_restart(void)
{
    disk.following = false;
    scratch_remove(&disk.folder);
    for (int node = 0; node < disk.node_count; node++)
        disk.nodes[node].inode = 0;
    make_node(ROOT, disk.folder.text);
}

/* A run */

static int adopt(const char *path)
{
    int node = add_node(path);
    DIR *listing = opendir(path);
    if (!listing) {
        size_t size = 0;
        char *bytes = file_read(path, SIZE_MAX, &size, &(Error){""});
        log_write(node, bytes, size, 0);
        free(bytes);
        return node;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        Path inner = path_join(path, entry->d_name);
        if (entry->d_name[0] != '.')
            log_name(node, NULL, inner.text, adopt(inner.text));
    }
    closedir(listing);
    return node;
}

void disk_adopt(const char *folder)
{
    disk_release();
    disk.folder = path_with_suffix(folder, "");
    adopt(folder);
    for (int i = 0; i < disk.change_count; i++)
        disk.changes[i].fate = STORED;
    disk.adopted_nodes = disk.node_count;
    disk.adopted_changes = disk.change_count;
}

void disk_release(void)
{
    forget_changes_from(0);
    disk.node_count = 0;
    disk.following = disk.is_cut = false;
}

void disk_begin(Mishap mishap)
{
    forget_changes_from(disk.adopted_changes);
    disk.node_count = disk.adopted_nodes;
    disk_restart();
    disk.mishap = mishap;
    disk.random = random_seeded((uint32_t)(mishap.cut_at + mishap.fail_at), RANDOM_BOT);
    disk.calls = 0;
    disk.armed = disk.is_cut = false;
    disk.following = true;
}

void disk_arm(void)
{
    disk.armed = true;
}

int disk_calls(void)
{
    return disk.calls;
}

bool disk_is_cut(void)
{
    return disk.is_cut;
}

void disk_mend(void)
{
    disk.mishap.fail_at = 0;
}

void disk_cut(void)
{
    disk.is_cut = true;
}

/* The calls */

/* Counts a call, and sets errno if it is to fail. */
static bool fails(bool needs_room)
{
    const Mishap *mishap = &disk.mishap;
    disk.calls += disk.armed;
    disk.is_cut |= mishap->cut_at > 0 && disk.calls >= mishap->cut_at;
    bool goes_on = mishap->lasts && (needs_room || mishap->error != ENOSPC);
    bool failed = disk.is_cut ||
                  (mishap->fail_at > 0 &&
                   (disk.calls == mishap->fail_at || (disk.calls > mishap->fail_at && goes_on)));
    if (failed)
        errno = disk.is_cut ? EIO : mishap->error;
    return failed;
}

static void enter(void)
{
    pthread_mutex_lock(&mutex);
}

static int leave(int result)
{
    pthread_mutex_unlock(&mutex);
    return result;
}

int disk_open(const char *path, int flags, mode_t mode)
{
    enter();
    int folder = (flags & O_CREAT) && access(path, F_OK) != 0 ? folder_of(path) : NONE;
    bool is_failed = (folder != NONE || (disk.is_cut && node_at(path) != NONE)) && fails(true);
    int file = is_failed ? -1 : openat(AT_FDCWD, path, flags, mode);
    if (file >= 0 && folder != NONE)
        log_name(folder, NULL, path, add_node(path));
    return leave(file);
}

int disk_mkdir(const char *path, mode_t mode)
{
    enter();
    int folder = access(path, F_OK) != 0 ? folder_of(path) : NONE;
    int result = folder != NONE && fails(true) ? -1 : mkdirat(AT_FDCWD, path, mode);
    if (result == 0 && folder != NONE)
        log_name(folder, NULL, path, add_node(path));
    return leave(result);
}

int disk_rename(const char *from, const char *to)
{
    enter();
    int node = node_at(from);
    REQUIRE(node == NONE || folder_of(from) == folder_of(to));
    int result = node != NONE && fails(false) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
    if (result == 0 && node != NONE)
        log_name(folder_of(to), from, to, node);
    return leave(result);
}

int disk_unlink(const char *path)
{
    enter();
    int node = node_at(path);
    int result = node != NONE && fails(false) ? -1 : unlinkat(AT_FDCWD, path, 0);
    if (result == 0 && node != NONE)
        log_name(folder_of(path), path, NULL, NONE);
    return leave(result);
}

ssize_t disk_write(int file, const void *bytes, size_t size, off_t at)
{
    enter();
    int node = node_behind(file);
    off_t start = at >= 0 || node == NONE ? at : lseek(file, 0, SEEK_CUR);
    bool failed = node != NONE && fails(true);
    int cause = errno;
    struct iovec part = {(void *)bytes, size};
    if (failed)
        part.iov_len = disk.is_cut || size <= SECTOR ? 0 : (size_t)(SECTOR - start % SECTOR);
    ssize_t written = at < 0 ? writev(file, &part, 1) : pwritev(file, &part, 1, at);
    if (written > 0 && node != NONE)
        log_write(node, bytes, (size_t)written, start);
    if (failed)
        errno = cause;
    return leave(failed ? -1 : (int)written);
}

int disk_truncate(int file, off_t size)
{
    enter();
    int node = node_behind(file);
    int result = node != NONE && fails(false) ? -1 : truncate_file(file, size);
    if (result == 0 && node != NONE)
        log_change((Change){TRUNCATE, node, .at = size});
    return leave(result);
}

int disk_sync(int file)
{
    enter();
    int node = node_behind(file);
    bool failed = node != NONE && fails(false);
    for (Change *change = disk.changes; change < disk.changes + disk.change_count; change++) {
        if (change->node != node || change->fate != WAITING || disk.is_cut)
            continue;
        if (!failed && !disk.mishap.ignores_syncs)
            change->fate = STORED;
        else if (failed && change->kind == WRITE)
            change->fate = FORGOTTEN;
    }
    return leave(failed ? -1 : 0);
}
