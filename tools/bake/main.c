/* Bakes SVG files into an atlas, or lists their ids in a header. See docs/graphics.md. */
#include "gfx/digest.h"
#include "ids.h"
#include "io.h"
#include "pack.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { EXIT_USAGE = 2 };

static void write_atlas(const char *output, const char *cache, char *const *paths, int count)
{
    Drawing drawings[ATLAS_MAX_SPRITES];
    if (count > ATLAS_MAX_SPRITES)
        die("%s: its folder holds more than %d pictures", paths[0], ATLAS_MAX_SPRITES);
    for (int i = 0; i < count; i++)
        drawings[i] = svg_render(paths[i], cache);
    Path temporary = path_temporary(output);
    FILE *file = fopen(temporary.text, "wb");
    if (!file)
        die("%s: %s", temporary.text, strerror(errno));
    for (int scale = 0; scale < ATLAS_SCALES; scale++) {
        Atlas atlas;
        if (!pack_atlas(&atlas, drawings, count, atlas_scale(scale)))
            die("%s: its folder needs more than %d pages; split it", paths[0], ATLAS_MAX_PAGES);
        if (!atlas_write(&atlas, file))
            die("%s: cannot be written", temporary.text);
        atlas_destroy(&atlas);
    }
    if (fclose(file) != 0)
        die("%s: %s", temporary.text, strerror(errno));
    publish(temporary.text, output);
    for (int i = 0; i < count; i++)
        image_destroy(&drawings[i].image);
}

static uint64_t file_digest(uint64_t digest, const char *path)
{
    size_t size = 0;
    char *bytes = must_read(path, &size);
    digest = digest_bytes(digest, bytes, size);
    free(bytes);
    return digest;
}

/* An atlas is cached under a digest of all that shapes it: this program, the names, the files. */
static void bake_atlas(const char *output, const char *cache, char *const *paths, int count)
{
    uint64_t key = file_digest(DIGEST_START, "/proc/self/exe");
    for (int i = 0; i < count; i++)
        key = file_digest(digest_add(key, ids_from_path(paths[i])), paths[i]);
    Path cached = path_format("%s/%016" PRIx64 ".atlas", cache, key);
    if (access(cached.text, R_OK) != 0)
        write_atlas(cached.text, cache, paths, count);
    size_t size = 0;
    char *bytes = must_read(cached.text, &size);
    must_write(output, bytes, size);
    free(bytes);
}

int main(int argc, char **argv)
{
    if (argc >= 3 && strcmp(argv[1], "ids") == 0) {
        ids_write_header(argv[2], argv + 3, argc - 3);
    } else if (argc > 4 && strcmp(argv[1], "atlas") == 0) {
        bake_atlas(argv[2], argv[3], argv + 4, argc - 4);
    } else {
        fputs("usage: bake ids HEADER [SVG...]\n       bake atlas OUTPUT CACHE_DIR SVG...\n",
              stderr);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}
