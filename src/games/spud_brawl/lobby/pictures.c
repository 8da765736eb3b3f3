#include "games/spud_brawl/lobby/pictures.h"

#include "games/spud_brawl/view/card.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define LOOP_SECONDS 3.0f
#define BRAWL_SECONDS 1.8f
#define TILE_ASPECT 0.85f

static void draw_brawler(Canvas *canvas, SpriteId sprite, Vec2 feet, float size, float lean)
{
    Pose pose = pose_at(feet, size / fmaxf(sprite_size(canvas, sprite).y, 1));
    pose.pivot.y = 1;
    pose.angle = lean;
    draw_posed(canvas, sprite, pose);
}

/* The Rogue and the Mage trade blows in front of the Warrior. */
static void draw_tavern(Canvas *canvas, Rect area, float seconds)
{
    float size = fminf(area.h * 0.6f, area.w * 0.62f);
    float phase = cycle(seconds, BRAWL_SECONDS);
    float clash = ease_hump(tween_progress(phase, 0.1f, 0.3f));
    float apart = fminf(area.w / 2 - size * 0.36f, size * 1.1f) * (1 - 0.4f * clash);
    Vec2 floor = rect_point(area, 0.5f, 0.98f);
    draw_sprite_cover(canvas, ART_CARD_TAVERN, area, vec2(0.5f, 0.75f));
    draw_brawler(canvas, ART_CARD_FAN, vec2(floor.x, floor.y - fminf(size * 1.05f, area.h - size)),
                 size * 0.92f, -0.05f * wave(seconds, LOOP_SECONDS));
    draw_brawler(canvas, ART_CARD_MASCOT, vec2(floor.x, floor.y - size * 0.3f), size * 1.1f,
                 0.04f * wave(seconds, LOOP_SECONDS));
    draw_brawler(canvas, ART_CARD_ROGUE, vec2(floor.x - apart, floor.y), size * 0.85f,
                 0.2f * clash);
    draw_brawler(canvas, ART_CARD_MAGE, vec2(floor.x + apart, floor.y), size * 0.85f,
                 -0.2f * clash);
    float spark = size * 0.45f * ease_hump(tween_progress(phase, 0.22f, 0.2f));
    draw_sprite(canvas, ART_CARD_CLASH,
                rect_around(vec2(floor.x, floor.y - size * 0.4f), spark, spark));
}

const GameCard BRAWL_MENU_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CARD_MASCOT,
    .scene = draw_tavern,
    .color = RGB(0xC8642C),
    .tagline = "Build your deck. Deploy your spuds. Dominate the table.",
    .how_by_touch = "Tap a card, tap a slot, and fight!",
    .how_by_stick = "A picks a card, A places it. Then fight!",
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
    Rect mat = layout_fit(area, 1.35f), cells[COLUMNS * ROWS];
    float carried = ease_in_out(tween_progress(cycle(seconds, LOOP_SECONDS), 0.2f, 0.35f));
    for (int i = 0; i < COUNT_OF(cells); i++) {
        Rect cell = layout_cell(rect_inset(mat, mat.w * 0.06f, mat.w * 0.06f), i, COLUMNS, ROWS, 4);
        cells[i] = layout_fit(cell, TILE_ASPECT);
    }
    Rect card = between(cells[HAND], cells[SLOT], carried);
    brawl_draw_mat(canvas, mat);
    draw_kind(canvas, BRAWL_ROOT_TITAN, 1, cells[0]);
    draw_kind(canvas, BRAWL_FROST_FRY, 1, cells[1]);
    draw_kind(canvas, BRAWL_FRY_MAGE, 1, cells[COLUMNS]);
    draw_sprite(canvas, ART_PLAY_SLOT, cells[SLOT]);
    draw_kind(canvas, BRAWL_CHIP_ROGUE, 1, card);
    draw_sprite_fit(canvas, ART_PLAY_POINTER,
                    rect_around(rect_point(card, 0.7f, 0.85f), card.w * 0.7f, card.h * 0.7f));
}

static void draw_elements(Canvas *canvas, Rect area, float seconds)
{
    float swell = 0.98f + 0.02f * wave(seconds, LOOP_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(area), swell, swell);
    brawl_draw_triangle(canvas, area);
    canvas_pop(canvas);
}

static void draw_combining(Canvas *canvas, Rect area, float seconds)
{
    enum { ALIKE = 3 };
    Rect stage = layout_fit(area, 1.35f);
    float phase = cycle(seconds, LOOP_SECONDS);
    float met = ease_in(tween_progress(phase, 0.3f, 0.15f));
    Rect middle = layout_fit(layout_column(stage, 1, ALIKE, 4), TILE_ASPECT);
    for (int i = 0; i < ALIKE && met < 1; i++) {
        Rect tile = layout_fit(layout_column(stage, i, ALIKE, 4), TILE_ASPECT);
        draw_kind(canvas, BRAWL_EMBER_SPUD, 1, between(tile, middle, met));
    }
    if (met < 1)
        return;
    float grown = middle.w * 0.3f * ease_out_back(tween_progress(phase, 0.45f, 0.1f));
    brawl_draw_rays(canvas, rect_centre(stage), stage.h, RGB(0xFF9A1C), seconds);
    draw_kind(canvas, BRAWL_EMBER_SPUD, 2, rect_inset(middle, -grown, -grown / TILE_ASPECT));
}

const HelpPanel BRAWL_HELP[HELP_PANELS] = {
    {"Deploy", "Spend Starch to place up to three cards. They fight on their own, fastest first.",
     draw_deploying},
    {"Counter", "Baked beats Frozen beats Sprouted beats Baked, for 1.5 times the damage.",
     draw_elements},
    {"Combine", "Take loot and visit the shop. Three alike make one stronger card.",
     draw_combining},
};
