#include "cabinet/score_board.h"

#include <inttypes.h>

#include "art/cabinet.h"
#include "cabinet/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define GAP 6.0f
#define HEADING_HEIGHT 30.0f
#define HEADING_SIZE 24.0f
#define MAX_ROW_SIZE 24.0f
#define MAX_HEIGHT 820.0f
#define ROW_DELAY_SECONDS 0.05f
#define ROW_SLIDE_SECONDS 0.3f
#define ROW_SLIDE 14.0f
#define STRIPE RGBA(0xFFFFFF, 0x12)
#define EMPTY_OPACITY 0.35f
#define GLEAM_SECONDS 2.0f
/* As multiples of the text's size, and as a share of the row's width. */
#define RANK_WIDTH 1.4f
#define NAME_WIDTH 2.5f
#define REACHED_SHARE 0.27f
#define LEAST_WIDTH_FOR_REACHED 330.0f

static const Vec2 PADDING = {18, 16};

const char *score_table_name(ScoreTable table)
{
    static const char *const names[SCORE_TABLES] = {"All time", "This week", "Today"};
    return names[table];
}

static void draw_rank(Canvas *canvas, Rect box, int index, TextStyle style)
{
    static const SpriteId medals[] = {ART_HALL_MEDAL_GOLD, ART_HALL_MEDAL_SILVER,
                                      ART_HALL_MEDAL_BRONZE};
    style.align = ALIGN_CENTRE;
    style.color = LOOK_LILAC;
    if (index < COUNT_OF(medals)) {
        draw_sprite_fit(canvas, medals[index], box);
        style.color = LOOK_INK;
        style.size = fmaxf(style.size * 0.8f, TEXT_MIN_SIZE);
    }
    draw_text(canvas, &style, box, label_number(index + 1).text);
}

static void draw_row(Canvas *canvas, Rect box, int index, const ScoreRow *row,
                     const char *stage_name)
{
    TextStyle style = {.size = float_clamp(box.h * 0.78f, TEXT_MIN_SIZE, MAX_ROW_SIZE),
                       .color = LOOK_CREAM,
                       .align = ALIGN_LEFT};
    bool roomy = box.w >= LEAST_WIDTH_FOR_REACHED;
    draw_rank(canvas, layout_cut_left(&box, style.size * RANK_WIDTH), index, style);
    box = rect_inset(box, GAP, 0);
    draw_text(canvas, &style, layout_cut_left(&box, style.size * NAME_WIDTH),
              row ? row->initials : SCORE_NO_NAME);
    if (!row)
        return;
    if (roomy) {
        TextStyle quiet = {.size = fmaxf(style.size * 0.8f, TEXT_MIN_SIZE), .color = LOOK_LILAC};
        draw_text(canvas, &quiet, layout_cut_left(&box, LEAST_WIDTH_FOR_REACHED * REACHED_SHARE),
                  label_format("%s %" PRId64, stage_name, row->reached).text);
    }
    style.align = ALIGN_RIGHT;
    style.color = LOOK_GOLD;
    draw_text(canvas, &style, box, label_number(row->score).text);
}

static void draw_stripe(Canvas *canvas, Rect box, int index, float seconds)
{
    float gleam = index == 0 ? 0.2f + 0.08f * wave(seconds, GLEAM_SECONDS) : 0;
    look_draw_pill(canvas, box, index == 0 ? color_faded(LOOK_GOLD, gleam) : STRIPE);
}

static void draw_table(Canvas *canvas, const Stage *stage, int game, ScoreTable table, Rect area,
                       float seconds)
{
    ScoreRow top[SCORES_TOP];
    int count = scores_top(&stage->records->scores, game, table, top);
    TextStyle heading = look_gold(HEADING_SIZE);
    draw_panel(canvas, CABINET_THEME.panel, area, CABINET_THEME.panel_corner);
    area = rect_inset(area, PADDING.x, PADDING.y);
    draw_text(canvas, &heading, layout_cut_top(&area, HEADING_HEIGHT), score_table_name(table));
    for (int i = 0; i < SCORES_TOP; i++) {
        Rect box = layout_row(area, i, SCORES_TOP, 0);
        float shown = ease_out(
            tween_progress(seconds, ROW_DELAY_SECONDS * (float)(i + table), ROW_SLIDE_SECONDS));
        if (i % 2 == 0)
            draw_stripe(canvas, box, i, seconds);
        canvas_push(canvas);
        canvas_translate(canvas, vec2((1 - shown) * ROW_SLIDE, 0));
        canvas_fade(canvas, i < count ? shown : shown * EMPTY_OPACITY);
        draw_row(canvas, box, i, i < count ? &top[i] : NULL,
                 stage->lineup->games[game].definition->stage_name);
        canvas_pop(canvas);
    }
}

void score_board_draw(Canvas *canvas, const Stage *stage, int game, Rect area, float seconds)
{
    area = layout_centred(area, area.w, MAX_HEIGHT);
    for (ScoreTable table = 0; table < SCORE_TABLES; table++) {
        Rect box = layout_column(area, table, SCORE_TABLES, GAP);
        if (rect_is_tall(stage->screen) && table == SCORES_ALL_TIME)
            box = layout_row(area, 0, 2, GAP);
        else if (rect_is_tall(stage->screen))
            box = layout_column(layout_row(area, 1, 2, GAP), table - 1, SCORE_TABLES - 1, GAP);
        draw_table(canvas, stage, game, table, box, seconds);
    }
}
