#include "games/spud_brawl/view/card.h"

#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define WOUNDED RGB(0xFFE060)
#define OVERHEALED RGB(0xA0FF90)
#define STAT_SIZE 21.0f
#define ROW_HEIGHT 19.0f
#define LEAST_WIDTH_FOR_ONE_ROW 260.0f
#define LEGEND_COLUMN 84.0f
#define LEGEND_EXTRA 14.0f
#define LEAST_PICTURE 56.0f
#define ABILITY_TEXT_HEIGHT 56.0f
#define LINE_SPACING 1.2f

/* Where things lie on a card of natural size. */
static const Rect HALO = {-12, -12, 128, 160};
static const Rect FRAME = {-4, 0, 112, 144}; /* With its shadow, and the bronze trim. */
static const Rect PORTRAIT = {8, 9, 88, 88};
static const Rect BOSS_PORTRAIT = {-2, 0, 108, 108};
static const Rect RIBBON = {5, 88, 94, 20};
static const Rect COST = {-3, -3, 30, 30};
static const Rect LEVEL = {32, -1, 40, 20};
static const Rect ELEMENT = {76, -4, 32, 32};
static const Rect ABILITY = {82, 60, 26, 26};
static const Rect ATTACK = {-5, 102, 39, 39};
static const Rect HEALTH = {71, 105, 36, 35};
static const Rect SPEED_ICON = {36, 112, 18, 18};
static const Rect SPEED = {53, 111, 16, 21};

static Rect part_of(Rect card, Rect part)
{
    float across = card.w / BRAWL_CARD_WIDTH, down = card.h / BRAWL_CARD_HEIGHT;
    return (Rect){card.x + part.x * across, card.y + part.y * down, part.w * across, part.h * down};
}

static float lettering(Rect card, float size)
{
    return fmaxf(TEXT_MIN_SIZE, roundf(size * card.w / BRAWL_CARD_WIDTH));
}

BrawlFace brawl_face(int32_t rules, BrawlCard card)
{
    return (BrawlFace){brawl_card_fighter(card), brawl_card_cost(rules, card)};
}

/* Enemies come at every level, and wear the best trim that theirs has reached. */
static BrawlTier tier_of(const BrawlFighter *fighter)
{
    BrawlTier tier = BRAWL_GOLD;
    while (tier > BRAWL_BRONZE && fighter->level < brawl_card_level(brawl_card(0, tier)))
        tier--;
    return tier;
}

static void draw_frame(Canvas *canvas, const BrawlFighter *fighter, Rect area)
{
    static const SpriteId FRAMES[] = {ART_PLAY_FRAME_BAKED, ART_PLAY_FRAME_FROZEN,
                                      ART_PLAY_FRAME_SPROUTED};
    BrawlTier tier = tier_of(fighter);
    draw_sprite(canvas, FRAMES[fighter->element], part_of(area, FRAME));
    if (tier != BRAWL_BRONZE)
        draw_sprite(canvas, tier == BRAWL_GOLD ? ART_PLAY_TRIM_GOLD : ART_PLAY_TRIM_SILVER, area);
}

static void draw_level(Canvas *canvas, const BrawlFighter *fighter, Rect area, float size)
{
    static const SpriteId TABS[] = {ART_PLAY_LEVEL_BRONZE, ART_PLAY_LEVEL_SILVER,
                                    ART_PLAY_LEVEL_GOLD};
    TextStyle style = {.size = size, .color = BRAWL_OUTLINE};
    draw_sprite(canvas, TABS[tier_of(fighter)], area);
    /* Translators: a card's level, on a tab of 4 letters with the digit. */
    hud_draw_condensed(canvas, &style, area, label_format(tr("Lv%d"), fighter->level).text);
}

static void draw_stat(Canvas *canvas, SpriteId badge, Rect area, TextStyle style, int32_t value)
{
    draw_sprite(canvas, badge, area);
    draw_text(canvas, &style, rect_around(rect_centre(area), area.w, style.size * LINE_SPACING),
              tr_number(value).text);
}

static void draw_stats(Canvas *canvas, const BrawlFace *face, Rect area)
{
    const BrawlFighter *fighter = &face->fighter;
    TextStyle big = brawl_paint(lettering(area, STAT_SIZE), COLOR_WHITE), health = big;
    TextStyle small = brawl_paint(lettering(area, BRAWL_BODY), COLOR_WHITE);
    if (fighter->health != brawl_full_health(fighter))
        health.color = fighter->health < brawl_full_health(fighter) ? WOUNDED : OVERHEALED;
    draw_stat(canvas, ART_PLAY_ATTACK, part_of(area, ATTACK), big, brawl_attack(fighter));
    draw_stat(canvas, ART_PLAY_HEALTH, part_of(area, HEALTH), health, fighter->health);
    draw_sprite(canvas, ART_PLAY_SPEED, part_of(area, SPEED_ICON));
    draw_stat(canvas, 0, part_of(area, SPEED), small, brawl_spud(fighter->kind)->speed);
    if (face->cost > 0)
        draw_stat(canvas, ART_PLAY_STARCH, part_of(area, COST), big, face->cost);
}

