#include "games/mermaid_match/view/sea.h"

#include "art/mermaid-match.h"
#include "base/random.h"
#include "games/mermaid_match/view/look.h"
#include "ui/layout.h"
#include "ui/particles.h"
#include "ui/tween.h"

/* Where the pictures of the shallows and the seabed end. */
#define UPPER_WATER RGB(0x1794E2)
#define LOWER_WATER RGB(0x1272CE)
#define BUBBLE_MARGIN 30.0f
#define BUBBLE_SWAY 7.0f
#define STRAY_LEAD_SECONDS 7.0f
#define RING_OPACITY 0.22f
#define JELLYFISH_BOB 8.0f
#define JELLYFISH_SECONDS 4.2f
#define FISH_MARGIN 60.0f
#define FISH_BOB 7.5f
#define FISH_BOB_SECONDS 3.1f
#define FISH_LANE_HEIGHT 60.0f

enum { OPEN_BUBBLES = 10, STRAY_BUBBLES = 5, BUBBLE_SIZES = 4, BUBBLE_SEED = 12 };

typedef struct {
    Vec2 at; /* in fractions of the screen */
    float scale;
} Ornament;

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
        float sway = range_pick(sway_seconds, &random);
        at.x += BUBBLE_SWAY * wave(seconds, sway);
        draw_posed(canvas, bubble, mermaid_floating(at, sizes[i % BUBBLE_SIZES], 0, seconds, sway));
    }
}

/* It crosses `lane` to and fro, once each way in `period` seconds. */
static void draw_fish(Canvas *canvas, SpriteId fish, Rect lane, float period, float seconds)
{
    float along = 2 * cycle(seconds, period);
    bool returning = along > 1;
    Rect path = rect_inset(lane, -FISH_MARGIN, 0);
    Pose pose = mermaid_floating(rect_point(path, returning ? 2 - along : along, 0.5f), 1, FISH_BOB,
                                 seconds, FISH_BOB_SECONDS);
    pose.scale.x = returning ? 1 : -1;
    draw_posed(canvas, fish, pose);
}

static void draw_band(Canvas *canvas, SpriteId sprite, Rect band)
{
    band.w = fmaxf(band.w, sprite_size(canvas, sprite).x);
    draw_sprite(canvas, sprite, band);
}

/* Light, currents and the far reef are part of two opaque pictures, so each pixel is shaded once.
 * The water between them is as deep as the screen needs. */
static void draw_water(Canvas *canvas, Rect water)
{
    draw_band(canvas, ART_PLAY_SHALLOWS,
              layout_cut_top(&water, sprite_size(canvas, ART_PLAY_SHALLOWS).y));
    draw_band(canvas, ART_PLAY_SEABED,
              layout_cut_bottom(&water, sprite_size(canvas, ART_PLAY_SEABED).y));
    draw_gradient(canvas, water, UPPER_WATER, LOWER_WATER);
    float current = sprite_size(canvas, ART_PLAY_CURRENT).y;
    if (water.h > 2 * current)
        draw_band(canvas, ART_PLAY_CURRENT, layout_cut_top(&water, current));
}

static void draw_rings(Canvas *canvas, Rect screen)
{
    static const Ornament rings[] = {{{0.05f, 0.27f}, 0.7f},
                                     {{0.29f, 0.21f}, 0.45f},
                                     {{0.30f, 0.53f}, 0.55f},
                                     {{0.03f, 0.52f}, 0.35f}};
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
        draw_posed(canvas, ART_PLAY_JELLYFISH,
                   mermaid_floating(at, jellyfish[i].scale, JELLYFISH_BOB, seconds + (float)i,
                                    JELLYFISH_SECONDS));
    }
}

void mermaid_draw_sea(Canvas *canvas, Rect screen, float seconds)
{
    static const struct {
        SpriteId sprite;
        float depth, period, head_start;
    } fish[] = {{ART_PLAY_CLOWNFISH, 0.2f, 56, 1},
                {ART_PLAY_TANG, 0.34f, 74, 52},
                {ART_PLAY_TANG, 0.72f, 62, 5}};

    draw_water(canvas, screen);
    draw_rings(canvas, screen);
    for (int i = 0; i < COUNT_OF(fish); i++) {
        Rect lane = layout_place(screen, vec2(screen.w, FISH_LANE_HEIGHT), vec2(0, fish[i].depth));
        draw_fish(canvas, fish[i].sprite, lane, fish[i].period, seconds + fish[i].head_start);
    }
    if (rect_is_tall(screen))
        draw_jellyfish(canvas, screen, seconds);
    draw_sprite(canvas, ART_PLAY_REEF,
                layout_place(screen, sprite_size(canvas, ART_PLAY_REEF), vec2(1, 1)));
    mermaid_draw_bubbles(canvas, ART_PLAY_BUBBLE, screen, STRAY_BUBBLES,
                         seconds + STRAY_LEAD_SECONDS);
}

void mermaid_draw_spring(Canvas *canvas, Rect screen, Rect open, float seconds)
{
    mermaid_draw_bubbles(canvas, ART_PLAY_BUBBLE, (Rect){open.x, screen.y, open.w, screen.h},
                         OPEN_BUBBLES, seconds);
}
