#include "config/venue_files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "config/places.h"
#include "config/value.h"
#include "lang/mark.h"

#define SHOWN "png|jpg|jpeg|jpe|jfif"
/* These cannot be shown, and whoever put them there should be told. */
#define NOT_SHOWN "heic|heif|avif|webp|gif|bmp|tif|tiff|svg|pdf|ppt|pptx|odp"
#define DIGITS "0123456789"

enum { MATCH = FNM_CASEFOLD | FNM_EXTMATCH | FNM_PERIOD };

void venue_places_of(VenuePlaces *places, const Config *config, const char *state_dir)
{
    const AttractSettings *attract = &config_settings(config)->attract;
    memset(places, 0, sizeof *places);
    places->state_dir = path_of(state_dir);
    string_copy(places->logo, sizeof places->logo, attract->logo);
    string_copy(places->slides, sizeof places->slides, attract->slides);
    string_copy(places->picture, sizeof places->picture, attract->picture);
    config_folders(config, places->folders, VENUE_MOST_FOLDERS);
}

static bool is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

/* The first entry, in the alphabet's order, that matches. */
static Path find_match(const char *folder, const char *pattern)
{
    Path found = {""};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (!found.text[0] && fnmatch(pattern, entries[i]->d_name, MATCH) == 0)
            found = path_join(folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return found;
}

/* In any letter case, and with the ending that Windows hides. */
static Path find_name(const char *folder, const char *name)
{
    Path exact = path_join(folder, name);
    if (is_there(exact.text))
        return exact;
    char quoted[2 * SETTINGS_TEXT_SIZE] = "";
    for (size_t i = 0; i < SETTINGS_TEXT_SIZE - 1 && name[i]; i++) {
        quoted[2 * i] = '\\';
        quoted[2 * i + 1] = name[i];
    }
    static const char *const endings[] = {"", "+(.@(" SHOWN "))", ".@(" NOT_SHOWN ")"};
    Path found = {""};
    for (int i = 0; i < COUNT_OF(endings) && !found.text[0]; i++)
        found = find_match(folder, path_with_suffix(quoted, endings[i]).text);
    return found;
}

/* The boot drive is E: or the like to whoever writes on it. */
static const char *without_drive(const char *name)
{
    return isalpha((unsigned char)name[0]) && name[1] == ':' ? name + strlen("E:") : name;
}

static Path find_beside_settings(const VenuePlaces *places, const char *name)
{
    for (int i = 0; i < VENUE_MOST_FOLDERS && places->folders[i].text[0]; i++) {
        Path path = places->folders[i];
        const char *rest = without_drive(name);
        for (char part[SETTINGS_TEXT_SIZE];
             path.text[0] && value_next_item(&rest, "/\\", part, sizeof part);)
            path = find_name(path.text, part);
        if (path.text[0])
            return path;
    }
    return (Path){""};
}

static Path find_named(const VenuePlaces *places, const char *name)
{
    if (!name[0] || strcasecmp(name, "none") == 0)
        return (Path){""};
    if (name[0] == '/' && is_there(name))
        return path_of(name);
    Path found = find_beside_settings(places, name);
    return found.text[0] ? found : path_of(name);
}

static Path find_usual(const VenuePlaces *places, const char *copied, const char *name)
{
    Path copy = path_join(places->state_dir.text, copied);
    return places->state_dir.text[0] && is_there(copy.text) ? copy
                                                            : find_beside_settings(places, name);
}

Path venue_find_logo(const VenuePlaces *places)
{
    return places->logo[0] ? find_named(places, places->logo)
                           : find_usual(places, VENUE_COPIED_LOGO, "logo");
}

Path venue_find_picture(const VenuePlaces *places)
{
    return find_named(places, places->picture);
}

Path venue_find_slides(const VenuePlaces *places)
{
    return places->slides[0] ? find_named(places, places->slides)
                             : find_usual(places, VENUE_COPIED_SLIDES, "slides");
}

static int is_slide(const struct dirent *entry)
{
    return entry->d_type != DT_DIR && entry->d_name[0] != '.' && entry->d_name[0] != '~' &&
           fnmatch("*.@(" SHOWN "|" NOT_SHOWN ")", entry->d_name, MATCH) == 0;
}

/* The ending's dot sorts first, so that "a.jpg" comes before "a (2).jpg". */
static int rank(char letter)
{
    return letter == '.' ? 1 : tolower((unsigned char)letter);
}

/* Unlike versionsort, it pays no heed to letter case or leading zeros. */
static int in_natural_order(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name, *b = (*second)->d_name;
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (!isdigit((unsigned char)*a) || !isdigit((unsigned char)*b)) {
            order = rank(*a++) - rank(*b++);
            continue;
        }
        a += strspn(a, "0");
        b += strspn(b, "0");
        size_t length = strspn(a, DIGITS), other = strspn(b, DIGITS);
        order = length == other ? strncmp(a, b, length) : (int)length - (int)other;
        a += length;
        b += other;
    }
    return order ? order : strcmp((*first)->d_name, (*second)->d_name);
}

bool venue_list_slides(const char *folder, Path slides[VENUE_MOST_SLIDES], int *count, Error *error)
{
    struct dirent **entries = NULL;
    int found = scandir(folder, &entries, is_slide, in_natural_order);
    *count = int_clamp(found, 0, VENUE_MOST_SLIDES);
    if (found < 0)
        return error_at(error, folder, 0, "%s", strerror(errno));
    for (int i = 0; i < found; i++) {
        Path path = path_join(folder, entries[i]->d_name);
        if (i < VENUE_MOST_SLIDES)
            slides[i] = path;
        else if (i == VENUE_MOST_SLIDES)
            error_at(error, path.text, 0,
                     TR_MESSAGE("this and all after it are over the limit of %d slides"),
                     VENUE_MOST_SLIDES);
        free(entries[i]);
    }
    free(entries);
    return found <= VENUE_MOST_SLIDES;
}
