#include "config/places.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/strings.h"
#include "config/value.h"

#define NAME "spudcade.ini"

enum { MOST_DROP_INS = 60 }; /* with the main files, no more than a backup holds */

typedef struct {
    PlaceHandler *handler;
    void *user;
} Visitor;

/* Whatever cannot be ruled out is there, so that the attempt to read it says what is wrong. */
static bool is_there(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static bool matches_any(const char *name, const char *patterns)
{
    for (Label pattern; value_next_item(&patterns, " ", pattern.text, sizeof pattern.text);) {
        if (fnmatch(pattern.text, name, FNM_CASEFOLD) == 0)
            return true;
    }
    return false;
}

/* Not the hidden files and spare copies that editors, Macs and package managers leave about. */
static int is_in_use(const struct dirent *entry)
{
    return entry->d_type != DT_DIR &&
           !matches_any(entry->d_name, ".* *~ *.bak *.old *.orig *.disabled *.dpkg-*");
}

/* Notepad adds ".txt", which Windows hides, and a browser adds " (1)". */
static bool resembles_the_name(const char *name)
{
    enum { SLIPS = 2 };
    Label stem = label_format("%.*s", (int)strcspn(name, "."), name);
    if (value_distance(stem.text, "spudcade") <= SLIPS)
        return !strchr(name, '.') || value_distance(name, NAME) <= 1 ||
               matches_any(name, "*.ini *.ini.* *.txt *.rtf *.doc* *.conf *.cfg");
    return matches_any(name, "*spudcade*.ini *spudcade*.ini.txt");
}

/* Returns whether the folder has the file. It is read unless one in another folder has been. */
static bool visit_main_file(const Visitor *visitor, const char *folder, const char *instead)
{
    Path path = path_join(folder, NAME);
    bool present = is_there(path.text);
    if (present)
        visitor->handler(visitor->user, path.text, instead);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_in_use, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        /* The boot drive finds a name in any letter case. */
        if (resembles_the_name(name) && !(present && strcasecmp(name, NAME) == 0))
            visitor->handler(visitor->user, path_join(folder, name).text,
                             present ? "is not read; rename it to " NAME
                                       " in place of the present one, or delete it"
                                     : "is not read; rename it to " NAME);
        free(entries[i]);
    }
    free(entries);
    return present;
}

static void visit_conf_d(const Visitor *visitor, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_in_use, alphasort);
    if (count < 0 && is_there(folder))
        visitor->handler(visitor->user, folder, NULL);
    for (int i = 0, met = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Error advice = {""};
        if (fnmatch("*.ini", name, 0) != 0)
            error_set(&advice, "is not read; rename it to %.*s.ini", (int)strcspn(name, "."), name);
        else if (++met > MOST_DROP_INS)
            error_set(&advice, "is not read; it is over the limit of %d files", MOST_DROP_INS);
        visitor->handler(visitor->user, path_join(folder, name).text,
                         advice.text[0] ? advice.text : NULL);
        free(entries[i]);
    }
    free(entries);
}

void places_visit(const char *root, PlaceHandler *handler, void *user)
{
    Visitor visitor = {handler, user};
    visit_main_file(&visitor, path_join(root, "etc/spudcade").text, NULL);
    visit_conf_d(&visitor, path_join(root, "etc/spudcade/conf.d").text);
    bool found = visit_main_file(&visitor, path_join(root, "boot/firmware").text, NULL);
    visit_main_file(&visitor, path_join(root, "boot").text,
                    found ? "is not read; move its lines to /boot/firmware/" NAME : NULL);
}
