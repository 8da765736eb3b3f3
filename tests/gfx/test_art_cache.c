#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "art/sample.h"
#include "gfx/easel.h"

static const char *const SHAPES[] = {"sample/shapes"};
static const char *const BACKDROP[] = {"sample/backdrop"};

static Path temporary_file(void)
{
    Path path = path_join(P_tmpdir, "spudcade-gfx-XXXXXX");
    assert_int_equal(close(mkstemp(path.text)), 0);
    return path;
}

static void only_what_is_wanted_is_in_memory(void **state)
{
    Easel *easel = *state;
    size_t both = art_cache_bytes(easel->art);
    const Page *page = art_cache_find(easel->art, ART_SHAPES_BALL)->pages;
    uint32_t page_id = page->id;
    art_cache_want(easel->art, SHAPES, 1);
    assert_null(art_cache_find(easel->art, ART_BACKDROP_SKY));
    assert_int_equal(art_cache_find(easel->art, ART_SHAPES_BALL)->pages->id, page_id);
    assert_int_equal(both - art_cache_bytes(easel->art), 602 * 304 * 4);
    art_cache_want(easel->art, NULL, 0);
    assert_int_equal(art_cache_bytes(easel->art), 0);
}

static void released_art_comes_back_when_it_is_recalled(void **state)
{
    Easel *easel = *state;
    draw_sprite(easel->canvas, ART_BACKDROP_SKY, canvas_bounds(easel->canvas));
    easel_paint(easel);
    uint32_t sky = easel_pixel(easel, 400, 100);
    assert_true(draw_list_recall_art(canvas_list(easel->canvas)));
    draw_list_release_art(canvas_list(easel->canvas));
    easel_begin(easel);
    assert_null(art_cache_find(easel->art, ART_BACKDROP_SKY)->pages->image.pixels);

    assert_false(draw_list_recall_art(canvas_list(easel->canvas)));
    easel_begin(easel);
    draw_sprite(easel->canvas, ART_BACKDROP_SKY, canvas_bounds(easel->canvas));
    assert_true(draw_list_recall_art(canvas_list(easel->canvas)));
    assert_int_equal(easel_paint(easel)->pixels_painted, 800 * 480);
    assert_int_equal(easel_pixel(easel, 400, 100), sky);
}

static void loosen(Easel *easel)
{
    art_cache_want(easel->art, NULL, 0);
    art_cache_keep_loose(easel->art);
    art_cache_want(easel->art, (const char *[]){"sample/shapes", "sample/backdrop"}, 2);
    easel_begin(easel);
}

static bool is_packed(const Easel *easel, SpriteId id)
{
    const LoadedSprite *loaded = art_cache_find(easel->art, id);
    return loaded->pages[loaded->sprite->levels[0].page].waiting;
}

static void loose_art_stays_packed_until_it_is_drawn_but_for_scenery(void **state)
{
    Easel *easel = *state;
    loosen(easel);
    assert_false(is_packed(easel, ART_BACKDROP_SKY));
    assert_true(is_packed(easel, ART_SHAPES_BALL));
    draw_posed(easel->canvas, ART_SHAPES_BALL, pose_at(vec2(100, 100), 1));
    assert_false(is_packed(easel, ART_SHAPES_BALL));
    assert_true(is_packed(easel, ART_SHAPES_QUARTERS));
}

static void a_gpu_gets_loose_art_back_as_pages_and_so_all_later_art(void **state)
{
    Easel *easel = *state;
    loosen(easel);
    assert_true(draw_list_recall_art(canvas_list(easel->canvas)));
    assert_false(draw_list_recall_loose_art(canvas_list(easel->canvas)));
    easel_begin(easel);
    assert_true(draw_list_recall_loose_art(canvas_list(easel->canvas)));
    assert_false(is_packed(easel, ART_SHAPES_BALL));

    art_cache_want(easel->art, NULL, 0);
    art_cache_want(easel->art, SHAPES, 1);
    easel_begin(easel);
    assert_true(draw_list_recall_loose_art(canvas_list(easel->canvas)));
}

