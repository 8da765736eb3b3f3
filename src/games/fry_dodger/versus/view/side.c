#include "games/fry_dodger/versus/view/side.h"

#include "art/cabinet.h"
#include "game/match_kit.h"
#include "games/fry_dodger/versus/rules/rules.h"
#include "games/fry_dodger/view/banner.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define GAP 8.0f
#define PAUSE_SIZE 48.0f
/* The hood is a panel whose other three edges are cut off. */
#define HOOD_RIM 10.0f
#define HOOD_SHADOW 5.0f
#define WIDEST_ROW 480.0f
#define PLATE vec2(140, 36)
#define PIPS vec2(56, 26)
#define HEART_SIZE 36.0f
#define EMPTY_HEART RGBA(0x50485C, 0xD0)
#define MENDING_HEART RGBA(0xFFFFFF, 0xB8)
/* A heart grows in its socket, but never so large that it might be counted. */
#define LEAST_MENDING 0.2f
#define MOST_MENDING 0.7f
#define BEAT 0.14f
#define BEAT_SECONDS 0.6f

/* Times are in ticks; heights are shares of the field's, and sizes are in its units. */
#define BANNER vec2(320, 72)
#define BANNER_HEIGHT 0.2f
#define LOW_BANNER_HEIGHT 0.72f
#define REMARK_SIZE 24.0f
#define TIP_HEIGHT 0.2f
#define TIP_TICKS 130.0f
#define FADE_TICKS 14.0f
#define DUSK RGBA(0x14060C, 0x90)
#define CAST_HEIGHT 0.72f
#define CAST_SIZE 0.9f
#define CROWN_LIFT 78.0f
#define CROWN_FALL 60.0f
#define CROWN_TICKS 40.0f
#define JUMP 26.0f
#define JUMP_SECONDS 0.55f

Scene fry_side_scene(const Scene *scene, int seat)
{
    const FryMatch *match = scene->state;
    Scene side = *scene;
    side.state = &match->sides[seat].run;
    side.screen = scene->match->sides[seat].rect;
    side.ui = scene->match->sides[seat].ui;
    side.worn = 0;
    return side;
}

/* The hood. */

static Rect hood_row(Rect side)
{
    return layout_cut_top(&side, FRY_HOOD_HEIGHT - HOOD_RIM);
}

/* Between the hoods, or at the end of the nearer one. */
Rect fry_pause_place(const Scene *scene)
{
    const MatchScene *match = scene->match;
    Rect row = hood_row(match->sides[0].rect);
    if (match->sides[0].to_rival == DIRECTION_RIGHT)
        return rect_around(vec2(rect_centre(match->strip).x, rect_centre(row).y), PAUSE_SIZE,
                           PAUSE_SIZE);
    return layout_place(rect_inset(row, GAP, 0), vec2(PAUSE_SIZE, PAUSE_SIZE), vec2(1, 0.5f));
}

void fry_draw_hearts(Canvas *canvas, Rect row, int count, int filled, float share, float seconds)
{
    float beat = filled == 1 ? BEAT * ease_hump(cycle(seconds, BEAT_SECONDS)) : 0;
    for (int i = 0; i < count; i++) {
        Rect cell = layout_fit(layout_column(row, i, count, 0), 1);
        hud_push_scaled(canvas, cell, i == 0 ? 1 + beat : 1);
        hud_draw_tinted(canvas, ART_COMMON_HEART, cell, i < filled ? COLOR_WHITE : EMPTY_HEART);
        canvas_pop(canvas);
        float size = cell.w * float_mix(LEAST_MENDING, MOST_MENDING, share);
        if (i == filled && share > 0)
            hud_draw_tinted(canvas, ART_COMMON_HEART, rect_around(rect_centre(cell), size, size),
                            MENDING_HEART);
    }
}

/* All that decides how a hood looks, but for its name plate. */
typedef struct {
    Rect side, row;
    int32_t seat, rounds_won, most_hearts, hearts, mended;
    float seconds; /* Zero unless a heart beats. */
} Hood;

static void draw_hood(Canvas *canvas, Hood hood)
{
    if (canvas_repeat(canvas, &hood, sizeof hood))
        return;
    Rect panel = layout_cut_top(&hood.side, FRY_HOOD_HEIGHT + HOOD_SHADOW), row = hood.row;
    canvas_push(canvas);
    canvas_clip(canvas, panel);
    draw_panel(canvas, FRY_THEME.panel,
               rect_moved(rect_inset(panel, -FRY_PANEL_CORNER, -FRY_PANEL_CORNER),
                          vec2(0, -FRY_PANEL_CORNER)),
               FRY_PANEL_CORNER);
    canvas_pop(canvas);
    draw_seat_pips(canvas, hood.seat,
                   layout_centred(layout_cut_right(&row, PIPS.x), PIPS.x, PIPS.y), hood.rounds_won,
                   FRY_ROUNDS_TO_WIN);
    row = layout_centred(rect_inset(row, GAP / 2, 0), FRY_MOST_HEARTS * HEART_SIZE, HEART_SIZE);
    row.w *= (float)hood.most_hearts / FRY_MOST_HEARTS;
    fry_draw_hearts(canvas, row, hood.most_hearts, hood.hearts, (float)hood.mended / FRY_MEND_FULL,
                    hood.seconds);
    canvas_keep(canvas);
}