void brawl_draw_bare_card(Canvas *canvas, const BrawlFighter *fighter, WareSet worn, Rect area,
                          float seconds)
{
    Rect figure = part_of(area, brawl_is_boss(fighter->kind) ? BOSS_PORTRAIT : PORTRAIT);
    Rect portrait = brawl_fidget(figure, fighter->kind, seconds);
    draw_frame(canvas, fighter, area);
    brawl_draw_finery(canvas, fighter->kind, worn, area, seconds);
    draw_sprite_fit(canvas, brawl_worn_portrait(fighter->kind, worn), portrait);
}

void brawl_draw_card(Canvas *canvas, const BrawlFace *face, WareSet worn, Rect area, float seconds)
{
    const BrawlFighter *fighter = &face->fighter;
    TextStyle name = {.size = lettering(area, BRAWL_SMALL + 1), .color = BRAWL_INK};
    brawl_draw_bare_card(canvas, fighter, worn, area, seconds);
    if (fighter->shielded && face->cost == 0)
        draw_sprite(canvas, ART_PLAY_BUBBLE, part_of(area, PORTRAIT));
    draw_sprite(canvas, ART_PLAY_NAME_RIBBON, part_of(area, RIBBON));
    hud_draw_condensed(canvas, &name, part_of(area, RIBBON), brawl_short_name(fighter->kind));
    draw_level(canvas, fighter, part_of(area, LEVEL), lettering(area, BRAWL_SMALL));
    draw_sprite(canvas, brawl_element_badge(fighter->element), part_of(area, ELEMENT));
    draw_sprite(canvas, brawl_ability_badge(fighter->ability), part_of(area, ABILITY));
    draw_stats(canvas, face, area);
}

void brawl_draw_card_glow(Canvas *canvas, Rect area, Color color)
{
    hud_draw_tinted(canvas, ART_PLAY_CARD_GLOW, part_of(area, HALO), color);
}

Rect brawl_card_ribbon(Rect area)
{
    return part_of(area, RIBBON);
}

void brawl_draw_tile(Canvas *canvas, const BrawlFighter *fighter, Rect area)
{
    static const Vec2 TAB = {34, 18};
    draw_frame(canvas, fighter, area);
    draw_sprite_fit(canvas, brawl_portrait(fighter->kind), rect_inset(area, 1, 1));
    if (fighter->level > 1)
        draw_level(canvas, fighter, layout_place(area, TAB, vec2(0.5f, 1)), TEXT_MIN_SIZE);
}

static void draw_note(Canvas *canvas, Rect row, SpriteId icon, TextStyle style, const char *text)
{
    style.wrap = false;
    if (icon)
        draw_sprite_fit(canvas, icon, rect_inset(layout_cut_left(&row, row.h + 2), 1, 0));
    hud_draw_condensed(canvas, &style, row, text);
}

static void draw_legend(Canvas *canvas, const BrawlFace *face, Rect *area)
{
    const struct {
        SpriteId icon;
        const char *name;
    } entries[] = {
        /* Translators: about 8 letters, as are the next three. */
        {ART_PLAY_ATTACK, tr_in("a card's figure", "Attack")},
        {ART_PLAY_HEALTH, tr_in("a card's figure", "Health")},
        {ART_PLAY_SPEED, tr_in("a card's figure", "Speed")},
        {face->cost > 0 ? ART_PLAY_STARCH : brawl_element_badge(face->fighter.element),
         face->cost > 0 ? tr_in("a card's figure", "Cost")
                        : brawl_element_name(face->fighter.element)},
    };
    int rows = area->w < LEAST_WIDTH_FOR_ONE_ROW ? 2 : 1;
    Rect legend = layout_cut_top(area, ROW_HEIGHT * (float)rows);
    int columns = COUNT_OF(entries) / rows;
    /* The last column may hold an element's name, which is the longest. */
    legend.w = fminf(legend.w, LEGEND_COLUMN * (float)columns + LEGEND_EXTRA) - LEGEND_EXTRA;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        Rect cell = layout_cell(legend, i, columns, rows, 0);
        cell.w += i % columns == columns - 1 ? LEGEND_EXTRA : 0;
        draw_note(canvas, cell, entries[i].icon, brawl_ink(TEXT_MIN_SIZE, BRAWL_INK, ALIGN_LEFT),
                  entries[i].name);
    }
}

void brawl_draw_card_notes(Canvas *canvas, const BrawlFace *face, Rect area)
{
    const BrawlFighter *fighter = &face->fighter;
    TextStyle body = brawl_ink(BRAWL_BODY, BRAWL_INK, ALIGN_LEFT);
    draw_note(canvas, layout_cut_top(&area, 24.0f), brawl_element_badge(fighter->element),
              brawl_ink(BRAWL_LARGE - 2, BRAWL_INK, ALIGN_LEFT), brawl_full_name(fighter->kind));
    draw_legend(canvas, face, &area);

    /* The picture gives way to a long text. */
    Label text = brawl_ability_text(fighter);
    float lines = ceilf(text_width(canvas, &body, text.text) / area.w);
    float spare = area.h - ROW_HEIGHT - fmaxf(ABILITY_TEXT_HEIGHT, lines * ROW_HEIGHT);
    if (spare >= LEAST_PICTURE)
        draw_sprite_fit(canvas, brawl_portrait(fighter->kind), layout_cut_top(&area, spare));
    draw_note(canvas, layout_cut_top(&area, ROW_HEIGHT + 1), brawl_ability_badge(fighter->ability),
              brawl_ink(BRAWL_BODY, BRAWL_INK_BAD, ALIGN_LEFT),
              brawl_ability_name(fighter->ability));
    draw_text(canvas, &body, area, text.text);
}
