#include "gfx/load.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "gfx/picture.h"

enum { SLIDE_SIDE_UNITS = 860, LOGO_SIDE_UNITS = 400, GUTTER = 1 };

struct Load {
    ArtKind kind;
    Path path;
    int scale_index;
    AtlasForm form;
    pthread_t thread;
    atomic_bool done;
    bool succeeded;
    Atlas atlas;
    Error error;
};

static bool read_picture(Atlas *atlas, const char *path, float side, float scale, Error *error)
{
    Image image;
    if (!picture_read(&image, path, (int)(side * scale), error))
        return false;
    picture_mount(&image);
    Box place = box_at(GUTTER, ATLAS_WHITE_SIZE + GUTTER, image.width, image.height);
    *atlas = (Atlas){.page_count = 1,
                     .sprite_count = 1,
                     .pages = {image_create(place.right + GUTTER, place.bottom + GUTTER)},
                     .sprites = memory_zeroed(sizeof(Sprite))};
    *atlas->sprites = (Sprite){.width = (float)image.width / scale,
                               .height = (float)image.height / scale,
                               .level_count = 1,
                               .levels = {{.whole = place, .kept = place}}};
    Image *page = &atlas->pages[0];
    image_fill(page, box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE), PIXEL_WHITE);
    image_copy(page, place.left, place.top, &image, image_box(&image));
    image_extend_edges(page, place);
    image_destroy(&image);
    return true;
}

static void *work(void *argument)
{
    Load *load = argument;
    float side = load->kind == ART_KIND_LOGO ? LOGO_SIDE_UNITS : SLIDE_SIDE_UNITS;
    load->succeeded =
        load->kind == ART_KIND_ATLAS
            ? atlas_read(&load->atlas, load->path.text, load->scale_index, load->form, &load->error)
            : read_picture(&load->atlas, load->path.text, side, atlas_scale(load->scale_index),
                           &load->error);
    atomic_store(&load->done, true);
    return NULL;
}

Load *load_start(ArtKind kind, const char *path, int scale_index, AtlasForm form)
{
    Load *load = memory_zeroed(sizeof *load);
    load->kind = kind;
    load->scale_index = scale_index;
    load->form = form;
    string_copy(load->path.text, sizeof load->path.text, path);
    REQUIRE(pthread_create(&load->thread, NULL, work, load) == 0);
    return load;
}

bool load_is_done(const Load *load)
{
    return atomic_load(&load->done);
}

bool load_finish(Load *load, Atlas *atlas, Error *error)
{
    pthread_join(load->thread, NULL);
    bool succeeded = load->succeeded;
    *atlas = load->atlas;
    *error = load->error;
    free(load);
    return succeeded;
}
