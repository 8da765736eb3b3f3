/* The menu card and the help panels. */
#include "art/cabinet.h"
#include "games/spud_brawl/lobby/lobby.h"
#include "games/spud_brawl/view/card.h"
#include "lang/mark.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define LOOP_SECONDS 3.0f
#define TILE_ASPECT 0.85f
#define BRAWLER_HEIGHT_SHARE 0.6f
#define BRAWLER_WIDTH_SHARE 0.62f
#define CLASH_START 0.1f
#define CLASH_LENGTH 0.3f
#define EDGE_CLEARANCE 0.36f
#define MOST_APART 1.1f
#define CLASH_CLOSING 0.4f
#define FAN_LIFT 1.05f
#define FAN_SCALE 0.92f
#define FAN_SWAY 0.05f
#define WARRIOR_LIFT 0.3f
#define WARRIOR_SCALE 1.1f
#define WARRIOR_SWAY 0.04f
#define DUELLIST_SCALE 0.85f
#define DUELLIST_LEAN 0.2f
#define SPARK_SCALE 0.45f
#define SPARK_START 0.22f
#define SPARK_LENGTH 0.2f
#define SPARK_LIFT 0.4f
#define PICTURE_ASPECT 1.35f
#define CARRY_START 0.2f
#define CARRY_LENGTH 0.35f
#define MAT_INSET 0.06f
#define TILE_GAP 4.0f
#define FINGER_SCALE 0.7f
#define TRIANGLE_SCALE 0.98f
#define MEET_START 0.3f
#define MEET_LENGTH 0.15f
#define GROWTH 0.3f
#define GROW_START 0.45f
#define GROW_LENGTH 0.1f
#define TAVERN_FOCUS vec2(0.5f, 0.75f)
#define COMBINE_LIGHT RGB(0xFF9A1C)

static void draw_brawler(Canvas *canvas, SpriteId sprite, Vec2 feet, float size, float lean)
{
    Pose pose = pose_at(feet, size / sprite_size(canvas, sprite).y);
    pose.pivot.y = 1;
    pose.angle = lean;
    draw_posed(canvas, sprite, pose);
}

/* The Rogue and the Mage trade blows in front of the Warrior. */
static void draw_tavern(Canvas *canvas, Rect area, float seconds)
{
    float size = fminf(area.h * BRAWLER_HEIGHT_SHARE, area.w * BRAWLER_WIDTH_SHARE);
    float phase = cycle(seconds, 1.8f);
    float clash = ease_hump(tween_progress(phase, CLASH_START, CLASH_LENGTH));
    float apart =
        fminf(area.w / 2 - size * EDGE_CLEARANCE, size * MOST_APART) * (1 - CLASH_CLOSING * clash);
    Vec2 floor = rect_point(area, 0.5f, 0.98f);
    draw_sprite_cover(canvas, ART_CARD_TAVERN, area, TAVERN_FOCUS);
    draw_brawler(canvas, ART_CARD_FAN,
                 vec2(floor.x, floor.y - fminf(size * FAN_LIFT, area.h - size)), size * FAN_SCALE,
                 -FAN_SWAY * wave(seconds, LOOP_SECONDS));
    draw_brawler(canvas, ART_CAST_MASCOT, vec2(floor.x, floor.y - size * WARRIOR_LIFT),
                 size * WARRIOR_SCALE, WARRIOR_SWAY * wave(seconds, LOOP_SECONDS));
    draw_brawler(canvas, ART_CARD_ROGUE, vec2(floor.x - apart, floor.y), size * DUELLIST_SCALE,
                 DUELLIST_LEAN * clash);
    draw_brawler(canvas, ART_CARD_MAGE, vec2(floor.x + apart, floor.y), size * DUELLIST_SCALE,
                 -DUELLIST_LEAN * clash);
    float spark = size * SPARK_SCALE * ease_hump(tween_progress(phase, SPARK_START, SPARK_LENGTH));
    draw_sprite(canvas, ART_CARD_CLASH,
                rect_around(vec2(floor.x, floor.y - size * SPARK_LIFT), spark, spark));
}

