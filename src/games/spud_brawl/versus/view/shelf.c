#include "games/spud_brawl/versus/view/shelf.h"

#include "game/match_kit.h"
#include "games/spud_brawl/view/card.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define SHELF_CORNER 24.0f
#define HELD_LIFT 5.0f
#define CLOCK_WIDTH 38.0f
#define METER_HEIGHT 20.0f
#define ORDER_PITCH 27.0f
#define WAITING_BADGE 19.0f
#define ACTIVE_BADGE 32.0f
#define SPENT_OPACITY 0.3f

enum {
    DEAL_DELAY = 30,
    DEAL_STAGGER = 6,
    TURN_OVER_TICKS = 20,
    LEAVING_DELAY = 22,
    SWAP_TICKS = 14
};

static const MeterSkin CLOCK_METER = {.track = ART_PLAY_TAG,
                                      .fill = ART_PLAY_TAG,
                                      .track_corner = 10,
                                      .fill_corner = 8,
                                      .track_tint = BRAWL_OUTLINE,
                                      .rim = 2,
                                      .stepped = true};

int32_t duel_seconds_left(const Duel *duel)
{
    int32_t used = duel->stage == DUEL_STAGE_PICK ? duel->clock : 0;
    return (DUEL_PICK_TICKS - used + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* It is dealt face down, and then turns over. */
static void draw_offer(const DuelHand *hand, const Scene *scene, int32_t place, Rect area,
                       Canvas *canvas)
{
    const Duel *duel = scene->state;
    BrawlFace face = {duel_recruit(duel, place), 0};
    float start = (float)(DEAL_DELAY + place * DEAL_STAGGER);
    float turned = duel->stage == DUEL_STAGE_DEAL
                       ? tween_progress(duel_clock(scene), start, TURN_OVER_TICKS)
                       : 1;
    canvas_scale(canvas, rect_centre(area), fabsf(2 * turned - 1), 1);
    if (turned < 0.5f) {
        draw_sprite(canvas, brawl_worn_back(scene->worn), area);
        return;
    }
    if (place == duel->held) {
        area.y -= duel_picking_shown(hand, duel) == place && hand->browsing ? 0 : HELD_LIFT;
        brawl_draw_card_glow(canvas, rect_inset(area, -2, -2), seat_colors(duel_turn(duel)).light);
    } else if (duel_is_boosted(duel)) {
        brawl_draw_card_glow(canvas, area, BRAWL_GOLDEN);
    }
    brawl_draw_card(canvas, &face, scene->worn, area, scene->seconds);
}

static void draw_order(const Duel *duel, Rect area, Canvas *canvas)
{
    int32_t made = duel_picks_made(duel);
    for (int pick = 0; pick < DUEL_PICKS; pick++) {
        float size = pick == made ? ACTIVE_BADGE : WAITING_BADGE;
        canvas_push(canvas);
        canvas_fade(canvas, pick < made ? SPENT_OPACITY : 1);
        draw_seat_badge(
            canvas, duel_picker(duel, pick),
            rect_around(rect_centre(layout_column(area, pick, DUEL_PICKS, 0)), size, size));
        canvas_pop(canvas);
    }
}

static void draw_rail(const Duel *duel, Rect rail, Canvas *canvas)
{
    int32_t seconds = duel_seconds_left(duel);
    bool urgent = seconds <= DUEL_URGENT_SECONDS;
    float used = duel->stage == DUEL_STAGE_PICK ? (float)duel->clock / DUEL_PICK_TICKS : 0;
    TextStyle style = brawl_paint(BRAWL_HEADING, urgent ? BRAWL_GOLDEN : BRAWL_CREAM);
    Rect face = brawl_draw_plaque(canvas, rail);
    draw_order(duel, layout_cut_right(&face, DUEL_PICKS * ORDER_PITCH), canvas);
    draw_text(canvas, &style, layout_cut_left(&face, CLOCK_WIDTH), tr_number(seconds).text);
    hud_draw_meter(canvas, &CLOCK_METER, layout_centred(face, face.w - 8, METER_HEIGHT), 1 - used,
                   urgent ? BRAWL_BAD : seat_colors(duel_turn(duel)).main);
}

/* It pops up for the deal, and shrinks away as the rows charge. */
static float presence(const Scene *scene)
{
    DuelStage stage = ((const Duel *)scene->state)->stage;
    if (stage == DUEL_STAGE_DEAL)
        return ease_out(tween_progress(duel_clock(scene), 0, SWAP_TICKS));
    if (stage == DUEL_STAGE_CHARGE)
        return 1 - ease_in(tween_progress(duel_clock(scene), LEAVING_DELAY, SWAP_TICKS));
    return stage == DUEL_STAGE_PICK ? 1 : 0;
}

void duel_draw_shelf(const DuelHand *hand, const Scene *scene, const DuelLayout *layout,
                     Canvas *canvas)
{
    const Duel *duel = scene->state;
    BrawlSide side = duel_turn(duel);
    if (presence(scene) <= 0)
        return;
    hud_push_scaled(canvas, layout->middle, presence(scene));
    draw_panel(canvas, ART_VERSUS_SHELF, layout->middle, SHELF_CORNER);
    draw_rail(duel, duel_push_facing(scene, side, layout->rail, canvas), canvas);
    canvas_pop(canvas);
    for (int place = 0; place < DUEL_SHELF_SIZE; place++) {
        Rect area = duel_push_facing(scene, side, duel_layout_shelf(layout, place), canvas);
        if (duel->taken[place] || (hand->dragging && place == duel->held))
            draw_sprite(canvas, ART_PLAY_SLOT, area);
        else
            draw_offer(hand, scene, place, area, canvas);
        canvas_pop(canvas);
    }
    canvas_pop(canvas);
}
