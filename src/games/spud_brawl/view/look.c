#include "games/spud_brawl/view/look.h"

#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define BUTTON_CORNER 21.0f
#define PARCHMENT_PADDING 13.0f
#define PLAQUE_LIP 4.0f
#define TAG_CORNER 13.0f
#define ICON_GAP 4.0f
#define LINE_HEIGHT 18.0f
#define CLUTTER_SIZE 84.0f
#define CLUTTER_SHARE 0.58f
#define WICK_ACROSS 0.48f
#define FLAME_SCALE 0.8f
#define FLAME_FLICKER 0.06f
#define CLOTH_LIFT 0.75f
#define FIDGET_EVERY_SECONDS 4.4f
#define FIDGET_SECONDS 0.5f
#define FIDGET_STAGGER_SECONDS 1.37f
#define FIDGET_HEIGHT 0.06f /* Of the figure. */
#define FLAME_LEAN 0.1f
#define PARCHMENT_OVERHANG 3.0f
#define ICON_PER_TEXT 1.25f
#define FACTOR_EMS 3.0f
#define ELEMENT_NAME_EMS 4.8f
#define NAME_ROOM 15.0f
#define SPARK_SECONDS 1.4f
#define SPARK_START 0.35f /* Of the way out. */
#define SPARK_SCALE 0.75f
#define GOLDEN_ANGLE 2.4f

enum { RAY_SPARKS = 12 };

#define BUTTON(sprite, text_size)                                                                  \
    {                                                                                              \
        .face = (sprite),                                                                          \
        .corner = BUTTON_CORNER,                                                                   \
        .label = {.size = (text_size), .color = COLOR_WHITE, .outline = BRAWL_OUTLINE},            \
    }

const ButtonSkin BRAWL_WOOD_BUTTON = BUTTON(ART_PLAY_BUTTON, 20);
const ButtonSkin BRAWL_GREEN_BUTTON = BUTTON(ART_PLAY_BUTTON_GO, 24);
const ButtonSkin BRAWL_RED_BUTTON = BUTTON(ART_PLAY_BUTTON_FIGHT, 32);

const Theme BRAWL_THEME = {
    .panel = ART_PLAY_BOARD,
    .panel_corner = 44,
    .panel_padding = 24,
    .primary = BUTTON(ART_PLAY_BUTTON_GO, 24),
    .secondary = BUTTON(ART_PLAY_BUTTON, 22),
    .heading = {.color = BRAWL_CREAM, .lower = BRAWL_GOLDEN, .outline = BRAWL_INK},
    .body = {.color = BRAWL_INK},
    .accent = BRAWL_INK_BAD,
};

TextStyle brawl_ink(float size, Color color, TextAlign align)
{
    return (TextStyle){.size = size, .color = color, .align = align, .wrap = true};
}

TextStyle brawl_paint(float size, Color color)
{
    return (TextStyle){.size = size, .color = color, .outline = BRAWL_OUTLINE};
}

TextStyle brawl_gilt(float size)
{
    TextStyle style = brawl_paint(size, BRAWL_CREAM);
    style.lower = BRAWL_GOLDEN;
    return style;
}

SpriteId brawl_portrait(BrawlKind kind)
{
    static const SpriteId PORTRAITS[BRAWL_KINDS] = {
        [BRAWL_BAKED_WARRIOR] = ART_PLAY_BAKED_WARRIOR,
        [BRAWL_CHIP_ROGUE] = ART_PLAY_CHIP_ROGUE,
        [BRAWL_WEDGE_BERSERKER] = ART_PLAY_WEDGE_BERSERKER,
        [BRAWL_EMBER_SPUD] = ART_PLAY_EMBER_SPUD,
        [BRAWL_FRY_MAGE] = ART_PLAY_FRY_MAGE,
        [BRAWL_HASH_GUARDIAN] = ART_PLAY_HASH_GUARDIAN,
        [BRAWL_TOT_HEALER] = ART_PLAY_TOT_HEALER,
        [BRAWL_FROST_FRY] = ART_PLAY_FROST_FRY,
        [BRAWL_ROOT_TITAN] = ART_PLAY_ROOT_TITAN,
        [BRAWL_SEEDLING_SCOUT] = ART_PLAY_SEEDLING_SCOUT,
        [BRAWL_VINE_DRUID] = ART_PLAY_VINE_DRUID,
        [BRAWL_BLOOM_SPUD] = ART_PLAY_BLOOM_SPUD,
        [BRAWL_KING_RUSSET] = ART_BOSS_RUSSET_FIGURE,
        [BRAWL_FRY_NATOR] = ART_BOSS_NATOR_FIGURE,
        [BRAWL_LORD_MASH] = ART_BOSS_MASH_FIGURE,
        [BRAWL_SWARM_TOT] = ART_BOSS_SWARM_FIGURE,
    };
    return PORTRAITS[kind];
}