const GameCard BRAWL_MENU_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_MASCOT,
    .glad = ART_MOODS_GLAD,
    .sad = ART_MOODS_SAD,
    .scene = draw_tavern,
    .color = RGB(0xC8642C),
    .tagline = TR("Build your deck. Deploy your spuds. Dominate the table."),
    .how_by_touch = TR("Tap a card, tap a slot, and fight!"),
    .how_by_stick = TR("A picks a card, A places it. Then fight!"),
};

static void draw_kind(Canvas *canvas, BrawlKind kind, int32_t level, Rect area)
{
    BrawlFighter fighter = brawl_fighter(kind, level);
    brawl_draw_tile(canvas, &fighter, area);
}

static Rect between(Rect from, Rect to, float amount)
{
    return rect_moved(from, vec2_scale(vec2_subtract(rect_centre(to), rect_centre(from)), amount));
}

static void draw_deploying(Canvas *canvas, Rect area, float seconds)
{
    enum { COLUMNS = 3, ROWS = 2, SLOT = 4, HAND = 5 };
    Rect mat = layout_fit(area, PICTURE_ASPECT), cells[COLUMNS * ROWS];
    float carried =
        ease_in_out(tween_progress(cycle(seconds, LOOP_SECONDS), CARRY_START, CARRY_LENGTH));
    for (int i = 0; i < COUNT_OF(cells); i++) {
        Rect cell = layout_cell(rect_inset(mat, mat.w * MAT_INSET, mat.w * MAT_INSET), i, COLUMNS,
                                ROWS, TILE_GAP);
        cells[i] = layout_fit(cell, TILE_ASPECT);
    }
    Rect card = between(cells[HAND], cells[SLOT], carried);
    brawl_draw_mat(canvas, mat);
    draw_kind(canvas, BRAWL_ROOT_TITAN, 1, cells[0]);
    draw_kind(canvas, BRAWL_FROST_FRY, 1, cells[1]);
    draw_kind(canvas, BRAWL_FRY_MAGE, 1, cells[COLUMNS]);
    draw_sprite(canvas, ART_PLAY_SLOT, cells[SLOT]);
    draw_kind(canvas, BRAWL_CHIP_ROGUE, 1, card);
    draw_sprite_fit(
        canvas, ART_COMMON_FINGER,
        rect_around(rect_point(card, 0.7f, 0.85f), card.w * FINGER_SCALE, card.h * FINGER_SCALE));
}

static void draw_elements(Canvas *canvas, Rect area, float seconds)
{
    float swell = TRIANGLE_SCALE + 0.02f * wave(seconds, LOOP_SECONDS);
    hud_push_scaled(canvas, area, swell);
    brawl_draw_triangle(canvas, area);
    canvas_pop(canvas);
}

static void draw_combining(Canvas *canvas, Rect area, float seconds)
{
    enum { ALIKE = 3 };
    Rect stage = layout_fit(area, PICTURE_ASPECT);
    float phase = cycle(seconds, LOOP_SECONDS);
    float met = ease_in(tween_progress(phase, MEET_START, MEET_LENGTH));
    Rect middle = layout_fit(layout_column(stage, 1, ALIKE, TILE_GAP), TILE_ASPECT);
    for (int i = 0; i < ALIKE && met < 1; i++) {
        Rect tile = layout_fit(layout_column(stage, i, ALIKE, TILE_GAP), TILE_ASPECT);
        draw_kind(canvas, BRAWL_EMBER_SPUD, 1, between(tile, middle, met));
    }
    if (met < 1)
        return;
    float grown = middle.w * GROWTH * tween_pop(phase, GROW_START, GROW_LENGTH);
    brawl_draw_rays(canvas, rect_centre(stage), stage.h, COMBINE_LIGHT, seconds);
    draw_kind(canvas, BRAWL_EMBER_SPUD, 2, rect_inset(middle, -grown, -grown / TILE_ASPECT));
}

const HelpPanel BRAWL_HELP[HELP_PANELS] = {
    {TR("Deploy"),
     TR("Spend Starch to place up to three cards. They fight on their own, fastest first."),
     draw_deploying},
    {TR_IN("answer an enemy", "Counter"),
     TR("Baked beats Frozen beats Sprouted beats Baked, for 1.5 times the damage."), draw_elements},
    {TR("Combine"), TR("Take loot and visit the shop. Three alike make one stronger card."),
     draw_combining},
};
