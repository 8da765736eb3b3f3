#include "games/mash_match/view/potato.h"

#include "art/mash-match.h"
#include "base/random.h"
#include "lang/tr.h"
#include "ui/tween.h"

#define HAT_SINK 1.3f
#define STEAM_LEFT 0.28f
#define STEAM_SPACING 0.22f
#define STEAM_SWAY 0.05f
#define STEAM_DEPTH 0.2f
#define STEAM_RISE 0.4f
#define NEW_PUFF_SIZE 0.2f
#define OLD_PUFF_SIZE 0.45f
#define UPRIGHT_ARROWS_DEPTH 0.56f
#define DISH_DROP 0.1f
#define HEAP_SIZE 0.74f
#define MASHER_SIZE 1.08f
#define ICE_INSET 0.05f
#define LOADED_LIFT 0.04f
#define SPECIAL_OVERHANG 0.09f
#define ROSETTE_SIZE 1.42f
#define GLOW_SIZE 2.0f
#define RAYS_SIZE 1.7f

/* Places are in fractions of the tile's square. */
typedef struct {
    const char *title;
    Color color;
    SpriteId body;
    SpriteId faces[MASH_FACE_COUNT];
    Vec2 scalp;
    float hat_size, hat_tilt;
    Vec2 eyes;
    float eyes_width, eyes_tilt;
} Variety;

#define PICTURES(name)                                                                             \
    ART_PLAY_##name,                                                                               \
    {                                                                                              \
        ART_PLAY_##name##_IDLE, ART_PLAY_##name##_BLINK, ART_PLAY_##name##_HAPPY,                  \
            ART_PLAY_##name##_WORRIED, ART_PLAY_##name##_SAD                                       \
    }

/* clang-format off */
static const Variety VARIETIES[MASH_VARIETIES] = {
    /*                                            scalp           hat size, tilt  eyes            width, tilt */
    /* Translators: the name of a yellow potato. */
    {TR("Goldie"),  RGB(0xFFD700), PICTURES(GOLDIE),  {0.54f, 0.22f}, 0.56f, 0.18f,  {0.50f, 0.48f}, 0.78f, 0},
    /* Translators: the name of a brown potato. */
    {TR("Rusty"),   RGB(0xB8862F), PICTURES(RUSTY),   {0.47f, 0.27f}, 0.60f, -0.12f, {0.50f, 0.50f}, 0.76f, 0},
    /* Translators: the name of a purple potato. */
    {TR("Violet"),  RGB(0xB04FD0), PICTURES(VIOLET),  {0.52f, 0.24f}, 0.56f, 0.12f,  {0.50f, 0.54f}, 0.72f, 0},
    /* Translators: the name of a red potato. */
    {TR("Ruby"),    RGB(0xF03A4B), PICTURES(RUBY),    {0.50f, 0.35f}, 0.62f, -0.06f, {0.50f, 0.58f}, 0.68f, 0},
    /* Translators: the name of a sweet potato. */
    {TR("Sweetie"), RGB(0xFF8C00), PICTURES(SWEETIE), {0.42f, 0.28f}, 0.54f, -0.45f, {0.50f, 0.49f}, 0.69f, -0.17f},
    /* Translators: the name of a skinny potato. */
    {TR("Slim"),    RGB(0xBFE890), PICTURES(SLIM),    {0.51f, 0.19f}, 0.50f, 0.10f,  {0.50f, 0.40f}, 0.55f, 0},
};
/* clang-format on */

static const struct {
    const char *name;
    SpriteId sprite;
    bool over_eyes;
} OUTFITS[] = {
    /* Translators: no outfit. Each outfit has room for about 13 letters. */
    {TR_IN("outfit", "Just skin"), SPRITE_NONE, false},
    {TR_IN("outfit", "Party hat"), ART_OUTFITS_PARTY, false},
    {TR_IN("outfit", "Shades"), ART_OUTFITS_SHADES, true},
    {TR_IN("outfit", "Chef's hat"), ART_OUTFITS_CHEF, false},
    {TR_IN("outfit", "Cowboy"), ART_OUTFITS_COWBOY, false},
    {TR_IN("outfit", "Pirate"), ART_OUTFITS_PIRATE, false},
    {TR_IN("outfit", "Superhero"), ART_OUTFITS_HERO, true},
    {TR_IN("outfit", "Wizard"), ART_OUTFITS_WIZARD, false},
    {TR_IN("outfit", "Royalty"), ART_OUTFITS_CROWN, false},
    {.sprite = ART_WARES_VIKING},
    {.sprite = ART_WARES_UNICORN},
    {.sprite = ART_WARES_TOPPER},
    {.sprite = ART_WARES_JESTER},
    {.sprite = ART_WARES_BOBBLE},
    {.sprite = ART_WARES_GARLAND},
    {.sprite = ART_WARES_SOMBRERO},
    {.sprite = ART_WARES_PUMPKIN},
};

