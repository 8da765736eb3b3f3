#include "games/spud_brawl/versus/view/help.h"

#include "game/match_kit.h"
#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/card.h"
#include "lang/mark.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define LOOP_SECONDS 4.0f
#define PICTURE_ASPECT 1.35f
#define TILE_ASPECT 0.85f
#define MAT_INSET 0.06f
#define TILE_GAP 3.0f
#define CARRY_LENGTH 0.2f

/* The players take a card each from between their slots. */
static void draw_picking(Canvas *canvas, Rect area, float seconds)
{
    enum { COLUMNS = 4, ROWS = 2 };
    static const BrawlKind SHELF[] = {BRAWL_FROST_FRY, BRAWL_ROOT_TITAN, BRAWL_FRY_MAGE,
                                      BRAWL_CHIP_ROGUE};
    static const float CARRIED_AT[MATCH_SEATS] = {0.15f, 0.55f};
    Rect mat = layout_fit(area, PICTURE_ASPECT), cells[ROWS][COLUMNS];
    Rect baize = rect_inset(mat, mat.w * MAT_INSET, mat.w * MAT_INSET * 2);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cells[i / COLUMNS][i % COLUMNS] =
            layout_fit(layout_cell(baize, i, COLUMNS, ROWS, TILE_GAP), TILE_ASPECT);
    brawl_draw_mat(canvas, mat);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        BrawlFighter left = brawl_fighter(SHELF[1 + seat], 1);
        draw_seat_badge(canvas, seat, rect_inset(cells[1][seat * (COLUMNS - 1)], 3, 3));
        draw_sprite(canvas, ART_PLAY_SLOT, cells[0][seat * (COLUMNS - 1)]);
        brawl_draw_tile(canvas, &left, cells[seat][2 - seat]);
    }
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        BrawlFighter taken = brawl_fighter(SHELF[seat * 3], 1);
        Rect from = cells[seat][1 + seat], to = cells[0][seat * (COLUMNS - 1)];
        float carried =
            tween_progress(cycle(seconds, LOOP_SECONDS), CARRIED_AT[seat], CARRY_LENGTH);
        Vec2 at = vec2_mix(rect_centre(from), rect_centre(to), ease_in_out(carried));
        brawl_draw_tile(canvas, &taken, rect_around(at, from.w, from.h));
    }
}

static void draw_countering(Canvas *canvas, Rect area, float seconds)
{
    (void)seconds;
    brawl_draw_triangle(canvas, area);
}

/* Player 2 loses two hearts, and then Player 1 loses one. */
static void draw_hearts(Canvas *canvas, Rect area, float seconds)
{
    static const float LOST_AT[MATCH_SEATS][BRAWL_MOST_HEARTS] = {{1, 1, 0.7f}, {1, 0.45f, 0.2f}};
    Rect stage = layout_fit(area, PICTURE_ASPECT);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        Rect row = layout_row(rect_inset(stage, 0, stage.h / 8), seat, MATCH_SEATS, 0);
        draw_seat_badge(canvas, seat, layout_column(row, 0, BRAWL_MOST_HEARTS + 1, TILE_GAP));
        for (int i = 0; i < BRAWL_MOST_HEARTS; i++) {
            Rect heart = layout_column(row, i + 1, BRAWL_MOST_HEARTS + 1, TILE_GAP);
            float gone = tween_progress(cycle(seconds, LOOP_SECONDS), LOST_AT[seat][i], 0.08f);
            draw_sprite_fit(canvas, ART_PLAY_HEART_EMPTY, heart);
            hud_push_scaled(canvas, heart, 1 - ease_in(gone));
            draw_sprite_fit(canvas, ART_PLAY_HEART, heart);
            canvas_pop(canvas);
        }
    }
}

const HelpPanel DUEL_HELP[HELP_PANELS] = {
    {TR_IN("choose a card", "Pick"),
     TR("Take turns to move a card from the shelf to one of your slots. You have 10 seconds."),
     draw_picking},
    {TR_IN("answer an enemy", "Counter"),
     TR("A card hits the one opposite. Face it with the element that beats it."), draw_countering},
    {TR("Three hearts"),
     TR("Lose a battle and you lose a heart, but you pick first in the next round."), draw_hearts},
};
