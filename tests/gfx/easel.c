#include "gfx/easel.h"

#include "art/sample.h"
#include "base/memory.h"
#include "base/strings.h"
#include "gfx/group.h"
#include "gfx/text.h"

enum { ACTORS = 36, ACTOR_KINDS = 9 };

Path easel_data_dir(void)
{
    return path_join(path_data_dir().text, "../test-data");
}

Easel easel_open(Viewport viewport)
{
    static const char *const atlases[] = {"sample/shapes", "sample/backdrop"};
    Error error;
    Easel easel = {.viewport = viewport, .painter = painter_create()};
    easel.art = art_cache_create(easel_data_dir().text, viewport.scale, LOAD_AT_ONCE);
    art_cache_want(easel.art, atlases, COUNT_OF(atlases));
    easel.canvas = canvas_create(easel.art, path_data_dir().text, &error);
    REQUIRE(easel.canvas && !art_cache_fault(easel.art));
    easel_begin(&easel);
    return easel;
}

void easel_close(Easel *easel)
{
    painter_destroy(easel->painter);
    canvas_destroy(easel->canvas);
    art_cache_destroy(easel->art);
}

int easel_set_up(void **state)
{
    Easel *easel = memory_zeroed(sizeof *easel);
    *easel = easel_open(viewport_make(800, 480, 0, 0));
    *state = easel;
    return 0;
}

int easel_tear_down(void **state)
{
    easel_close(*state);
    free(*state);
    return 0;
}

void easel_begin(Easel *easel)
{
    canvas_begin(easel->canvas, &easel->viewport);
}

const Damage *easel_paint(Easel *easel)
{
    return painter_paint(easel->painter, canvas_list(easel->canvas));
}

uint32_t easel_pixel(const Easel *easel, int x, int y)
{
    return image_row(painter_image(easel->painter), y)[x] & ~PIXEL_BLACK;
}

Box easel_inked(const Easel *easel)
{
    const Image *image = painter_image(easel->painter);
    Box inked = {0};
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->width; x++)
            if (row[x] != PIXEL_BLACK)
                inked = box_union(inked, box_at(x, y, 1, 1));
    }
    return inked;
}

/* One triangle alone, and a group of two. */
static void draw_shards(Canvas *canvas, Rect area, Color color)
{
    Vec2 right = rect_point(area, 1, 0.3f), foot = rect_point(area, 0.2f, 1);
    draw_triangle(canvas, rect_point(area, 0, 0), right, foot, color);
    int group = group_begin(canvas);
    draw_triangle(canvas, right, rect_point(area, 1, 1), rect_point(area, 0.7f, 0.7f), color);
    draw_triangle(canvas, foot, rect_point(area, 1, 1), rect_point(area, 0.5f, 0.9f), COLOR_WHITE);
    group_end(canvas, group);
}

static void draw_actor(Canvas *canvas, int kind, Rect area, Color color, float time)
{
    Pose pose = pose_at(rect_centre(area), area.w / 60);
    TextStyle style = {.size = 24, .color = color, .outline = COLOR_BLACK, .wrap = true};
    switch (kind) {
    case 0:
        pose.scale.x *= cosf(time / 9);
        draw_posed(canvas, ART_SHAPES_QUARTERS, pose);
        break;
    case 1:
        pose.angle = time / 7;
        pose.tint = color;
        draw_posed(canvas, ART_SHAPES_BALL, pose);
        break;
    case 2:
        pose.additive = true;
        pose.tint = color_faded(color, 0.6f + 0.4f * sinf(time / 5));
        draw_posed(canvas, ART_SHAPES_BALL, pose);
        break;
    case 3:
        draw_panel(canvas, ART_SHAPES_FRAME, area, 16);
        break;
    case 4:
        draw_rect(canvas, area, color);
        break;
    case 5:
        draw_gradient(canvas, area, color, COLOR_WHITE);
        break;
    case 6:
        draw_shards(canvas, area, color);
        break;
    case 7:
        draw_text(canvas, &style, area, label_format("Score %d", (int)time / 8).text);
        break;
    default:
        draw_posed(canvas, ART_SHAPES_BALL, pose_at(rect_centre(area), 1));
    }
}

static void play_actor(Canvas *canvas, Random *random, int kind, int frame)
{
    Vec2 at = {(float)random_between(random, -40, 780), 0};
    at.y = (float)random_between(random, -40, 470);
    float width = (float)random_between(random, 30, 170);
    float height = (float)random_between(random, 30, 120);
    Color color = random_next(random);
    color |= random_chance(random, 60) ? UINT8_MAX : 0;
    int start = random_below(random, 120), length = random_below(random, 30);
    bool vanishes = random_chance(random, 20), clipped = random_chance(random, 20);
    if (vanishes && frame > start + length)
        return;
    float time = (float)int_clamp(frame - start, 0, length);
    canvas_push(canvas);
    if (clipped)
        canvas_clip(canvas, (Rect){at.x + 10, at.y + 10, width / 2, height});
    draw_actor(canvas, kind, (Rect){at.x + time * 1.7f, at.y - time * 0.6f, width, height}, color,
               time);
    canvas_pop(canvas);
}

void easel_draw_film(Easel *easel, uint64_t seed, int frame)
{
    easel_begin(easel);
    easel_draw_frame(easel->canvas, seed, frame);
}

void easel_draw_frame(Canvas *canvas, uint64_t seed, int frame)
{
    Random random = random_seeded(seed, RANDOM_COSMETIC);
    float slide = (float)int_clamp(frame - 70, 0, 2) * 9;
    draw_sprite_cover(canvas, ART_BACKDROP_SKY, (Rect){slide, 0, 700, 480}, vec2(0.5f, 0.5f));
    for (int i = 0; i < ACTORS; i++)
        play_actor(canvas, &random, i % ACTOR_KINDS, frame);
}