enum {
    BLINK_TICKS = TICKS_FROM_MS(150),
    BLINK_PERIOD = 3 * TICKS_PER_SECOND,
    BLINK_SPREAD = 2 * TICKS_PER_SECOND,
    STEAM_PUFFS = 3,
};

#define STEAM_SECONDS 1.4f
#define PULSE_SECONDS 1.0f

static const Vec2 HAT_BRIM = {0.5f, 0.84f};

/* A pose that is `size` of the square wide, at a place in it. */
static Pose pose_in(const Canvas *canvas, SpriteId sprite, Rect area, Vec2 place, float size)
{
    float width = sprite_size(canvas, sprite).x;
    return pose_at(rect_point(area, place.x, place.y), area.w * size / width);
}

static void draw_outfit(Canvas *canvas, const Variety *variety, Rect area, int outfit, bool hat)
{
    SpriteId sprite = OUTFITS[outfit].sprite;
    if (OUTFITS[outfit].over_eyes) {
        Pose pose = pose_in(canvas, sprite, area, variety->eyes, variety->eyes_width);
        pose.angle = variety->eyes_tilt;
        draw_posed(canvas, sprite, pose);
    } else if (hat) {
        Pose pose = pose_in(canvas, sprite, area, variety->scalp, variety->hat_size);
        pose.pivot = HAT_BRIM;
        pose.angle = variety->hat_tilt;
        draw_posed(canvas, sprite, pose);
    }
}

/* Specials go bareheaded, so that a hat is never mistaken for a topping. */
static void draw_potato(Canvas *canvas, Match3Tile tile, Rect area, MashLook look)
{
    const float hat_room = 0.1f;
    const Variety *variety = &VARIETIES[tile.kind];
    bool hatted = look.outfit > 0 && !OUTFITS[look.outfit].over_eyes && !mash_is_special(tile);
    if (hatted)
        area = (Rect){area.x + area.w * hat_room / 2, area.y + area.h * hat_room * HAT_SINK,
                      area.w * (1 - hat_room), area.h * (1 - hat_room)};
    /* The commonest face has the body in its picture, which spares a layer across the board. */
    if (look.face != MASH_FACE_IDLE)
        draw_sprite(canvas, variety->body, area);
    draw_sprite(canvas, variety->faces[look.face], area);
    draw_outfit(canvas, variety, area, look.outfit, hatted);
}

static void draw_steam(Canvas *canvas, Rect area, float seconds)
{
    for (int puff = 0; puff < STEAM_PUFFS; puff++) {
        float age = cycle(seconds + (float)puff * STEAM_SECONDS / STEAM_PUFFS, STEAM_SECONDS);
        Vec2 place = {STEAM_LEFT + STEAM_SPACING * (float)puff + STEAM_SWAY * sinf(age * TURN),
                      STEAM_DEPTH - STEAM_RISE * age};
        Pose pose = pose_in(canvas, ART_PLAY_STEAM, area, place,
                            float_mix(NEW_PUFF_SIZE, OLD_PUFF_SIZE, age));
        pose.tint = color_faded(COLOR_WHITE, 0.8f * ease_hump(age));
        draw_posed(canvas, ART_PLAY_STEAM, pose);
    }
}

static void draw_baked(Canvas *canvas, Match3Tile tile, Rect area, MashLook look)
{
    const float potato_size = 0.94f, arrows_size = 1.18f, arrows_throb = 0.05f, arrows_rock = 0.03f;
    Vec2 raised = rect_point(area, 0.5f, 0.42f);
    draw_potato(canvas, tile, rect_around(raised, area.w * potato_size, area.h * potato_size),
                look);
    draw_sprite(canvas, ART_PLAY_FOIL, area);

    float size = arrows_size + arrows_throb * wave(look.seconds, PULSE_SECONDS);
    bool upright = tile.special == MASH_BAKED_COLUMN;
    Pose arrows = pose_in(canvas, ART_PLAY_FOIL_ARROWS, area,
                          vec2(0.5f, upright ? UPRIGHT_ARROWS_DEPTH : 0.5f), size);
    arrows.angle = (upright ? TURN / 4 : 0) + arrows_rock * wave(look.seconds, 2 * PULSE_SECONDS);
    draw_posed(canvas, ART_PLAY_FOIL_ARROWS, arrows);
    draw_steam(canvas, area, look.seconds);
}

static void draw_loaded(Canvas *canvas, Match3Tile tile, Rect area, MashLook look)
{
    const Variety *variety = &VARIETIES[tile.kind];
    draw_potato(canvas, tile, area, look);
    draw_sprite(canvas, ART_PLAY_DISH, rect_moved(area, vec2(0, area.h * DISH_DROP)));
    Pose heap = pose_in(canvas, ART_PLAY_TOPPINGS, area, variety->scalp, HEAP_SIZE);
    heap.pivot.y = 0.56f;
    heap.angle = variety->hat_tilt / 2 + 0.06f * wave(look.seconds, PULSE_SECONDS);
    draw_posed(canvas, ART_PLAY_TOPPINGS, heap);
}

