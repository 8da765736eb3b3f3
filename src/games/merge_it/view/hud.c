#include "games/merge_it/view/hud.h"

#include "art/merge-it.h"
#include "base/strings.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define VALUE_SIZE 30.0f
#define TARGET_FILL 0.88f
#define TARGET_TURNED_BY (-0.3f)
/* It keeps still, but for a jiggle now and then. */
#define JIGGLE_EVERY_SECONDS 5.0f
#define JIGGLE_SHARE 0.16f
#define JIGGLE_TURN 0.6f
#define JIGGLE_STRETCH 0.2f
#define PANEL_RIM 11.0f
#define WELL_PADDING 4.0f
/* Shares of the clock's width. */
#define RING_INNER 0.318f
#define RING_OUTER 0.382f
#define DIGITS_SIZE 0.42f
#define DIGITS_WIDTH 0.56f
#define HURRY_SWELL 0.13f
#define CALM_RING RGB(0x5FF0D0)
#define LOW_RING RGB(0xFFD94D)
#define HURRY_RING RGB(0xFF5A70)
#define HURRY_INK RGB(0xE8163C)
#define LOW_SHARE 0.35f
#define PLAQUE_CORNER 20.0f
#define PLAQUE_PADDING 8.0f
#define CAPTION_INK RGB(0xFFD9A0)
#define SPENT_INK RGB(0xFF8A9A)

enum { RING_SEGMENTS = 36, FEW_MOVES = 10 };

bool merge_is_hurried(const MergeState *state)
{
    return merge_seconds_left(state) < MERGE_HURRY_SECONDS && !merge_level_is_won(state) &&
           !merge_level_is_lost(state);
}

typedef struct {
    Rect area;
    float share;
    Color color;
} Ring;

/* Anticlockwise from the top, so that it empties clockwise. */
static void draw_ring(Canvas *canvas, Ring ring)
{
    if (canvas_repeat(canvas, &ring, sizeof ring))
        return;
    Vec2 centre = rect_centre(ring.area);
    float inner = ring.area.w * RING_INNER, outer = ring.area.w * RING_OUTER;
    for (int i = 0; (float)i < ring.share * RING_SEGMENTS; i++) {
        float from = -TURN / 4 - TURN * (float)i / RING_SEGMENTS;
        float to = -TURN / 4 - TURN * fminf((float)(i + 1) / RING_SEGMENTS, ring.share);
        Vec2 inner_from = vec2_add(centre, vec2_polar(from, inner));
        Vec2 outer_to = vec2_add(centre, vec2_polar(to, outer));
        draw_triangle(canvas, inner_from, vec2_add(centre, vec2_polar(from, outer)), outer_to,
                      ring.color);
        draw_triangle(canvas, inner_from, outer_to, vec2_add(centre, vec2_polar(to, inner)),
                      ring.color);
    }
    canvas_keep(canvas);
}

void merge_draw_clock(Canvas *canvas, Rect area, int seconds_left, float share)
{
    bool hurried = seconds_left < MERGE_HURRY_SECONDS;
    TextStyle digits = merge_ink(area.w * DIGITS_SIZE, hurried ? HURRY_INK : MERGE_PLUM);
    draw_sprite(canvas, ART_PLAY_CLOCK, area);
    Color unhurried = share < LOW_SHARE ? LOW_RING : CALM_RING;
    draw_ring(canvas, (Ring){area, share, hurried ? HURRY_RING : unhurried});
    draw_text(canvas, &digits, layout_centred(area, area.w * DIGITS_WIDTH, area.w * DIGITS_WIDTH),
              tr_number(seconds_left).text);
}

static void draw_timer(Canvas *canvas, Rect area, const MergeState *state, const MergeLevel *level)
{
    int32_t seconds = merge_seconds_left(state);
    float into_second = (float)(seconds * TICKS_PER_SECOND - state->ticks_left) / TICKS_PER_SECOND;
    float swell = merge_is_hurried(state) ? 1 + HURRY_SWELL * (1 - ease_out(into_second)) : 1;
    hud_push_scaled(canvas, area, swell);
    merge_draw_clock(canvas, area, seconds, (float)seconds / (float)level->seconds);
    canvas_pop(canvas);
}

static void draw_level(Canvas *canvas, const MergeStage *stage, int32_t level, bool in_bar)
{
    TextStyle style = in_bar ? merge_ink(VALUE_SIZE, MERGE_PLUM) : merge_icing(VALUE_SIZE);
    if (!in_bar) {
        Rect cream = rect_inset(stage->panel, PANEL_RIM, PANEL_RIM);
        draw_sprite(canvas, ART_PLAY_GLAZE,
                    layout_cut_top(&cream, sprite_size(canvas, ART_PLAY_GLAZE).y));
    }
    draw_text(canvas, &style, stage->level, label_format(tr("Level %d"), level).text);
}

