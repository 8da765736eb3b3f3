#include "games/fry_dodger/view/kitchen.h"

#include "games/fry_dodger/view/style.h"
#include "ui/tween.h"

#define POST_WIDTH 16.0f
#define POST_LENGTH 120.0f
/* Pieces of post overlap by this, so that no seam shows when they are turned. */
#define SEAM 1.0f
/* Units of the field in one of the wall's. */
#define WALL_SCALE (400.0f / 480)
#define BURNER_SCALE 0.8f
#define FLICKER_SECONDS 0.43f
#define FLICKER_DEPTH 0.14f
#define PUFF_SECONDS 2.6f
#define PUFF_RISE 84.0f
#define PUFF_FIRST_SIZE 0.3f
#define PUFF_SWAY 9.0f
#define PUFF_OPACITY 0.5f
/* No flame or puff spreads further than this from its middle. */
#define SPREAD 44.0f

enum { MAX_SPOTS = 4, PUFFS = 3 };

/* Spots are in the picture's own units, and end at the first that is zero. */
typedef struct {
    SpriteId picture;
    Vec2 size;
    float brightness;
    Vec2 burners[MAX_SPOTS], vents[MAX_SPOTS];
} Backdrop;

static const Backdrop WIDE = {
    ART_KITCHEN_WIDE, {864, 480}, 1, {{72, 348}, {204, 348}}, {{90, 258}}};
static const Backdrop TALL = {ART_LOBBY_TALL_KITCHEN,
                              {480, 864},
                              1,
                              {{66, 556}, {180, 556}},
                              {{84, 462}, {170, 496}, {320, 506}, {416, 506}}};
static const Backdrop WALL = {ART_FIELD_WALL,
                              {480, 840},
                              0.45f,
                              {{90, 656}, {240, 656}, {390, 656}},
                              {{104, 564}, {380, 588}, {270, 358}}};

static void draw_burner(Canvas *canvas, Vec2 at, float seconds)
{
    Pose pose = pose_at(at, BURNER_SCALE);
    pose.pivot.y = 1;
    pose.scale.y *= 1 - FLICKER_DEPTH * (1 + wave(seconds + at.x, FLICKER_SECONDS));
    draw_posed(canvas, ART_PLAY_GAS, pose);
}

static void draw_steam(Canvas *canvas, Vec2 vent, float seconds)
{
    for (int puff = 0; puff < PUFFS; puff++) {
        float age = cycle(seconds + vent.x + PUFF_SECONDS * (float)puff / PUFFS, PUFF_SECONDS);
        Vec2 drift = vec2(PUFF_SWAY * wave(age + (float)puff / PUFFS, 1) * age, -PUFF_RISE * age);
        Pose pose = pose_at(vec2_add(vent, drift), float_mix(PUFF_FIRST_SIZE, 1, age));
        pose.tint = color_faded(COLOR_WHITE, PUFF_OPACITY * ease_hump(age));
        draw_posed(canvas, ART_PLAY_STEAM, pose);
    }
}

static void draw_cooking(Canvas *canvas, const Backdrop *backdrop, Rect area, Rect window,
                         float seconds)
{
    float scale = area.w / backdrop->size.x;
    Rect seen = rect_inset((Rect){(window.x - area.x) / scale, (window.y - area.y) / scale,
                                  window.w / scale, window.h / scale},
                           -SPREAD, -SPREAD);
    canvas_push(canvas);
    canvas_translate(canvas, vec2(area.x, area.y));
    canvas_scale(canvas, vec2(0, 0), scale, scale);
    canvas_fade(canvas, backdrop->brightness);
    for (int i = 0; i < MAX_SPOTS && backdrop->burners[i].y > 0; i++) {
        if (rect_contains(seen, backdrop->burners[i]))
            draw_burner(canvas, backdrop->burners[i], seconds);
    }
    seen.h += PUFF_RISE;
    for (int i = 0; i < MAX_SPOTS && backdrop->vents[i].y > 0; i++) {
        if (rect_contains(seen, backdrop->vents[i]))
            draw_steam(canvas, backdrop->vents[i], seconds);
    }
    canvas_pop(canvas);
}

