#include "config/zones.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "config/value.h"
#include "lang/mark.h"

enum { NAME_SIZE = 48, COUNTRY_SIZE = 3, LINE_SIZE = 256, MOST_SLIPS = 2 };

typedef struct {
    char name[NAME_SIZE];
    char country[COUNTRY_SIZE]; /* of a place */
    char target[NAME_SIZE];     /* of an older name, such as Europe/Kiev */
} Zone;

typedef struct {
    Zone *list;
    int count;
} Zones;

static Zones places, older_names;

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Zone *)a)->name, ((const Zone *)b)->name);
}

static bool read_place(const char *line, Zone *zone)
{
    return sscanf(line, "%2[A-Z] %*s %47s", zone->country, zone->name) == 2;
}

static bool read_older_name(const char *line, Zone *zone)
{
    return sscanf(line, "L %47s %47s", zone->target, zone->name) == 2;
}

static Zones read_list(const char *path, bool (*read_line)(const char *, Zone *))
{
    Zones zones = {0};
    FILE *file = fopen(path, "re");
    if (!file)
        return zones;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file);) {
        Zone zone = {0};
        if (!read_line(line, &zone))
            continue;
        zones.list = memory_resize(zones.list, (size_t)(zones.count + 1) * sizeof zone);
        zones.list[zones.count++] = zone;
    }
    fclose(file);
    if (zones.list)
        qsort(zones.list, (size_t)zones.count, sizeof(Zone), by_name);
    return zones;
}

static void read_lists(void)
{
    places = read_list(ZONES_FOLDER "/zone.tab", read_place);
    older_names = read_list(ZONES_FOLDER "/tzdata.zi", read_older_name);
}

int zones_count(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_lists);
    return places.count;
}

const char *zones_name(int index)
{
    REQUIRE(index >= 0 && index < zones_count());
    return places.list[index].name;
}

bool zones_has_country(const char *code)
{
    for (int i = 0; i < zones_count(); i++) {
        if (string_equal(places.list[i].country, code))
            return true;
    }
    return false;
}

/* What to hold against `typed`: the whole name, or only the city if it gives no region. */
static const char *part_like(const char *name, const char *typed)
{
    const char *slash = strrchr(name, '/');
    return slash && !strchr(typed, '/') ? slash + 1 : name;
}

/* Abbreviations and offsets are left out: EST has no summer time, and Etc/GMT+2 lies to the west.
 * Debian keeps the files of older names in another package, so they are translated. */
static const char *find_zone(const char *typed)
{
    if (strcasecmp(typed, "UTC") == 0 || strcasecmp(typed, "Etc/UTC") == 0)
        return "UTC";
    for (int i = 0; i < zones_count(); i++) {
        if (strcasecmp(part_like(places.list[i].name, typed), typed) == 0)
            return places.list[i].name;
    }
    for (int i = 0; i < older_names.count && strchr(typed, '/'); i++) {
        const Zone *older = &older_names.list[i];
        if (strcasecmp(older->name, typed) == 0 && !string_starts_with(older->target, "Etc/"))
            return older->target;
    }
    return NULL;
}

static bool suggest(const char *typed, Error *error)
{
    for (int slips = 1; slips <= MOST_SLIPS && strlen(typed) > 2 * MOST_SLIPS; slips++) {
        for (int i = 0; i < zones_count(); i++) {
            if (value_distance(part_like(places.list[i].name, typed), typed) <= slips)
                return error_set(error,

                                 TR_MESSAGE("there is no zone '%.60s'; the nearest is %s"), typed,
                                 places.list[i].name);
        }
    }
    return false;
}

static bool parse_zone(const SettingContext *context, const char *text, void *value, Error *error)
{
    if (type_is_none(text) || strcasecmp(text, "auto") == 0)
        return true;
    Label typed = label_format("%s", text);
    for (char *at = typed.text; (at = strpbrk(at, " \\"));)
        *at = *at == ' ' ? '_' : '/';
    const char *name = find_zone(typed.text);
    return name ? string_copy(value, context->spec->size, name) : suggest(typed.text, error);
}

const SettingType TYPE_TIME_ZONE = {
    parse_zone, type_format_or_none,
    /* Translators: keep what is typed in English: none. */
    TR_MESSAGE("none, or a zone or its city, such as Europe/London or New York"), .single = true};