static void draw_masher(Canvas *canvas, Rect area, float seconds)
{
    Pose pose = pose_in(canvas, ART_PLAY_MASHER, area, vec2(0.5f, 0.5f), MASHER_SIZE);
    pose.angle = 0.14f * wave(seconds, 2 * PULSE_SECONDS);
    draw_posed(canvas, ART_PLAY_MASHER, pose);
}

static void draw_treasure(Canvas *canvas, Match3Tile tile, Rect area)
{
    draw_sprite(canvas, ART_PLAY_CHEST, area);
    if (tile.special != MASH_PLAIN)
        draw_sprite(canvas,
                    tile.special == MASH_BURIED ? ART_PLAY_DIRT_DEEP : ART_PLAY_DIRT_SHALLOW, area);
}

static void draw_frozen(Canvas *canvas, Match3Tile tile, Rect area, MashLook look)
{
    draw_sprite(canvas, ART_PLAY_FROST, area);
    look.outfit = 0;
    draw_potato(canvas, tile, rect_inset(area, area.w * ICE_INSET, area.h * ICE_INSET), look);
    draw_sprite(canvas, ART_PLAY_ICE, area);
}

void mash_draw_tile(Canvas *canvas, Match3Tile tile, Rect area, MashLook look)
{
    if (mash_is_special(tile))
        area = rect_inset(area, -area.w * SPECIAL_OVERHANG, -area.h * SPECIAL_OVERHANG);
    if (tile.kind == MASH_MASHER)
        draw_masher(canvas, area, look.seconds);
    else if (tile.kind == MASH_ROCK)
        draw_sprite(canvas, ART_PLAY_ROCK, area);
    else if (tile.kind == MASH_WEED)
        draw_sprite(canvas, ART_PLAY_WEED, area);
    else if (tile.kind == MASH_TREASURE)
        draw_treasure(canvas, tile, area);
    else if (tile.special == MASH_FROZEN)
        draw_frozen(canvas, tile, area, look);
    else if (tile.special == MASH_LOADED)
        draw_loaded(canvas, tile, rect_moved(area, vec2(0, -area.h * LOADED_LIFT)), look);
    else if (mash_is_baked(tile))
        draw_baked(canvas, tile, area, look);
    else
        draw_potato(canvas, tile, area, look);
}

void mash_draw_aura(Canvas *canvas, Match3Tile tile, Rect area, float seconds)
{
    const Vec2 middle = {0.5f, 0.5f};
    if (!mash_is_special(tile))
        return;
    Pose glow = pose_in(canvas, ART_PLAY_GLOW, area, middle, GLOW_SIZE);
    glow.tint = mash_kind_color(tile.kind);
    draw_posed(canvas, ART_PLAY_GLOW, glow);
    Pose rosette = pose_in(canvas, ART_PLAY_ROSETTE, area, middle, ROSETTE_SIZE);
    rosette.tint = color_mix(glow.tint, COLOR_WHITE, 0.55f);
    draw_posed(canvas, ART_PLAY_ROSETTE, rosette);
    if (tile.kind == MASH_MASHER) {
        Pose rays = pose_in(canvas, ART_PLAY_RAYS, area, middle, RAYS_SIZE);
        rays.angle = TURN * cycle(seconds, 8.0f);
        draw_posed(canvas, ART_PLAY_RAYS, rays);
    }
}

MashFace mash_blinking(MashFace face, int who, float seconds)
{
    Random habits = random_seeded((uint64_t)who, RANDOM_COSMETIC);
    uint32_t period = BLINK_PERIOD + (uint32_t)random_below(&habits, BLINK_SPREAD + 1);
    uint32_t scatter = random_next(&habits) % period;
    if (((uint32_t)(seconds * TICKS_PER_SECOND) + scatter) % period >= BLINK_TICKS)
        return face;
    return face == MASH_FACE_IDLE      ? MASH_FACE_BLINK
           : face == MASH_FACE_WORRIED ? MASH_FACE_SAD
                                       : face;
}

Color mash_kind_color(MashKind kind)
{
    return VARIETIES[kind < MASH_VARIETIES ? kind : MASH_GOLDIE].color;
}

const char *mash_variety_title(MashKind kind)
{
    return tr(VARIETIES[kind].title);
}

const char *mash_outfit_atlas(int outfit)
{
    if (outfit == 0)
        return NULL;
    return outfit < COUNT_OF(OUTFITS) - MASH_SHOP_OUTFITS ? "outfits" : "wares";
}

int mash_outfit_shown(int outfit, WareSet worn)
{
    int ware = wares_first(worn, 0, MASH_SHOP_OUTFITS);
    return ware == NO_WARE ? outfit : COUNT_OF(OUTFITS) - MASH_SHOP_OUTFITS + ware;
}

const char *mash_outfit_name(int outfit)
{
    return tr(OUTFITS[outfit].name);
}
