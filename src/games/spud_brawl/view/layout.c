#include "games/spud_brawl/view/layout.h"

#include "games/spud_brawl/view/card.h"
#include "ui/tween.h"

#define MARGIN 5.0f
#define GAP 5.0f
#define LANE 34.0f
#define MAT_BORDER 13.0f
#define WIDE_MAT 372.0f
#define HEADER 56.0f
#define BUTTON_COLUMN 132.0f
#define BUTTON_HEIGHT 50.0f
#define TALL_NOTES 126.0f
#define TAG_HEIGHT 24.0f
#define AWNING_HEIGHT 30.0f
#define LOOT_TOP 66.0f
#define LARGEST_CARD_SCALE 1.06f
#define BATTLE_CARD_SCALE 1.3f
#define BOSS_SCALE 1.24f
#define BESIDE_BOSS_SCALE 0.85f
#define BOSS_OVERHANG 9.0f
#define MAIN_BUTTON_HEIGHT 66.0f
#define COUNTER_HEIGHT 66.0f
#define TAG_OVERHANG 2.0f
#define JUMP_HEIGHT 22.0f

enum { JUMPS = 2, JUMP_TICKS = 18, JUMP_STAGGER = 5 };

static const Vec2 LARGEST_WIDE = {900, 480}, LARGEST_TALL = {480, 860};
static const Vec2 LOOT_POINTS_SIZE = {230, 58};

static float mat_height(float card_height)
{
    return 2 * (card_height + MAT_BORDER) + LANE;
}

static Rect cut_row(Rect *area, float height)
{
    Rect row = layout_cut_top(area, height);
    layout_cut_top(area, GAP);
    return row;
}

static void lay_out_bottom(BrawlLayout *layout, Rect bottom)
{
    Rect column = layout_cut_right(&bottom, BUTTON_COLUMN);
    layout_cut_right(&bottom, GAP);
    layout->tray = bottom;
    layout->main_button = layout_cut_bottom(&column, MAIN_BUTTON_HEIGHT);
    layout_cut_bottom(&column, GAP);
    layout->gauge = layout_cut_bottom(&column, HEADER);
    layout->nook = column;
}

static void lay_out_wide(BrawlLayout *layout, Rect area)
{
    layout->card = vec2(BRAWL_CARD_WIDTH, BRAWL_CARD_HEIGHT);
    Rect top = cut_row(&area, mat_height(layout->card.y));
    float side = (top.w - WIDE_MAT) / 2 - GAP;
    Rect left = layout_cut_left(&top, side), right = layout_cut_right(&top, side);
    layout->mat = rect_inset(top, GAP, 0);

    layout->round = cut_row(&left, HEADER + MAT_BORDER);
    layout->score = cut_row(&left, HEADER);
    layout->triangle = left;

    layout->points = cut_row(&right, BUTTON_HEIGHT);
    layout->pause = layout_cut_right(&layout->points, BUTTON_HEIGHT);
    layout_cut_right(&layout->points, GAP);
    layout->notes = right;
    lay_out_bottom(layout, area);
}

static void lay_out_tall(BrawlLayout *layout, Rect area, bool fighting)
{
    Rect header = cut_row(&area, HEADER);
    layout->pause = layout_cut_right(&header, HEADER);
    layout->points = layout_cut_right(&header, 92.0f);
    layout->round = layout_column(header, 0, 2, 0);
    layout->score = layout_column(header, 1, 2, 0);

    /* Two rows of cards on the mat, and two in the hand. */
    float for_cards = area.h - TALL_NOTES - mat_height(0) - 3 * GAP;
    float height = fminf(for_cards / 4, BRAWL_CARD_HEIGHT * LARGEST_CARD_SCALE);
    float hand = 2 * height + GAP;
    float freed = fighting ? hand - (MAIN_BUTTON_HEIGHT + GAP + HEADER) : 0;
    layout->mat = cut_row(&area, mat_height(height) + freed);
    height = fminf(height + freed / 2, BRAWL_CARD_HEIGHT * BATTLE_CARD_SCALE);
    layout->card = vec2(height * BRAWL_CARD_ASPECT, height);
    Rect bottom = layout_cut_bottom(&area, hand - freed);
    layout_cut_bottom(&area, GAP);
    layout->triangle = layout_cut_left(&area, 140.0f);
    layout_cut_left(&area, GAP);
    layout->notes = area;
    lay_out_bottom(layout, bottom);
}

