#include "games/spud_brawl/view/hud.h"

#include "base/strings.h"
#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/look.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define HEART_PITCH 1.15f
#define CAPTION_HEIGHT 17.0f
#define PIP_SIZE 22.0f

static void draw_round(const BrawlEffects *effects, const Scene *scene, Rect area, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    TextStyle style = brawl_paint(BRAWL_LARGE, BRAWL_CREAM);
    Rect face = brawl_draw_plaque(canvas, area);
    draw_text(canvas, &style, layout_cut_top(&face, face.h / 2),
              label_format(tr("Round %d"), state->round).text);
    Rect row = layout_centred(face, face.h * HEART_PITCH * BRAWL_MOST_HEARTS, face.h);
    hud_push_scaled(canvas, row, counter_bounce(&effects->hearts));
    for (int i = 0; i < BRAWL_MOST_HEARTS; i++) {
        Rect heart = layout_column(row, i, BRAWL_MOST_HEARTS, 0);
        if (state->hearts == 1 && i == 0) {
            float swell = heart.h * 0.1f * wave(scene->seconds, 0.8f);
            heart = rect_inset(heart, -swell, -swell);
        }
        draw_sprite_fit(canvas, i < state->hearts ? ART_PLAY_HEART : ART_PLAY_HEART_EMPTY, heart);
    }
    canvas_pop(canvas);
}

static void draw_score(const BrawlEffects *effects, const Scene *scene, Rect area, Canvas *canvas)
{
    TextStyle caption = brawl_paint(TEXT_MIN_SIZE, BRAWL_CREAM), number = brawl_gilt(BRAWL_LARGE);
    Rect face = brawl_draw_plaque(canvas, area);
    if (effects->combo.target > 1) {
        Rect badge = layout_cut_right(&face, 42.0f);
        TextStyle style = brawl_paint(BRAWL_BODY + 1, COLOR_WHITE);
        hud_push_scaled(canvas, badge, counter_bounce(&effects->combo));
        canvas_push(canvas);
        canvas_tint(canvas, brawl_element_color(BRAWL_BAKED));
        draw_sprite_fit(canvas, ART_PLAY_IMPACT, rect_inset(badge, -2, -2));
        canvas_pop(canvas);
        draw_text(canvas, &style, badge, label_format("×%d", effects->combo.target).text);
        canvas_pop(canvas);
    }
    int32_t to_beat = scene_score_to_beat(scene, effects->score.shown);
    if (to_beat > 0)
        draw_text(canvas, &caption, layout_cut_bottom(&face, CAPTION_HEIGHT),
                  /* Translators: %s is the score to beat. */
                  label_format(tr("Beat %s"), tr_number(to_beat).text).text);
    else
        draw_text(canvas, &caption, layout_cut_top(&face, CAPTION_HEIGHT), tr("Score"));
    hud_draw_counter(canvas, &effects->score, number, face);
}

static void draw_points(const BrawlEffects *effects, Rect area, Canvas *canvas)
{
    static const float LEAST_WIDTH_FOR_WORD = 120;
    TextStyle style = brawl_gilt(BRAWL_LARGE);
    Rect face = brawl_draw_plaque(canvas, area);
    int32_t chips = effects->points.shown;
    /* Translators: Spud Brawl's money, and a pun on potato chips. */
    Label in_words = label_format(tr_n("%d chip", "%d chips", chips), chips);
    hud_push_scaled(canvas, face, counter_bounce(&effects->points));
    brawl_draw_captioned(canvas, face, ART_PLAY_COIN, &style,
                         face.w >= LEAST_WIDTH_FOR_WORD ? in_words.text : tr_number(chips).text);
    canvas_pop(canvas);
}

void brawl_draw_hud(const BrawlEffects *effects, const Scene *scene, const BrawlLayout *layout,
                    Canvas *canvas)
{
    draw_round(effects, scene, layout->round, canvas);
    draw_score(effects, scene, layout->score, canvas);
    draw_points(effects, layout->points, canvas);
    if (layout->triangle.w > 0)
        brawl_draw_triangle(canvas, brawl_draw_parchment(canvas, layout->triangle));
}

void brawl_draw_starch(const BrawlEffects *effects, const Scene *scene, Rect area, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    int32_t total = brawl_round_starch(state->round);
    TextStyle style = brawl_paint(BRAWL_BODY + 1, RGB(0xE0C4FF));
    Rect face = brawl_draw_plaque(canvas, area);
    hud_push_scaled(canvas, face, counter_bounce(&effects->starch));
    draw_text(canvas, &style, layout_cut_top(&face, face.h - PIP_SIZE),
              /* Translators: Starch is what it costs to play a card, like mana. */
              label_format(tr("Starch %d/%d"), state->starch, total).text);
    float pitch = fminf(PIP_SIZE, (face.w - PIP_SIZE) / (float)(total - 1));
    for (int i = total - 1; i >= 0; i--) {
        Vec2 at = rect_centre(face);
        at.x += pitch * ((float)i - (float)(total - 1) / 2);
        draw_sprite(canvas, i < state->starch ? ART_PLAY_STARCH : ART_PLAY_STARCH_SPENT,
                    rect_around(at, PIP_SIZE, PIP_SIZE));
    }
    canvas_pop(canvas);
}
