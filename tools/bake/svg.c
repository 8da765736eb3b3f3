#include "svg.h"

#include "gfx/digest.h"
#include "ids.h"
#include "io.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LONGEST_SIDE_UNITS = 900,
    BACKDROP_SIDE = 440, /* units; nothing longer is drawn small, so it has one size */
};

extern char **environ;

int svg_pixels(float units, float scale)
{
    return (int)fmaxf(1, roundf(units * scale));
}

static int line_of(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static const char *root_of(const char *path, const char *text)
{
    const char *root = strstr(text, "<svg");
    if (!root || !strchr(root, '>'))
        die("%s:1: no <svg> element", path);
    return root;
}

/* Where the value begins, or NULL. */
static const char *attribute_of(const char *element, const char *name)
{
    const char *end = strchr(element, '>');
    for (const char *at = element; (at = strstr(at + 1, name)) && at < end;) {
        const char *rest = at + strlen(name);
        if (isspace((unsigned char)at[-1]))
            return rest + strspn(rest, "= \t\"'");
    }
    return NULL;
}

static bool ends_value(const char *place)
{
    return *place == '"' || *place == '\'';
}

static const char *required_attribute(const char *path, const char *text, const char *name)
{
    const char *root = root_of(path, text), *value = attribute_of(root, name);
    if (value)
        return value;
    die("%s:%d: <svg> needs a %s, in units", path, line_of(text, root), name);
}

static float root_length(const char *path, const char *text, const char *name)
{
    const char *value = required_attribute(path, text, name);
    char *unit = NULL;
    float length = strtof(value, &unit);
    unit += strncmp(unit, "px", 2) == 0 ? 2 : 0;
    if (!(length >= 1 && length <= LONGEST_SIDE_UNITS) || !ends_value(unit))
        die("%s:%d: %s must be a plain number from 1 to %d", path, line_of(text, value), name,
            LONGEST_SIDE_UNITS);
    return length;
}

static void assume_sizes(Drawing *drawing)
{
    bool backdrop = drawing->width > BACKDROP_SIDE || drawing->height > BACKDROP_SIDE;
    for (int level = 0; level < (backdrop ? 1 : SPRITE_MAX_LEVELS); level++)
        drawing->sizes[level] = 1 / (float)(1 << level);
}

static bool parse_sizes(Drawing *drawing, const char *value)
{
    for (int level = 0; level < SPRITE_MAX_LEVELS; level++) {
        char *rest = NULL;
        float size = drawing->sizes[level] = strtof(value, &rest);
        if (!(size > 0 && (level == 0 ? size <= 1 : size < drawing->sizes[level - 1])))
            return false;
        if (ends_value(rest))
            return true;
        value = rest;
    }
    return false;
}

static void read_sizes(Drawing *drawing, const char *path, const char *text)
{
    const char *value = attribute_of(root_of(path, text), "data-sizes");
    if (!value)
        assume_sizes(drawing);
    else if (!parse_sizes(drawing, value))
        die("%s:%d: data-sizes must be up to %d falling numbers, above 0 and at most 1", path,
            line_of(text, value), SPRITE_MAX_LEVELS);
}

/* These would be left out of the picture without a word, or would go stale in the cache. */
static void refuse_unsupported(const char *path, const char *text)
{
    const char *shadow = strstr(text, "<feDropShadow");
    if (shadow)
        die("%s:%d: librsvg drops feDropShadow; use a gradient, or blur, offset and merge", path,
            line_of(text, shadow));
    const char *link = "href=";
    for (const char *at = text; (at = strstr(at, link)); at++) {
        const char *quote = at + strlen(link);
        if (*quote && quote[1] != '#')
            die("%s:%d: a picture may refer only to its own parts (#id)", path, line_of(text, at));
    }
}

static void run_rsvg(const char *path, const Drawing *drawing, const char *png)
{
    float scale = atlas_scale(ATLAS_SCALES - 1);
    Path width = path_format("--width=%d", svg_pixels(drawing->width, scale));
    Path height = path_format("--height=%d", svg_pixels(drawing->height, scale));
    Path temporary = path_temporary(png), source = path_format("%s", path);
    char *arguments[] = {"rsvg-convert", width.text,  height.text, "-o",
                         temporary.text, source.text, NULL};
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) != 0)
        die("%s: cannot run rsvg-convert; install librsvg2-bin", path);
    if (waitpid(child, &status, 0) != child || status != 0) {
        unlink(temporary.text);
        die("%s: rsvg-convert could not draw it", path);
    }
    publish(temporary.text, png);
}

Drawing svg_render(const char *path, const char *cache)
{
    size_t size = 0;
    char *text = must_read(path, &size);
    refuse_unsupported(path, text);
    Drawing drawing = {.id = ids_from_path(path)};
    drawing.width = root_length(path, text, "width");
    drawing.height = root_length(path, text, "height");
    read_sizes(&drawing, path, text);
    uint64_t key = digest_bytes(DIGEST_START, text, size);
    key = digest_add(key, (uint64_t)svg_pixels(LONGEST_SIDE_UNITS, atlas_scale(ATLAS_SCALES - 1)));
    free(text);

    Path png = path_format("%s/%016" PRIx64 ".png", cache, key);
    if (access(png.text, R_OK) != 0)
        run_rsvg(path, &drawing, png.text);
    Error error;
    if (!image_read_png(&drawing.image, png.text, &error))
        die("%s", error.text);
    return drawing;
}