/* Covers the screen with it, but shows only what is in the window. */
static void draw_through(Canvas *canvas, const Backdrop *backdrop, Rect screen, Rect window,
                         float seconds)
{
    float scale = fmaxf(screen.w / backdrop->size.x, screen.h / backdrop->size.y);
    Vec2 size = vec2_scale(backdrop->size, scale);
    Rect area = rect_around(rect_centre(screen), size.x, size.y);
    canvas_push(canvas);
    canvas_clip(canvas, window);
    draw_sprite(canvas, backdrop->picture, area);
    draw_cooking(canvas, backdrop, area, window, seconds);
    canvas_pop(canvas);
}

void fry_draw_kitchen(Canvas *canvas, Rect screen, float seconds)
{
    draw_through(canvas, rect_is_tall(screen) ? &TALL : &WIDE, screen, screen, seconds);
}

/* Posed, so that its size in pixels holds as it scrolls, and the CPU scales it only once. */
static void draw_tile(Canvas *canvas, Rect tile)
{
    Pose pose = pose_at(vec2(tile.x, tile.y), 1);
    pose.pivot = vec2(0, 0);
    pose.scale = vec2((tile.w + SEAM) / WALL.size.x, (tile.h + SEAM) / WALL.size.y);
    draw_posed(canvas, WALL.picture, pose);
}

void fry_draw_wall(Canvas *canvas, FryField field, float distance, float seconds)
{
    Vec2 size = vec2_scale(WALL.size, WALL_SCALE * field.scale);
    float top = field.rect.y + fmodf(distance * field.scale, size.y) - size.y;
    /* A field that is as wide as the picture must not get a second for a rounding error. */
    int columns = (int)ceilf((field.rect.w - SEAM) / size.x);
    canvas_push(canvas);
    canvas_clip(canvas, field.rect);
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < 2 * columns; i++) {
            int column = i / 2, row = i % 2;
            Rect tile = {field.rect.x + (float)column * size.x, top + (float)row * size.y, size.x,
                         size.y};
            if (layer == 0)
                draw_tile(canvas, tile);
            else
                draw_cooking(canvas, &WALL, tile, field.rect, seconds);
        }
    }
    canvas_pop(canvas);
}

void fry_draw_post(Canvas *canvas, Rect area)
{
    for (int i = 0; (float)i * POST_LENGTH < area.h; i++)
        draw_sprite(canvas, ART_PLAY_POST,
                    (Rect){area.x, area.y + (float)i * POST_LENGTH, area.w, POST_LENGTH + SEAM});
}

/* One on each side of the area. */
static void draw_posts(Canvas *canvas, Rect area)
{
    fry_draw_post(canvas, (Rect){area.x - POST_WIDTH, area.y, POST_WIDTH, area.h});
    fry_draw_post(canvas, (Rect){area.x + area.w, area.y, POST_WIDTH, area.h});
}

bool fry_has_surround(Rect screen, FryField field)
{
    return field.rect.x - screen.x > POST_WIDTH ||
           screen.y + screen.h - field.rect.y - field.rect.h > POST_WIDTH;
}

void fry_draw_surround(Canvas *canvas, Rect screen, FryField field, float seconds)
{
    Rect hole = field.rect;
    const Rect sides[] = {
        {screen.x, hole.y, hole.x - screen.x, hole.h},
        {hole.x + hole.w, hole.y, screen.x + screen.w - hole.x - hole.w, hole.h},
        {screen.x, hole.y + hole.h, screen.w, screen.y + screen.h - hole.y - hole.h},
    };
    for (int i = 0; i < COUNT_OF(sides) && fry_has_surround(screen, field); i++) {
        if (fminf(sides[i].w, sides[i].h) > POST_WIDTH)
            draw_through(canvas, &WIDE, screen, sides[i], seconds);
    }
    if (screen.w - hole.w > SEAM) {
        draw_posts(canvas, hole);
        return;
    }
    canvas_push(canvas);
    canvas_rotate(canvas, rect_centre(hole), TURN / 4);
    draw_posts(canvas, rect_around(rect_centre(hole), hole.h, hole.w));
    canvas_pop(canvas);
}
