#include "games/spud_brawl/versus/view/corner.h"

#include "game/match_kit.h"
#include "games/spud_brawl/versus/view/words.h"
#include "games/spud_brawl/view/look.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define ROW_CORNER 18.0f
#define ROW_INSET 4.0f
#define BATTLE_ROW_SHARE 0.42f
#define TOTAL_SIZE 58.0f
#define PENNANT_HEIGHT 250.0f
#define PENNANT_TAIL 58.0f
#define PENNANT_ROD 16.0f
#define LARGEST_HEART 52.0f
#define HEADING_HEIGHT 24.0f
#define BREAK_SWELL 1.2f
#define BREAK_FALL 40.0f

enum { BREAK_DELAY = 24, BREAK_TICKS = 36 };

/* The heart just lost swells, and then drops away. */
static void draw_breaking(Rect heart, float clock, Canvas *canvas)
{
    float swell = ease_out(tween_progress(clock, 0, BREAK_DELAY));
    float fall = tween_progress(clock, BREAK_DELAY, BREAK_TICKS);
    if (fall >= 1)
        return;
    for (int half = 0; half < 2; half++) {
        float way = half == 0 ? -1 : 1;
        hud_push_scaled(canvas, heart, float_mix(1, BREAK_SWELL, swell));
        canvas_fade(canvas, 1 - ease_in(fall));
        canvas_translate(canvas, vec2(way * fall * heart.w / 4, BREAK_FALL * ease_in(fall)));
        canvas_rotate(canvas, rect_point(heart, 0.5f, 1), way * fall * TURN / 10);
        draw_sprite(canvas, half == 0 ? ART_VERSUS_HEART_LEFT : ART_VERSUS_HEART_RIGHT, heart);
        canvas_pop(canvas);
    }
}

static void draw_hearts(const Scene *scene, BrawlSide side, Rect area, Canvas *canvas)
{
    const Duel *duel = scene->state;
    int32_t hearts = duel->hearts[side];
    for (int i = 0; i < BRAWL_MOST_HEARTS; i++) {
        Rect cell =
            (rect_is_tall(area) ? layout_row : layout_column)(area, i, BRAWL_MOST_HEARTS, 0);
        Rect heart = layout_fit(layout_centred(cell, LARGEST_HEART, LARGEST_HEART), 1);
        bool beating = hearts == 1 && i == 0;
        hud_push_scaled(canvas, heart, beating ? 1 + 0.1f * wave(scene->seconds, 0.8f) : 1);
        draw_sprite(canvas, i < hearts ? ART_PLAY_HEART : ART_PLAY_HEART_EMPTY, heart);
        canvas_pop(canvas);
        if (i == hearts && duel->stage == DUEL_STAGE_VERDICT && duel_victor(&duel->battle) != side)
            draw_breaking(heart, duel_clock(scene), canvas);
    }
}

/* The hearts hang on a pennant, over whatever else there is room for. */
static Rect draw_pennant(const Scene *scene, BrawlSide side, Rect area, Canvas *canvas)
{
    Rect pennant = layout_cut_top(&area, PENNANT_HEIGHT);
    hud_draw_tinted(canvas, ART_VERSUS_PENNANT, pennant, seat_colors(side).main);
    brawl_draw_clutter(canvas, rect_inset(area, -2, 12), scene->seconds);
    layout_cut_top(&pennant, PENNANT_ROD);
    layout_cut_bottom(&pennant, PENNANT_TAIL);
    return rect_inset(pennant, pennant.w / 7, 0);
}

/* While its cards are away fighting, it adds up their health. */
static void draw_runner(const Scene *scene, const DuelLayout *layout, BrawlSide side, bool lit,
                        Canvas *canvas)
{
    const Duel *duel = scene->state;
    float closeness = duel_closeness(scene);
    Rect row = rect_inset(layout->corners[side].row, ROW_INSET, ROW_INSET);
    if (layout->tall) {
        float depth = row.h * float_mix(1, BATTLE_ROW_SHARE, closeness);
        row = side == BRAWL_PLAYER ? layout_cut_bottom(&row, depth) : layout_cut_top(&row, depth);
    }
    row = duel_push_facing(scene, side, row, canvas);
    hud_draw_tinted_panel(canvas, ART_VERSUS_RUNNER, row, ROW_CORNER,
                          lit ? seat_colors(side).main : seat_colors(side).dark);
    if (closeness >= 1) {
        TextStyle style = brawl_paint(BRAWL_HUGE, COLOR_WHITE);
        brawl_draw_captioned(canvas, layout_centred(row, row.w, TOTAL_SIZE), ART_PLAY_HEALTH,
                             &style, tr_number(duel_health_left(&duel->battle, side)).text);
    }
    canvas_pop(canvas);
}

void duel_draw_corner(const Scene *scene, const DuelLayout *layout, BrawlSide side, Canvas *canvas)
{
    const MatchScene *match = scene->match;
    const DuelCorner *corner = &layout->corners[side];
    bool lit = !match->standing.awaited[brawl_other_side(side)];
    draw_runner(scene, layout, side, lit, canvas);
    Rect hearts = duel_push_facing(scene, side, corner->hearts, canvas);
    draw_seat_plate(canvas, side, match->sides[side].name, side_rect(match, side, corner->plate),
                    lit);
    draw_hearts(scene, side,
                layout->tall ? brawl_draw_plaque(canvas, hearts)
                             : draw_pennant(scene, side, hearts, canvas),
                canvas);
    canvas_pop(canvas);
}

static void draw_note(const DuelNote *note, Rect area, Canvas *canvas)
{
    TextStyle heading = {.size = BRAWL_BODY + 2, .color = note->color};
    TextStyle body = brawl_ink(BRAWL_BODY, BRAWL_INK, ALIGN_CENTRE);
    Rect page = brawl_draw_parchment(canvas, area);
    brawl_draw_captioned(canvas, layout_cut_top(&page, HEADING_HEIGHT), note->icon, &heading,
                         note->heading.text);
    draw_text(canvas, &body, page, note->body.text);
}

void duel_draw_notes(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas)
{
    const Duel *duel = scene->state;
    int32_t shown = duel_picking_shown(hand, duel);
    if (layout->tall) {
        for (int side = 0; side < BRAWL_SIDES; side++) {
            DuelNote note = duel_note(scene, side, shown);
            draw_note(&note, duel_push_facing(scene, side, layout->corners[side].notes, canvas),
                      canvas);
            canvas_pop(canvas);
        }
    } else if (duel->stage != DUEL_STAGE_CHARGE && duel_closeness(scene) <= 0) {
        DuelNote note = duel_note(scene, duel_turn(duel), shown);
        draw_note(&note, layout->corners[0].notes, canvas);
    }
}
