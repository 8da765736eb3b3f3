/* The names of files on a stick or the boot drive. */
#include <string.h>
#include <unistd.h>

#include "config/places.h"
#include "config/venue_files.h"
#include "fuzz/fuzz.h"
#include "platform/system/bundles.h"

#define FOLDER "boot"

static void check_place(void *user, const char *path, const char *advice)
{
    REQUIRE(!user && (advice || string_equal(strrchr(path, '.'), ".ini")));
}

static void look_for(char kind, const char *typed)
{
    static VenuePlaces places = {.folders = {{FOLDER}}};
    static Path slides[VENUE_MOST_SLIDES];
    int count;
    MachineUpdate update;
    if (kind == 's') {
        REQUIRE(venue_list_slides(FOLDER, slides, &count, &(Error){""}) && count <= 2);
    } else if (kind == 'u') {
        Path chosen = bundles_choose(FOLDER, "facts", &update);
        REQUIRE((access(chosen.text, F_OK) == 0) == (update.state == UPDATE_INSTALLING));
        bundles_conclude(&update, typed);
    } else if (kind == 'i') {
        places_visit(".", check_place, NULL);
    } else if (*typed != '/' && !strstr(typed, "..")) {
        string_copy(places.logo, sizeof places.logo, typed);
        Path logo = venue_find_logo(&places);
        REQUIRE(!logo.text[0] || string_equal(logo.text, places.logo) ||
                access(logo.text, F_OK) == 0);
    }
}

/* Parted by slashes: a letter for what is sought, two files' names, and a name as it was typed. */
READER(names)
{
    static bool ready;
    Error error;
    ready = ready || (folder_make(FOLDER, &error) && file_write("empty", "", 0, &error) &&
                      folder_make("etc/spudcade", &error) &&
                      symlink("../../" FOLDER, "etc/spudcade/conf.d") == 0);
    char kind = *fuzz_take(&input, "/");
    Path paths[2];
    for (int i = 0; i < COUNT_OF(paths); i++) {
        paths[i] = path_join(FOLDER, fuzz_take(&input, "/"));
        if (link("empty", paths[i].text) != 0)
            paths[i] = (Path){""};
    }
    look_for(kind, input.text);
    for (int i = 0; i < COUNT_OF(paths); i++)
        unlink(paths[i].text);
}
