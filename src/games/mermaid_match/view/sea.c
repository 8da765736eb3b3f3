#include "games/mermaid_match/view/sea.h"

#include "art/mermaid-match.h"
#include "base/random.h"
#include "ui/layout.h"
#include "ui/particles.h"
#include "ui/tween.h"

#define SURFACE_COLOR RGB(0x3FDDF5)
#define MIDDLE_COLOR RGB(0x1180D8)
#define FLOOR_COLOR RGB(0x081E66)
#define MIDDLE_DEPTH 0.45f
#define BUBBLE_MARGIN 30.0f
#define BUBBLE_SWAY 7.0f
#define RING_OPACITY 0.22f
#define JELLYFISH_BOB 8.0f
#define JELLYFISH_SECONDS 4.2f
#define FISH_MARGIN 60.0f
#define FISH_BOB_SECONDS 3.1f
#define FISH_LANE_HEIGHT 60.0f

enum { SEA_BUBBLES = 26, BUBBLE_SIZES = 4, BUBBLE_SEED = 12 };

typedef struct {
    Vec2 at; /* in fractions of the screen */
    float scale;
} Ornament;

void mermaid_draw_water(Canvas *canvas, SpriteId sunlight, Rect area)
{
    Rect deep = area;
    draw_gradient(canvas, layout_cut_top(&deep, area.h * MIDDLE_DEPTH), SURFACE_COLOR,
                  MIDDLE_COLOR);
    draw_gradient(canvas, deep, MIDDLE_COLOR, FLOOR_COLOR);
    Rect lit = {area.x, area.y, area.w, fminf(area.h, sprite_size(canvas, sunlight).y)};
    draw_sprite_cover(canvas, sunlight, lit, vec2(0.3f, 0));
}

/* Each frame draws the same numbers again, so a bubble's path is a function of time alone. */
void mermaid_draw_bubbles(Canvas *canvas, SpriteId bubble, Rect area, int count, float seconds)
{
    static const float sizes[BUBBLE_SIZES] = {0.16f, 0.24f, 0.36f, 0.56f};
    static const Range speeds = {16, 38};
    static const Range sway_seconds = {2.5f, 4.5f};
    Random random = random_seeded(BUBBLE_SEED, RANDOM_COSMETIC);
    Rect path = rect_inset(area, 0, -BUBBLE_MARGIN);
    for (int i = 0; i < count; i++) {
        float period = path.h / range_pick(speeds, &random);
        float risen = cycle(seconds + range_pick((Range){0, period}, &random), period);
        Vec2 at = rect_point(path, ((float)i + 0.5f) / (float)count, 1 - risen);
        at.x += BUBBLE_SWAY * wave(seconds, range_pick(sway_seconds, &random));
        draw_posed(canvas, bubble, pose_at(at, sizes[i % BUBBLE_SIZES]));
    }
}

/* It crosses `lane` to and fro, once each way in `period` seconds. */
static void draw_fish(Canvas *canvas, SpriteId fish, Rect lane, float period, float seconds)
{
    float along = 2 * cycle(seconds, period);
    bool returning = along > 1;
    float depth = (1 + wave(seconds, FISH_BOB_SECONDS) / 4) / 2;
    Rect path = rect_inset(lane, -FISH_MARGIN, 0);
    Pose pose = pose_at(rect_point(path, returning ? 2 - along : along, depth), 1);
    pose.scale.x = returning ? 1 : -1;
    draw_posed(canvas, fish, pose);
}

static void draw_standing(Canvas *canvas, SpriteId sprite, Rect screen, Vec2 anchor)
{
    draw_sprite(canvas, sprite, layout_place(screen, sprite_size(canvas, sprite), anchor));
}

static void draw_band(Canvas *canvas, SpriteId sprite, Rect screen, float depth)
{
    Vec2 size = vec2(screen.w, sprite_size(canvas, sprite).y);
    draw_sprite_cover(canvas, sprite, layout_place(screen, size, vec2(0, depth)), vec2(depth, 1));
}

static void draw_rings(Canvas *canvas, Rect screen)
{
    static const Ornament rings[] = {{{0.05f, 0.27f}, 0.7f}, {{0.30f, 0.22f}, 0.45f},
                                     {{0.29f, 0.66f}, 1},    {{0.62f, 0.33f}, 0.8f},
                                     {{0.95f, 0.80f}, 0.6f}, {{0.03f, 0.52f}, 0.35f}};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        Pose pose = pose_at(rect_point(screen, rings[i].at.x, rings[i].at.y), rings[i].scale);
        pose.tint = color_faded(COLOR_WHITE, RING_OPACITY);
        draw_posed(canvas, ART_PLAY_RING, pose);
    }
}

/* They keep a tall screen company, where the mermaid has no room. */
static void draw_jellyfish(Canvas *canvas, Rect screen, float seconds)
{
    static const Ornament jellyfish[] = {{{0.56f, 0.135f}, 0.62f}, {{0.08f, 0.2f}, 0.45f}};
    for (int i = 0; i < COUNT_OF(jellyfish); i++) {
        Vec2 at = rect_point(screen, jellyfish[i].at.x, jellyfish[i].at.y);
        at.y += JELLYFISH_BOB * wave(seconds + (float)i, JELLYFISH_SECONDS);
        draw_posed(canvas, ART_PLAY_JELLYFISH, pose_at(at, jellyfish[i].scale));
    }
}

void mermaid_draw_sea(Canvas *canvas, Rect screen, float seconds)
{
    static const float current_depths[] = {0.24f, 0.58f};
    static const struct {
        SpriteId sprite;
        float depth, period, head_start;
    } fish[] = {{ART_PLAY_CLOWNFISH, 0.2f, 56, 1},
                {ART_PLAY_TANG, 0.34f, 74, 52},
                {ART_PLAY_TANG, 0.72f, 62, 5}};

    mermaid_draw_water(canvas, ART_PLAY_RAYS, screen);
    for (int i = 0; i < COUNT_OF(current_depths); i++)
        draw_band(canvas, ART_PLAY_CURRENT, screen, current_depths[i]);
    draw_rings(canvas, screen);
    draw_band(canvas, ART_PLAY_SEABED, screen, 1);
    for (int i = 0; i < COUNT_OF(fish); i++) {
        Rect lane = layout_place(screen, vec2(screen.w, FISH_LANE_HEIGHT), vec2(0, fish[i].depth));
        draw_fish(canvas, fish[i].sprite, lane, fish[i].period, seconds + fish[i].head_start);
    }
    if (rect_is_tall(screen))
        draw_jellyfish(canvas, screen, seconds);
    draw_standing(canvas, ART_PLAY_REEF_RIGHT, screen, vec2(1, 1));
    draw_standing(canvas, ART_PLAY_REEF, screen, vec2(0, 1));
    mermaid_draw_bubbles(canvas, ART_PLAY_BUBBLE, screen, SEA_BUBBLES, seconds);
}