const char *brawl_boss_atlas(BrawlKind boss)
{
    static const AtlasList BOSSES = {{BRAWL_BOSS_ATLASES}};
    return BOSSES.names[boss - BRAWL_KING_RUSSET];
}

SpriteId brawl_element_badge(BrawlElement element)
{
    static const SpriteId BADGES[] = {ART_PLAY_BAKED, ART_PLAY_FROZEN, ART_PLAY_SPROUTED};
    return BADGES[element];
}

SpriteId brawl_ability_badge(BrawlAbility ability)
{
    static const SpriteId BADGES[] = {
        [BRAWL_MASH_SHIELD] = ART_PLAY_ABILITY_SHIELD, [BRAWL_FRY_BURST] = ART_PLAY_ABILITY_BURST,
        [BRAWL_SPROUT_HEAL] = ART_PLAY_ABILITY_HEAL,   [BRAWL_CHIP_SHOT] = ART_PLAY_ABILITY_CHIP,
        [BRAWL_PEEL_ARMOR] = ART_PLAY_ABILITY_ARMOR,
    };
    if (ability == BRAWL_NO_ABILITY)
        return 0;
    return ability < COUNT_OF(BADGES) ? BADGES[ability] : ART_PLAY_ABILITY_BOSS;
}

Color brawl_element_color(BrawlElement element)
{
    static const Color COLORS[] = {RGB(0xFF8030), RGB(0x78D0FF), RGB(0x90E050)};
    return COLORS[element];
}

Rect brawl_fidget(Rect figure, int who, float seconds)
{
    float since = fmodf(seconds + FIDGET_STAGGER_SECONDS * (float)who, FIDGET_EVERY_SECONDS);
    if (since < FIDGET_SECONDS)
        figure.y -= figure.h * FIDGET_HEIGHT * ease_hump(cycle(since, FIDGET_SECONDS / 2));
    return figure;
}

void brawl_draw_table(Canvas *canvas, Rect screen)
{
    Vec2 natural = sprite_size(canvas, ART_PLAY_PLANKS);
    Vec2 size = vec2_scale(natural, fmaxf(1, screen.w / natural.x));
    Rect planks = {screen.x + (screen.w - size.x) / 2, screen.y, size.x, size.y};
    for (; planks.y < screen.y + screen.h; planks.y += planks.h)
        draw_sprite(canvas, ART_PLAY_PLANKS, planks);
}

static void draw_candle(Canvas *canvas, Rect area, float seconds)
{
    float flicker = wave(seconds, 0.9f);
    Pose flame =
        pose_at(rect_point(area, WICK_ACROSS, 0.5f), FLAME_SCALE + FLAME_FLICKER * flicker);
    Pose halo = pose_at(flame.at, 0.7f);
    flame.pivot.y = 0.9f;
    flame.angle = FLAME_LEAN * flicker;
    halo.tint = color_faded(BRAWL_GOLDEN, 0.45f);
    draw_sprite_fit(canvas, ART_PLAY_CANDLE, area);
    draw_posed(canvas, ART_PLAY_GLOW, halo);
    draw_posed(canvas, ART_PLAY_EMBER, flame);
}

void brawl_draw_clutter(Canvas *canvas, Rect area, float seconds)
{
    float size = fminf(CLUTTER_SIZE, fmaxf(area.w, area.h) * CLUTTER_SHARE);
    if (fminf(area.w, area.h) <= size)
        return;
    draw_candle(canvas, layout_place(area, vec2(size, size), vec2(0, 0)), seconds);
    draw_sprite_fit(canvas, ART_PLAY_TANKARD, layout_place(area, vec2(size, size), vec2(1, 1)));
}

Rect brawl_draw_parchment(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_PARCHMENT,
               rect_inset(area, -PARCHMENT_OVERHANG, -PARCHMENT_OVERHANG), 40.0f);
    return rect_inset(area, PARCHMENT_PADDING, PARCHMENT_PADDING - 2);
}

Rect brawl_draw_plaque(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_PLAQUE, area, 16.0f);
    area.h -= PLAQUE_LIP;
    return rect_inset(area, 7.0f, PLAQUE_LIP);
}

void brawl_draw_mat(Canvas *canvas, Rect area)
{
    draw_panel(canvas, ART_PLAY_MAT, area, 26.0f);
}

