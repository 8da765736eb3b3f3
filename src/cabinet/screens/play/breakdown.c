#include "cabinet/screens/play/breakdown.h"

#include "cabinet/look/award.h"
#include "cabinet/look/dialog.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/score_board.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define LINE_SIZE 20.0f
#define LINE_HEIGHT 40.0f
#define LINE_GAP 4.0f
#define LINE_DELAY_SECONDS 0.12f
#define LINE_SLIDE_SECONDS 0.3f
#define LINE_SLIDE 18.0f
#define VALUE_SHARE 0.38f
#define BREAKDOWN_SECONDS 4.0f
#define WORLD_SECONDS 6.0f
#define TURN_SECONDS 0.25f

static const Vec2 LOGO_SIZE = {280, 170}; /* It stands in for a breakdown that has no lines. */

static void draw_line(Canvas *canvas, const Theme *theme, Rect box, const char *name, int32_t value,
                      float seconds)
{
    TextStyle label = dialog_text(theme, LINE_SIZE, ALIGN_LEFT);
    TextStyle figure = dialog_accent(theme, LINE_SIZE, ALIGN_RIGHT);
    float shown = ease_out(tween_progress(seconds, 0, LINE_SLIDE_SECONDS));
    canvas_push(canvas);
    canvas_fade(canvas, shown);
    canvas_translate(canvas, vec2(0, LINE_SLIDE * (1 - shown)));
    dialog_draw_well(canvas, theme, box);
    box = rect_inset(box, DIALOG_GAP, -LINE_GAP / 2);
    draw_text(canvas, &figure, layout_cut_right(&box, box.w * VALUE_SHARE),
              tr_number(award_counted(value, seconds)).text);
    draw_text(canvas, &label, box, name);
    canvas_pop(canvas);
}

static void draw_lines(Canvas *canvas, const Stage *stage, Rect area, float seconds)
{
    const GameOutcome *outcome = &visit_play(stage->visit)->best;
    int count = 0;
    while (count < OUTCOME_LINES && outcome->lines[count].label)
        count++;
    if (count == 0)
        draw_sprite_fit(canvas, visit_game(stage->visit)->definition->card->logo,
                        layout_centred(area, LOGO_SIZE.x, LOGO_SIZE.y));
    area = layout_centred(area, area.w, LINE_HEIGHT * (float)count);
    for (int i = 0; i < count; i++)
        draw_line(canvas, game_theme(stage), layout_row(area, i, count, LINE_GAP),
                  tr(outcome->lines[i].label), outcome->lines[i].value,
                  seconds - LINE_DELAY_SECONDS * (float)i);
}

/* How long the World table has had its turn; negative while the breakdown has. */
static float world_seconds(const Stage *stage)
{
    const Visit *visit = stage->visit;
    if (visit_is_practice(visit) || stage->world->tables[visit_game_index(visit)].count == 0)
        return -BREAKDOWN_SECONDS;
    return fmodf(stage->seconds, BREAKDOWN_SECONDS + WORLD_SECONDS) - BREAKDOWN_SECONDS;
}

float breakdown_world_presence(const Stage *stage)
{
    float seconds = world_seconds(stage);
    return ease_in_out(tween_progress(fminf(seconds, WORLD_SECONDS - seconds), 0, TURN_SECONDS));
}

void breakdown_draw(Canvas *canvas, const Stage *stage, Rect lines, Rect world)
{
    const Visit *visit = stage->visit;
    float presence = breakdown_world_presence(stage);
    canvas_push(canvas);
    canvas_fade(canvas, presence > 0 ? presence : 1);
    if (presence > 0)
        score_board_draw_world_excerpt(canvas, stage, visit_game_index(visit),
                                       visit_play(visit)->score, world, world_seconds(stage));
    else
        draw_lines(canvas, stage, lines, stage->seconds);
    canvas_pop(canvas);
}
