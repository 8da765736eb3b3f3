#include "cabinet/venue/copies.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/strings.h"
#include "gfx/picture.h"
#include "lang/mark.h"

#define SPARE_FOLDER VENUE_COPIED_SLIDES ".part"

/* The books must never want for room because of a slide. */
enum { LOGO_SIDE = 1024, LEAST_FREE_MEGABYTES = 100, MEGA = 1000000 };

static void remove_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    rmdir(path);
}

static bool has_room(const char *state_dir, Error *error)
{
    struct statvfs disk;
    return statvfs(state_dir, &disk) != 0 ||
           (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)LEAST_FREE_MEGABYTES * MEGA ||
           error_set(error, TR_MESSAGE("the cabinet has under %d MB free"), LEAST_FREE_MEGABYTES);
}

static bool read_next(Copying *copying, const AlbumEntry *entry, int side, Image *image,
                      Error *error)
{
    copying->done++;
    return (!copying->called_off || error_set(error, TR_MESSAGE("it was cut short"))) &&
           picture_read(image, entry->path.text, side, error);
}

static bool read_slides(Copying *copying, const char *folder, Error *error)
{
    bool good = folder_make(folder, error);
    for (int i = 0; good && i < copying->slides_taken; i++) {
        Image image = {0};
        good = read_next(copying, album_slide(&copying->offered, i), PICTURE_LONGEST_SIDE, &image,
                         error) &&
               has_room(folder, error);
        Label name = label_format("%03d.%s", i + 1, image_is_opaque(&image) ? "jpg" : "png");
        good = good && picture_write(&image, path_join(folder, name.text).text, error);
        image_destroy(&image);
    }
    return good;
}

static void sync_folder(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static bool change_places(const char *fresh, const char *place, Error *error)
{
    unsigned how = access(place, F_OK) == 0 ? RENAME_EXCHANGE : 0;
    return renameat2(AT_FDCWD, fresh, AT_FDCWD, place, how) == 0 ||
           error_at(error, place, 0, "%s", strerror(errno));
}

bool copies_take(Copying *copying, const char *stick, const char *state_dir, Error *error)
{
    Path spare = path_join(state_dir, SPARE_FOLDER);
    const AlbumEntry *logo = &copying->offered.entries[ALBUM_LOGO];
    album_survey(&copying->offered, &(VenuePlaces){.folders = {path_of(stick)}});
    copying->took_logo = album_can_show(logo);
    copying->slides_taken = album_slide_count(&copying->offered);
    copying->total = copying->took_logo + copying->slides_taken;
    if (copying->total == 0)
        return error_set(error, TR_MESSAGE("the stick has no logo or slides that can be shown"));
    remove_folder(spare.text);
    Image image = {0};
    bool good = (!copying->took_logo || read_next(copying, logo, LOGO_SIDE, &image, error)) &&
                read_slides(copying, spare.text, error);
    if (good && copying->took_logo)
        good = picture_write(&image, path_join(state_dir, VENUE_COPIED_LOGO).text, error);
    if (good && copying->slides_taken > 0)
        good = change_places(spare.text, path_join(state_dir, VENUE_COPIED_SLIDES).text, error);
    sync_folder(state_dir);
    remove_folder(spare.text);
    image_destroy(&image);
    return good;
}

bool copies_remove(const char *state_dir, Error *error)
{
    Path logo = path_join(state_dir, VENUE_COPIED_LOGO), spare = path_join(state_dir, SPARE_FOLDER);
    remove_folder(spare.text);
    bool good = (unlink(logo.text) == 0 || errno == ENOENT) &&
                (rename(path_join(state_dir, VENUE_COPIED_SLIDES).text, spare.text) == 0 ||
                 errno == ENOENT);
    if (!good)
        error_at(error, state_dir, 0, "%s", strerror(errno));
    remove_folder(spare.text);
    sync_folder(state_dir);
    return good;
}