/* One long shelf with the buttons under it, and the notes where the triangle was. */
static void lay_out_wide_shop(BrawlLayout *layout)
{
    Rect front = layout->mat;
    front.w = layout->notes.x + layout->notes.w - front.x;
    layout->sign = cut_row(&front, BUTTON_HEIGHT);
    layout->sign.w = layout->mat.w;
    Rect counter = layout_cut_bottom(&front, COUNTER_HEIGHT);
    layout_cut_bottom(&front, GAP);
    layout->mat = front;
    layout->notes = layout->triangle;
    layout->restock_button = layout_column(counter, 0, 3, GAP);
    layout->combine_button = layout_column(counter, 1, 3, GAP);
    layout->trade_button = layout_column(counter, 2, 3, GAP);
}

/* The notes take the triangle's room, and the buttons stand beside the deck. */
static void lay_out_tall_shop(BrawlLayout *layout)
{
    static const Vec2 SIGN_SIZE = {150, 36};
    Rect column = layout->nook;
    column.h = layout->tray.h;
    layout->notes.w += layout->notes.x - layout->triangle.x;
    layout->notes.x = layout->triangle.x;
    layout->trade_button = cut_row(&column, MAIN_BUTTON_HEIGHT);
    layout->combine_button = layout_row(column, 0, 3, GAP);
    layout->restock_button = layout_row(column, 1, 3, GAP);
    layout->main_button = layout_row(column, 2, 3, GAP);
    layout->gauge = (Rect){0};
    layout->sign = rect_around(rect_centre(brawl_layout_awning(layout)), SIGN_SIZE.x, SIGN_SIZE.y);
}

BrawlLayout brawl_layout(Rect screen, const BrawlState *state)
{
    bool tall = rect_is_tall(screen);
    Vec2 largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    BrawlLayout layout = {.whole = layout_centred(screen, largest.x, largest.y)};
    Rect area = rect_inset(layout.whole, MARGIN, MARGIN);
    if (tall)
        lay_out_tall(&layout, area, state->stage == BRAWL_STAGE_BATTLE);
    else
        lay_out_wide(&layout, area);

    BrawlKind middle = state->battle.fighters[brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT)].kind;
    if (state->stage == BRAWL_STAGE_SHOP || state->stage == BRAWL_STAGE_COMBINING) {
        (tall ? lay_out_tall_shop : lay_out_wide_shop)(&layout);
        layout.triangle = layout.nook = (Rect){0};
    } else if (state->stage != BRAWL_STAGE_LOOT && brawl_is_boss(middle)) {
        layout.boss = vec2_scale(layout.card, BOSS_SCALE);
        layout.card = vec2_scale(layout.card, BESIDE_BOSS_SCALE);
    }
    return layout;
}

static Rect mat_column(const BrawlLayout *layout, int32_t slot)
{
    return layout_column(rect_inset(layout->mat, 10.0f, MAT_BORDER), slot, BRAWL_SLOTS, 0);
}

Rect brawl_layout_seat(const BrawlLayout *layout, int32_t seat)
{
    if (layout->boss.y > 0 && seat == brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT)) {
        Vec2 top = rect_point(mat_column(layout, BRAWL_MIDDLE_SLOT), 0.5f, 0);
        return (Rect){top.x - layout->boss.x / 2, top.y - BOSS_OVERHANG, layout->boss.x,
                      layout->boss.y};
    }
    Vec2 anchor = {0.5f, brawl_seat_side(seat) == BRAWL_PLAYER ? 1 : 0};
    return layout_place(mat_column(layout, seat % BRAWL_SLOTS), layout->card, anchor);
}

void brawl_arena_cheer(BrawlArena *arena, BrawlSide side)
{
    for (int slot = 0; slot < BRAWL_SLOTS; slot++) {
        int32_t seat = brawl_seat(side, slot);
        float progress =
            tween_progress(arena->clock, (float)(slot * JUMP_STAGGER), JUMPS * JUMP_TICKS);
        if (brawl_alive(&arena->battle->fighters[seat]))
            arena->seats[seat].y -=
                roundf(JUMP_HEIGHT * (1 - progress) * ease_hump(cycle(progress * JUMPS, 1)));
    }
}