void fry_draw_side_hood(const Scene *scene, int seat, Canvas *canvas)
{
    const FrySide *side = &((const FryMatch *)scene->state)->sides[seat];
    const MatchSide *place = &scene->match->sides[seat];
    Rect row = rect_inset(hood_row(place->rect), GAP, 0);
    if (place->to_rival == DIRECTION_LEFT)
        layout_cut_left(&row, PAUSE_SIZE / 2);
    else
        layout_cut_right(&row,
                         place->to_rival == DIRECTION_RIGHT ? PAUSE_SIZE / 2 : PAUSE_SIZE + GAP);
    row = layout_centred(row, WIDEST_ROW, row.h);
    Rect plate = layout_centred(layout_cut_left(&row, PLATE.x), PLATE.x, PLATE.y);
    int32_t hearts = fry_hearts(side);
    draw_hood(canvas, (Hood){place->rect, row, seat, side->rounds_won, side->most_hearts, hearts,
                             side->mended, hearts == 1 ? scene->seconds : 0});
    draw_seat_plate(canvas, seat, place->name, plate, true);
}

/* Words across the field. */

static FryField field_of(const Scene *scene, int seat)
{
    Scene side = fry_side_scene(scene, seat);
    return fry_field_of(&side);
}

static Rect banner_at(FryField field, float height)
{
    return rect_around(rect_point(field.rect, 0.5f, height), BANNER.x * field.scale,
                       BANNER.y * field.scale);
}

static void draw_remark(Canvas *canvas, FryField field, float height, const char *words, float age,
                        float length)
{
    if (!words || age >= length)
        return;
    TextStyle style = fry_plain_text(REMARK_SIZE * field.scale, ALIGN_CENTRE);
    style.wrap = true;
    Rect box = banner_at(field, height);
    hud_push_banner(canvas, box, (BannerMotion){.pop = FADE_TICKS, .fade = FADE_TICKS}, age,
                    length);
    draw_text(canvas, &style, box, words);
    canvas_pop(canvas);
}

static const char *opening_remark(const FryMatch *match, int seat)
{
    if (fry_is_behind(match, seat))
        return tr("An extra heart to fight back!");
    if (match->round == 1)
        return tr("Close calls throw knives at your rival!");
    return match->round < FRY_ROUNDS ? tr("Toppings mend lost hearts!")
                                     : tr("Last potato standing wins!");
}

void fry_draw_side_notices(const Scene *scene, int seat, Canvas *canvas)
{
    const FryMatch *match = scene->state;
    const FryState *run = &match->sides[seat].run;
    FryField field = field_of(scene, seat);
    if (match->opening_tick == FRY_OPENING_TICKS) {
        float age = (float)run->wave_tick / (float)fry_arena(run)->wave_pace + scene->blend;
        if (match->round == 1)
            draw_remark(canvas, field, TIP_HEIGHT, fry_new_hazard_tip(run->wave), age, TIP_TICKS);
        return;
    }
    float age = (float)match->opening_tick + scene->blend;
    Label round = match->round == FRY_ROUNDS ? label_format("%s", tr("FINAL ROUND"))
                                             : label_format(tr("ROUND %d"), match->round);
    canvas_push(canvas);
    canvas_fade(canvas, 1 - tween_progress(age, FRY_OPENING_TICKS - FADE_TICKS, FADE_TICKS));
    draw_seat_banner(canvas, MATCH_DRAWN, round.text, banner_at(field, BANNER_HEIGHT), age);
    canvas_pop(canvas);
    float below = BANNER_HEIGHT + BANNER.y / (float)fry_arena(run)->height;
    draw_remark(canvas, field, below, opening_remark(match, seat), age, FRY_OPENING_TICKS);
}

/* The winner jumps for joy under a crown, and any other is singed and sorry. */
static void draw_cast(const Scene *scene, int seat, FryField field, Canvas *canvas)
{
    const MatchScene *match = scene->match;
    float size = CAST_SIZE * field.scale * tween_pop(match->since_end, 0, 2 * FADE_TICKS);
    Vec2 at = rect_point(field.rect, 0.5f, CAST_HEIGHT);
    if (match->standing.winner != seat) {
        draw_posed(canvas, ART_MOODS_SAD, pose_at(at, size));
        return;
    }
    fry_draw_glow(canvas, at, field.rect.h / 2, seat_colors(seat).main);
    at.y -= JUMP * size * ease_hump(cycle(scene->seconds, JUMP_SECONDS));
    draw_posed(canvas, ART_MOODS_GLAD, pose_at(at, size));
    float fallen = ease_out_bounce(tween_progress(match->since_end, FADE_TICKS, CROWN_TICKS));
    at.y -= size * (CROWN_LIFT + CROWN_FALL * (1 - fallen));
    if (fallen > 0)
        draw_posed(canvas, ART_PLAY_CROWN, pose_at(at, size));
}

void fry_draw_side_result(const Scene *scene, int seat, Canvas *canvas)
{
    const FryMatch *match = scene->state;
    Scene side = fry_side_scene(scene, seat);
    const FryState *run = side.state;
    FryField field = fry_field_of(&side);
    if (scene->match->since_end >= 0) {
        draw_rect(canvas, field.rect,
                  color_faded(DUSK, tween_progress(scene->match->since_end, 0, FADE_TICKS)));
        draw_cast(scene, seat, field, canvas);
        draw_match_verdict(canvas, scene->match, seat, banner_at(field, BANNER_HEIGHT));
        return;
    }
    float age = (float)(run->ending_tick + match->result_tick) + scene->blend - FRY_RESULT_DELAY;
    bool potato_is_high = run->potato.at.y < FIXED(fry_arena(run)->height / 2);
    if (fry_round_winner(match) != seat)
        fry_draw_verdict(&side, canvas);
    else if (age > 0)
        draw_seat_banner(canvas, seat, tr("ROUND WON!"),
                         banner_at(field, potato_is_high ? LOW_BANNER_HEIGHT : BANNER_HEIGHT), age);
}