void brawl_draw_banner(Canvas *canvas, Rect area, const char *text)
{
    static const Vec2 CLOTH_INSET = {0.12f, 0.14f};
    TextStyle style = brawl_gilt(roundf(area.h / 2));
    Rect cloth = rect_inset(area, area.w * CLOTH_INSET.x, area.h * CLOTH_INSET.y);
    cloth.y -= area.h * CLOTH_INSET.y * CLOTH_LIFT;
    draw_sprite(canvas, ART_PLAY_BANNER, area);
    draw_text(canvas, &style, cloth, text);
}

void brawl_draw_captioned(Canvas *canvas, Rect area, SpriteId icon, const TextStyle *style,
                          const char *text)
{
    float icon_size = icon ? fminf(area.h, style->size * ICON_PER_TEXT) : 0;
    float width = icon_size + 2 * ICON_GAP + text_width(canvas, style, text);
    Rect line = layout_centred(area, width, area.h);
    draw_sprite_fit(canvas, icon, layout_cut_left(&line, icon_size));
    hud_draw_condensed(canvas, style, line, text);
}

void brawl_draw_tag(Canvas *canvas, Rect area, Color color, SpriteId icon, const char *text)
{
    TextStyle style = brawl_paint(BRAWL_SMALL, COLOR_WHITE);
    hud_draw_tinted_panel(canvas, ART_PLAY_TAG, area, TAG_CORNER, color);
    brawl_draw_captioned(canvas, rect_inset(area, 2, 1), icon, &style, text);
}

Color brawl_draw_matchup(Canvas *canvas, Rect area, BrawlElement mine, BrawlElement theirs)
{
    bool strong = brawl_beats(mine, theirs), weak = brawl_beats(theirs, mine);
    Color color = strong ? BRAWL_GOOD : weak ? BRAWL_BAD : BRAWL_PLAIN;
    /* Translators: how a card would fare against its enemy. About 8 letters, as are the next two.
     */
    const char *verdict = strong ? tr_in("a matchup", "Strong!")
                          : weak ? tr_in("a matchup", "Weak")
                                 : tr_in("a matchup", "Even");
    brawl_draw_tag(canvas, area, color, 0, verdict);
    return color;
}

void brawl_draw_rays(Canvas *canvas, Vec2 centre, float size, Color color, float seconds)
{
    hud_draw_tinted(canvas, ART_PLAY_RAYS, rect_around(centre, size, size), color);
    for (int i = 0; i < RAY_SPARKS; i++) {
        float life = seconds / SPARK_SECONDS + (float)i / RAY_SPARKS, age = cycle(life, 1);
        float heading = GOLDEN_ANGLE * (floorf(life) * RAY_SPARKS + (float)i);
        Pose spark = pose_at(
            vec2_add(centre, vec2_polar(heading, size / 2 * float_mix(SPARK_START, 1, age))),
            SPARK_SCALE * ease_hump(age));
        spark.tint = color_mix(color, COLOR_WHITE, 0.5f);
        draw_posed(canvas, ART_PLAY_SPARK, spark);
    }
}

void brawl_draw_triangle(Canvas *canvas, Rect area)
{
    /* In fractions of the picture of the arrows. */
    static const Vec2 CORNERS[BRAWL_ELEMENTS] = {{0.5f, 0.19f}, {0.83f, 0.8f}, {0.17f, 0.8f}};
    static const Vec2 MIDDLE = {0.5f, 0.57f};
    static const float ASPECT = 150.0f / 136, BADGE_SHARE = 0.33f, LEAST_HEIGHT_FOR_NAMES = 140;

    bool named = area.h >= LEAST_HEIGHT_FOR_NAMES;
    Rect arrows = layout_fit(rect_inset(area, 0, named ? NAME_ROOM : 0), ASPECT);
    float badge = arrows.w * BADGE_SHARE;
    TextStyle style = {.size = TEXT_MIN_SIZE, .color = BRAWL_INK};
    draw_sprite(canvas, ART_PLAY_TRIANGLE, arrows);
    hud_draw_condensed(
        canvas, &style,
        rect_around(rect_point(arrows, MIDDLE.x, MIDDLE.y), FACTOR_EMS * style.size, LINE_HEIGHT),
        /* Translators: alone, amid arrows from each element to the one that it beats. About 7
           letters. */
        tr("beats"));
    for (int element = 0; element < BRAWL_ELEMENTS; element++) {
        Vec2 at = rect_point(arrows, CORNERS[element].x, CORNERS[element].y);
        draw_sprite(canvas, brawl_element_badge(element), rect_around(at, badge, badge));
        at.y += (element == BRAWL_BAKED ? -1.0f : 1.0f) * (badge + NAME_ROOM) / 2;
        if (named)
            hud_draw_condensed(canvas, &style,
                               rect_around(at, ELEMENT_NAME_EMS * style.size, LINE_HEIGHT),
                               brawl_element_name(element));
    }
}
