/* Each world is an atlas of its own, so that only one is loaded. Its `top`, `far` and `near` layers
 * are 900 units wide, and are cropped at the sides. */
#include "games/mash_match/view/backdrop.h"

#include "art/mash-match.h"
#include "ui/tween.h"

/* The layers as painted, in units. */
#define LAYER_WIDTH 900.0f
#define FAR_HEIGHT 300.0f
#define FAR_HORIZON 200.0f
#define STRIP_HEIGHT 150.0f
#define LOW_HORIZON 130.0f
#define NEAR_SOLID 60.0f /* The foreground has no gaps this far up. */

#define PAN_FAR 5.0f
#define PAN_TOP 12.0f
#define PAN_NEAR 22.0f

/* Multiples of it spread evenly without repeating. */
#define GOLDEN_SHARE 0.618034f

#define SLOWEST_MOTE 0.7f
#define FASTEST_MOTE 1.3f

enum { CLOUDS = 3 };

/* The small things in the air: butterflies, leaves, snow, fireflies. */
typedef struct {
    int count;
    Vec2 velocity;
    float scale, flap, spin;
} Motes;

typedef struct {
    const char *atlas;
    SpriteId far, near, top, cloud, mote, board;
    Color zenith, haze, ground;
    Motes motes;
} Scenery;

#define LAYERS(name)                                                                               \
    ART_##name##_FAR, ART_##name##_NEAR, ART_##name##_TOP, ART_##name##_CLOUD, ART_##name##_MOTE,  \
        ART_##name##_BOARD

/* clang-format off */
static const Scenery SCENERY[MASH_SCENE_COUNT] = {
    {"garden", LAYERS(GARDEN), RGB(0x5AB8F0), RGB(0xC8ECF0), RGB(0x5CB040), {3, {22, -7}, 1, 0.6f, 0}},
    {"fields", LAYERS(FIELDS), RGB(0x62A8E8), RGB(0xFFE4B8), RGB(0xBFA04A), {5, {30, 24}, 0.9f, 0, 2}},
    {"frost",  LAYERS(FROST),  RGB(0x4A6AC8), RGB(0xDCECFF), RGB(0xCFE4F8), {12, {-8, 28}, 0.7f, 0, 1}},
    {"weeds",  LAYERS(WEEDS),  RGB(0x46327E), RGB(0xC8E0A0), RGB(0x2F6636), {8, {9, -6}, 1, 0, 0}},
    {"deep",   LAYERS(DEEP),   RGB(0x1C1236), RGB(0x3A2A70), RGB(0x33245A), {8, {3, -12}, 0.9f, 0, 0}},
};
/* clang-format on */

const char *mash_backdrop_atlas(MashScene scene)
{
    return SCENERY[scene].atlas;
}

MashScene mash_backdrop_for(const MashLevel *level)
{
    if (mash_level_plots(level, MASH_PLOT_TREASURE))
        return MASH_SCENE_DEEP;
    if (mash_level_plots(level, MASH_PLOT_WEED))
        return MASH_SCENE_WEEDS;
    if (mash_level_plots(level, MASH_PLOT_FROZEN))
        return MASH_SCENE_FROST;
    return mash_level_plots(level, MASH_PLOT_ROCK) ? MASH_SCENE_ROCKS : MASH_SCENE_GARDEN;
}

MashScene mash_scene_of(const MashState *state, const MashCampaign *campaign)
{
    if (state->custom)
        return mash_backdrop_for(&state->play.level);
    return campaign->worlds[mash_world_of(state->number) - 1].scene;
}

static float layer_scale(Rect screen)
{
    return fmaxf(1, (screen.w + 2 * PAN_NEAR) / LAYER_WIDTH);
}

float mash_backdrop_low_horizon(Rect screen)
{
    return screen.h - LOW_HORIZON * layer_scale(screen);
}

static float spread(int index)
{
    return cycle((float)(index + 1) * GOLDEN_SHARE, 1);
}

static float wrapped(float place, float length)
{
    return place - floorf(place / length) * length;
}