static void draw_score(Canvas *canvas, Rect area, const Counter *score, bool beside)
{
    TextStyle caption = merge_ink(18.0f, MERGE_PLUM);
    Rect label = beside ? layout_cut_left(&area, 54.0f) : layout_cut_top(&area, 21.0f);
    hud_draw_condensed(canvas, &caption, label, tr("Score"));
    hud_draw_counter(canvas, score, merge_ink(VALUE_SIZE, MERGE_BERRY), area);
}

static void draw_target(Canvas *canvas, Rect area, int32_t target, float seconds, bool beside)
{
    TextStyle style = merge_ink(23.0f, MERGE_PLUM);
    style.wrap = beside;
    merge_draw_well(canvas, area);
    area = rect_inset(area, WELL_PADDING, WELL_PADDING);
    Rect words = beside ? layout_cut_left(&area, area.w / 2) : layout_cut_top(&area, 30.0f);
    Camera camera = jelly_camera(rect_centre(area), fminf(area.w, area.h) * TARGET_FILL);
    Jelly block = jelly_at(target, vec3(0, 0, 0));
    float jiggle = tween_progress(cycle(seconds, JIGGLE_EVERY_SECONDS), 0, JIGGLE_SHARE);
    block.yaw = TARGET_TURNED_BY + JIGGLE_TURN * ease_in_out(ease_hump(jiggle));
    block.squash = -JIGGLE_STRETCH * ease_wobble(jiggle);
    jelly_draw(canvas, &camera, &block);
    draw_text(canvas, &style, words, merge_ask_for(target).text);
}

static void draw_rival(Canvas *canvas, Rect area, int32_t score, bool in_bar)
{
    TextStyle style = merge_ink(17.0f, in_bar ? CAPTION_INK : MERGE_PLUM);
    if (score == 0)
        return;
    if (in_bar)
        draw_panel(canvas, ART_PLAY_PLAQUE, rect_moved(rect_inset(area, 0, -3), vec2(0, 1)),
                   PLAQUE_CORNER);
    else
        merge_draw_well(canvas, area);
    draw_text(canvas, &style, rect_inset(area, WELL_PADDING, 0),
              label_format(tr("To beat: %s"), tr_number(score).text).text);
}

static void draw_figure(Canvas *canvas, Rect area, const char *caption, const char *value,
                        Color ink)
{
    TextStyle above = merge_ink(15.0f, CAPTION_INK), below = merge_ink(26.0f, ink);
    area = layout_centred(area, area.w, 50.0f);
    hud_draw_condensed(canvas, &above, layout_cut_top(&area, 18.0f), caption);
    draw_text(canvas, &below, rect_moved(area, vec2(0, -3)), value);
}

void merge_draw_plaque(Canvas *canvas, Rect area, int32_t spare_moves, int32_t bonus)
{
    draw_panel(canvas, ART_PLAY_PLAQUE, area, PLAQUE_CORNER);
    area = rect_inset(area, PLAQUE_PADDING, 0);
    draw_figure(canvas, layout_column(area, 0, 2, 0), tr("Spare moves"),
                tr_number(spare_moves).text, spare_moves < FEW_MOVES ? SPENT_INK : COLOR_WHITE);
    draw_figure(canvas, layout_column(area, 1, 2, 0), tr("Bonus"), tr_number(bonus).text,
                bonus == 0 ? SPENT_INK : LOW_RING);
}

static void draw_notice(Canvas *canvas, Rect area, const char *caption, const char *value)
{
    draw_panel(canvas, ART_PLAY_PLAQUE, area, PLAQUE_CORNER);
    draw_figure(canvas, area, caption, value, LOW_RING);
}

static void draw_stakes(Canvas *canvas, Rect area, const MergeState *state)
{
    if (state->phase == MERGE_FINALE || state->phase == MERGE_OVER)
        draw_notice(canvas, area, tr("Final score"), tr_number(merge_score(state)).text);
    else if (state->extra_time)
        draw_notice(canvas, area, tr("No bonus on this level"), tr("Extra time"));
    else if (merge_edition(state).counts_moves)
        merge_draw_plaque(canvas, area, state->spare_moves, merge_bonus(state));
}

void merge_draw_hud(Canvas *canvas, const MergeStage *stage, const Scene *scene,
                    const Counter *score)
{
    const MergeState *state = scene->state;
    bool in_bar = rect_is_tall(scene->screen);
    merge_draw_panel(canvas, stage->panel);
    draw_level(canvas, stage, state->level, in_bar);
    draw_target(canvas, stage->target, state->target, scene->seconds, in_bar);
    draw_timer(canvas, stage->clock, state, merge_level(scene->levels, state->level));
    draw_score(canvas, stage->score, score, in_bar);
    draw_rival(canvas, stage->rival, scene_score_to_beat(scene, merge_score(state)), in_bar);
    if (state->phase != MERGE_WON)
        draw_stakes(canvas, stage->plaque, state);
}