static void background_loads_survive_changes_of_mind(void **state)
{
    (void)state;
    ArtCache *art = art_cache_create(easel_data_dir().text, 1, LOAD_IN_BACKGROUND);
    for (int i = 0; i < 20; i++)
        art_cache_want(art, i % 2 ? SHAPES : BACKDROP, 1);
    while (!art_cache_ready(art))
        usleep(1000);
    assert_non_null(art_cache_find(art, ART_SHAPES_BALL));
    art_cache_wait(art);
    assert_null(art_cache_find(art, ART_BACKDROP_SKY));
    art_cache_want(art, BACKDROP, 1);
    art_cache_destroy(art);
}

static void art_follows_the_panels_scale(void **state)
{
    static const float scales[] = {0.67f, 1, 1.25f, 1.5f, 2.25f, 4.5f};
    static const int widths[] = {40, 40, 60, 60, 90, 90};
    Easel *easel = *state;
    for (int i = 0; i < COUNT_OF(scales); i++) {
        art_cache_set_scale(easel->art, scales[i]);
        const Sprite *sprite = art_cache_find(easel->art, ART_SHAPES_QUARTERS)->sprite;
        assert_int_equal(box_width(sprite->levels[0].whole), widths[i]);
    }
}

static void a_missing_atlas_is_a_fault_while_it_is_wanted(void **state)
{
    Easel *easel = *state;
    art_cache_want(easel->art, (const char *[]){"sample/absent", "sample/shapes"}, 2);
    assert_true(art_cache_ready(easel->art));
    assert_non_null(strstr(art_cache_fault(easel->art), "/sample/art/absent.atlas: No such file"));
    assert_non_null(art_cache_find(easel->art, ART_SHAPES_BALL));
    art_cache_want(easel->art, SHAPES, 1);
    assert_null(art_cache_fault(easel->art));
}

static bool reads(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    fwrite(bytes, 1, size, file);
    fclose(file);
    Atlas atlas;
    Error error;
    bool read = atlas_read(&atlas, path, 0, ATLAS_LOOSE, &error);
    atlas_destroy(&atlas);
    return read;
}

static void a_damaged_atlas_is_refused(void **state)
{
    (void)state;
    Error error;
    size_t size = 0;
    Path path = temporary_file();
    char *bytes = file_read(path_join(easel_data_dir().text, "sample/art/shapes.atlas").text,
                            1 << 20, &size, &error);
    assert_true(reads(path.text, bytes, size));
    for (size_t length = 0; length < 1000; length += 37)
        assert_false(reads(path.text, bytes, length));
    for (size_t at = 8; at < 2000; at += 13) {
        bytes[at] ^= 1;
        assert_false(reads(path.text, bytes, size));
        bytes[at] ^= 1;
    }
    unlink(path.text);
    free(bytes);
}

static SpriteId want_slide(Easel *easel, const char *path, const char **fault)
{
    art_cache_want_pictures(easel->art, ART_KIND_SLIDE, &path, 1);
    return art_cache_picture(easel->art, ART_KIND_SLIDE, path, fault);
}

static void an_operators_picture_is_shrunk_into_a_sprite(void **state)
{
    Easel *easel = *state;
    Error error;
    Path path = temporary_file();
    Image image = image_create(4300, 100);
    image_fill(&image, image_box(&image), 0xFF336699);
    assert_true(image_write_png(&image, path.text, &error));
    image_destroy(&image);

    const char *fault = NULL;
    SpriteId picture = want_slide(easel, path.text, &fault);
    assert_null(fault);
    easel_begin(easel);
    draw_sprite_fit(easel->canvas, picture, (Rect){0, 0, 430, 10});
    easel_paint(easel);
    assert_box_equal(easel_inked(easel), 0, 0, 430, 10);
    assert_int_equal(easel_pixel(easel, 200, 5), 0x336699);
    assert_float_equal(sprite_size(easel->canvas, picture).x, 860, 0);
    art_cache_want_pictures(easel->art, ART_KIND_SLIDE, NULL, 0);
    assert_null(art_cache_find(easel->art, picture));
    unlink(path.text);
}

static void a_bad_picture_names_its_file_and_cause(void **state)
{
    Easel *easel = *state;
    Error error;
    Path path = temporary_file();
    assert_true(file_write(path.text, "a JPEG, perhaps", 15, &error));
    const char *fault = NULL;
    assert_int_equal(want_slide(easel, path.text, &fault), SPRITE_NONE);
    assert_non_null(strstr(fault, path.text));
    assert_non_null(strstr(fault, "Not a PNG"));
    assert_null(art_cache_fault(easel->art));
    want_slide(easel, P_tmpdir, &fault);
    assert_string_equal(fault, P_tmpdir ": not a regular file");
    unlink(path.text);
}

