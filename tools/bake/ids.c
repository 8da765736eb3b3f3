#include "ids.h"

#include "base/hash.h"
#include "io.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PART_SIZE = 64 };

typedef struct {
    char owner[PART_SIZE], atlas[PART_SIZE], name[PART_SIZE];
} SpriteName;

static SpriteName parse_path(const char *path)
{
    const int parts = 4;
    const char *start = path + strlen(path);
    for (int slashes = 0; start > path; start--)
        if (start[-1] == '/' && ++slashes == parts)
            break;
    SpriteName name;
    int end = 0;
    if (sscanf(start, "%63[a-z0-9_-]/art/%63[a-z0-9_-]/%63[a-zA-Z0-9_-].svg%n", name.owner,
               name.atlas, name.name, &end) != 3 ||
        end == 0 || start[end] != '\0')
        die("%s: expected <owner>/art/<atlas>/<name>.svg, in letters, digits, - and _", path);
    return name;
}

SpriteId ids_from_path(const char *path)
{
    SpriteName name = parse_path(path);
    Path key = path_format("%s/%s/%s", name.owner, name.atlas, name.name);
    uint64_t hash = hash_string(HASH_START, key.text);
    SpriteId id = (SpriteId)(hash ^ hash >> 32);
    return id == SPRITE_NONE ? 1 : id;
}

static Path macro_name(const char *path)
{
    SpriteName name = parse_path(path);
    Path macro = path_format("ART_%s_%s", name.atlas, name.name);
    for (char *c = macro.text; *c; c++)
        *c = *c == '-' ? '_' : (char)toupper((unsigned char)*c);
    return macro;
}

static bool file_holds(const char *path, const char *text)
{
    if (access(path, R_OK) != 0)
        return false;
    size_t size = 0;
    char *old = must_read(path, &size);
    bool same = strcmp(old, text) == 0;
    free(old);
    return same;
}

void ids_write_header(const char *header, char *const *paths, int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    fputs("/* Generated from the names of the SVG files. */\n#pragma once\n\n", out);
    for (int i = 0; i < count; i++) {
        Path macro = macro_name(paths[i]);
        Path id = path_format(" 0x%08" PRIX32 "U\n", ids_from_path(paths[i]));
        fflush(out);
        if (strstr(text, path_format(" %s ", macro.text).text) || strstr(text, id.text))
            die("%s: another picture has the name or the id of %s; rename one", paths[i],
                macro.text);
        fprintf(out, "#define %s%s", macro.text, id.text);
    }
    fclose(out);
    if (!file_holds(header, text))
        must_write(header, text, size);
    free(text);
}