void mash_draw_clouds(Canvas *canvas, SpriteId cloud, Rect sky, int count, float seconds)
{
    const float margin = 100, speed = 9;
    for (int i = 0; i < count; i++) {
        float size = float_mix(0.5f, 1, spread(2 * i));
        float lap = sky.w + 2 * margin;
        Vec2 at = {sky.x + wrapped(spread(i) * lap + seconds * speed * size, lap) - margin,
                   sky.y + sky.h * ((float)i + 0.5f) / (float)count};
        draw_posed(canvas, cloud, pose_at(at, size));
    }
}

static void draw_motes(Canvas *canvas, Rect screen, const Scenery *scenery, float seconds)
{
    const float margin = 30, sway = 14, sway_seconds = 3.1f, flap_seconds = 0.4f, lean = 0.2f;
    const Motes *motes = &scenery->motes;
    Rect air = rect_inset(screen, -margin, -margin);
    for (int i = 0; i < motes->count; i++) {
        float time = seconds * float_mix(SLOWEST_MOTE, FASTEST_MOTE, spread(i)) + (float)i;
        Vec2 at = {air.x + wrapped(air.w * spread(i) + motes->velocity.x * time, air.w),
                   air.y + wrapped(air.h * spread(i * i + 1) + motes->velocity.y * time, air.h)};
        Pose pose =
            pose_at(vec2_add(at, vec2_polar(TURN * time / sway_seconds, sway)), motes->scale);
        pose.scale.x *= 1 - motes->flap * fabsf(wave(time, flap_seconds));
        pose.angle = motes->spin * time + lean * wave(time, sway_seconds);
        draw_posed(canvas, scenery->mote, pose);
    }
}

void mash_draw_backdrop(Canvas *canvas, Rect screen, MashBackdrop backdrop)
{
    const Scenery *scenery = &SCENERY[backdrop.scene];
    float scale = layer_scale(screen);
    Rect strip = {(screen.w - LAYER_WIDTH * scale) / 2, 0, LAYER_WIDTH * scale,
                  STRIP_HEIGHT * scale};
    Rect far = {strip.x + backdrop.pan * PAN_FAR, backdrop.horizon - FAR_HORIZON * scale, strip.w,
                FAR_HEIGHT * scale};
    float bare_ground = screen.h - NEAR_SOLID - backdrop.horizon;

    draw_gradient(canvas, (Rect){0, 0, screen.w, backdrop.horizon}, scenery->zenith, scenery->haze);
    if (far.y + far.h < screen.h - NEAR_SOLID)
        draw_rect(canvas, (Rect){0, backdrop.horizon, screen.w, bare_ground}, scenery->ground);
    draw_sprite(canvas, scenery->top, rect_moved(strip, vec2(backdrop.pan * PAN_TOP, 0)));
    Rect sky = {0, strip.h / 3, screen.w, fmaxf(far.y, strip.h / 2)};
    mash_draw_clouds(canvas, scenery->cloud, sky, CLOUDS, backdrop.seconds);
    draw_sprite(canvas, scenery->far, far);
    draw_sprite(canvas, scenery->near,
                rect_moved(strip, vec2(backdrop.pan * PAN_NEAR, screen.h - strip.h)));
    draw_motes(canvas, screen, scenery, backdrop.seconds);
}

/* The picture has four rows. It is drawn in bands, each two rows lower than the last. */
void mash_draw_bed(Canvas *canvas, Rect frame, MashScene scene)
{
    static const float EDGES[] = {0, 184, 292, 476}; /* In the picture's units. */
    const float two_rows = EDGES[2] - EDGES[1], scale = frame.h / EDGES[COUNT_OF(EDGES) - 1];
    for (int band = 0; band + 1 < COUNT_OF(EDGES); band++) {
        Pose pose = pose_at(vec2(frame.x, frame.y + (float)band * two_rows * scale), scale);
        pose.pivot = vec2(0, 0);
        canvas_push(canvas);
        canvas_clip(canvas, (Rect){frame.x, frame.y + EDGES[band] * scale, frame.w,
                                   (EDGES[band + 1] - EDGES[band]) * scale});
        draw_posed(canvas, SCENERY[scene].board, pose);
        canvas_pop(canvas);
    }
}