/* Many small sprites, on 96 MiB of pages at every scale but the smallest. */
static void write_vast_atlas(const char *path)
{
    enum { SPRITES = 256 };
    static Silhouette blank;
    Sprite sprites[SPRITES];
    Box place = box_at(3, 3, 1, 1);
    for (int i = 0; i < SPRITES; i++)
        sprites[i] = (Sprite){(SpriteId)i + 1, 1, 1, 1, {{.whole = place, .kept = place}}};
    Atlas atlas = {.page_count = 1,
                   .sprite_count = SPRITES,
                   .silhouette_count = 1,
                   .pages = {image_create(8, 8)},
                   .sprites = sprites,
                   .silhouettes = &blank};
    FILE *file = fopen(path, "wb");
    assert_true(atlas_write(&atlas, file));
    while (atlas.page_count <= 6)
        atlas.pages[atlas.page_count++] = (Image){ATLAS_PAGE_SIZE, ATLAS_PAGE_SIZE, NULL};
    assert_true(atlas_write(&atlas, file));
    fclose(file);
    image_destroy(&atlas.pages[0]);
}

/* The leak check would miss what a forgotten thread holds. */
static size_t heap_in_use(void)
{
#ifdef __SANITIZE_ADDRESS__
    size_t __sanitizer_get_current_allocated_bytes(void);
    return __sanitizer_get_current_allocated_bytes();
#else
    return 0;
#endif
}

static void art_past_the_budget_gets_smaller_even_while_a_picture_is_reloading(void **state)
{
    (void)state;
    Error error;
    Path folder = path_join(P_tmpdir, "spudcade-gfx-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    Path atlases = path_join(folder.text, "art"), vast = path_join(atlases.text, "vast.atlas");
    Path slide = path_join(folder.text, "slide.png");
    assert_int_equal(mkdir(atlases.text, S_IRWXU), 0);
    write_vast_atlas(vast.text);
    Image image = image_create(1290, 100);
    assert_true(image_write_png(&image, slide.text, &error));
    image_destroy(&image);

    size_t heap = heap_in_use();
    ArtCache *art = art_cache_create(folder.text, 1.5f, LOAD_IN_BACKGROUND);
    art_cache_keep_loose(art);
    art_cache_want_pictures(art, ART_KIND_SLIDE, &(const char *){slide.text}, 1);
    art_cache_wait(art);
    const char *fault = NULL;
    SpriteId picture = art_cache_picture(art, ART_KIND_SLIDE, slide.text, &fault);
    art_cache_want(art, &(const char *){"./vast"}, 1);
    art_cache_find(art, picture)->pages->recalled = true;
    art_cache_wait(art);
    assert_null(art_cache_fault(art));
    assert_non_null(art_cache_find(art, 1));
    assert_non_null(art_cache_find(art, picture));
    assert_in_range(art_cache_bytes(art), 1, 1 << 20);
    art_cache_destroy(art);
    assert_in_range(heap_in_use(), 0, heap + (64 << 10));
    assert_int_equal(unlink(vast.text) | unlink(slide.text), 0);
    assert_int_equal(rmdir(atlases.text), 0);
    assert_int_equal(rmdir(folder.text), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        easel_test(only_what_is_wanted_is_in_memory),
        easel_test(released_art_comes_back_when_it_is_recalled),
        easel_test(loose_art_stays_packed_until_it_is_drawn_but_for_scenery),
        easel_test(a_gpu_gets_loose_art_back_as_pages_and_so_all_later_art),
        cmocka_unit_test(background_loads_survive_changes_of_mind),
        easel_test(art_follows_the_panels_scale),
        easel_test(a_missing_atlas_is_a_fault_while_it_is_wanted),
        cmocka_unit_test(a_damaged_atlas_is_refused),
        easel_test(an_operators_picture_is_shrunk_into_a_sprite),
        easel_test(a_bad_picture_names_its_file_and_cause),
        cmocka_unit_test(art_past_the_budget_gets_smaller_even_while_a_picture_is_reloading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