BrawlArena brawl_layout_arena(const BrawlLayout *layout, const BrawlState *state, float blend)
{
    const BrawlBattle *battle = &state->battle;
    BrawlArena arena = {
        .battle = battle,
        .clock = (float)state->clock + blend,
        .acting = state->stage == BRAWL_STAGE_BATTLE && battle->beat.kind != BRAWL_BEAT_REFILL,
    };
    for (int seat = 0; seat < BRAWL_SEATS; seat++)
        arena.seats[seat] = brawl_layout_seat(layout, seat);
    if (state->stage == BRAWL_STAGE_VERDICT)
        brawl_arena_cheer(&arena, battle->result == BRAWL_WON ? BRAWL_PLAYER : BRAWL_ENEMY);
    return arena;
}

Rect brawl_layout_lane(const BrawlLayout *layout)
{
    Rect above = brawl_layout_seat(layout, brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT));
    Rect below = brawl_layout_seat(layout, brawl_seat(BRAWL_PLAYER, BRAWL_MIDDLE_SLOT));
    return (Rect){layout->mat.x, (above.y + above.h + below.y - LANE) / 2, layout->mat.w, LANE};
}

Rect brawl_layout_lane_at(const BrawlLayout *layout, int32_t slot)
{
    Vec2 at = {rect_centre(mat_column(layout, slot)).x, rect_centre(brawl_layout_lane(layout)).y};
    return rect_around(at, BRAWL_CARD_WIDTH, TAG_HEIGHT + 2);
}

Rect brawl_layout_hand(const BrawlLayout *layout, int32_t index, int32_t count)
{
    int rows = rect_is_tall(layout->whole) ? 2 : 1, columns = BRAWL_HAND_LIMIT / rows;
    Rect cell = layout_cell(layout->tray, index, columns, rows, GAP);
    int in_row = int_min(count - index / columns * columns, columns);
    cell.x += (float)(columns - in_row) * (cell.w + GAP) / 2;
    return layout_fit(cell, BRAWL_CARD_ASPECT);
}

Rect brawl_layout_deck(const BrawlLayout *layout, int32_t index)
{
    int rows = rect_is_tall(layout->whole) ? 4 : 2;
    Rect cell = layout_cell(layout->tray, index, BRAWL_DECK_LIMIT / rows, rows, GAP);
    return layout_centred(cell, cell.h * 0.92f, cell.h);
}

Rect brawl_layout_loot(const BrawlLayout *layout, int32_t choice)
{
    if (choice == BRAWL_LOOT_CARDS)
        return layout_place(rect_inset(layout->mat, 0, MAT_BORDER + GAP), LOOT_POINTS_SIZE,
                            vec2(0.5f, 1));
    Rect card = brawl_layout_seat(layout, brawl_seat(BRAWL_ENEMY, choice));
    card.y = layout->mat.y + LOOT_TOP;
    return card;
}

Rect brawl_layout_stock(const BrawlLayout *layout, int32_t place)
{
    Rect shelves = rect_inset(layout->mat, 2 * GAP, GAP + 2);
    layout_cut_top(&shelves, AWNING_HEIGHT);
    int rows = rect_is_tall(layout->whole) ? 2 : 1;
    Rect cell = layout_cell(shelves, place, (BRAWL_STOCK_SIZE + 1) / rows, rows, GAP);
    layout_cut_bottom(&cell, TAG_HEIGHT);
    return layout_fit(cell, BRAWL_CARD_ASPECT);
}

Rect brawl_layout_tag_under(Rect card)
{
    return (Rect){card.x - TAG_OVERHANG, card.y + card.h + 1, card.w + 2 * TAG_OVERHANG,
                  TAG_HEIGHT - 1};
}

Rect brawl_layout_awning(const BrawlLayout *layout)
{
    Rect mat = layout->mat;
    return layout_cut_top(&mat, AWNING_HEIGHT);
}
