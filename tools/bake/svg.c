#include "svg.h"

#include "gfx/atlas.h"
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

enum { LONGEST_SIDE_UNITS = 900 };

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

static float root_length(const char *path, const char *text, const char *attribute)
{
    const char *root = strstr(text, "<svg");
    const char *end = root ? strchr(root, '>') : NULL;
    if (!end)
        die("%s:1: no <svg> element", path);
    for (const char *at = root; (at = strstr(at + 1, attribute)) && at < end;) {
        const char *value = at + strlen(attribute);
        if (!isspace((unsigned char)at[-1]))
            continue;
        char *unit = NULL;
        float length = strtof(value + strspn(value, "= \t\"'"), &unit);
        unit += strncmp(unit, "px", 2) == 0 ? 2 : 0;
        if (!(length >= 1 && length <= LONGEST_SIDE_UNITS) || (*unit != '"' && *unit != '\''))
            die("%s:%d: %s must be a plain number from 1 to %d", path, line_of(text, at), attribute,
                LONGEST_SIDE_UNITS);
        return length;
    }
    die("%s:%d: <svg> needs a %s, in units", path, line_of(text, root), attribute);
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
