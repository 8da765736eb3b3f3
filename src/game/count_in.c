#include "game/count_in.h"

#include "lang/tr.h"
#include "ui/tween.h"

#define COUNT_SWELL 0.5f
#define COUNT_DEPTH 0.4f

static const TextStyle COUNT_STYLE = {.size = 110, .color = COLOR_WHITE, .outline = RGB(0x24102E)};

static void draw_count(Canvas *canvas, int left, Rect area)
{
    float scale = 1 + COUNT_SWELL * ease_in(cycle((float)left, TICKS_PER_COUNT));
    Rect box =
        rect_around(rect_point(area, 0.5f, COUNT_DEPTH), COUNT_STYLE.size, 2 * COUNT_STYLE.size);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(box), scale, scale);
    canvas_cover(canvas, box);
    draw_text(canvas, &COUNT_STYLE, box, tr_number(left / TICKS_PER_COUNT + 1).text);
    canvas_pop(canvas);
}

void count_in_draw(Canvas *canvas, int ticks_left, Rect screen, const MatchScene *match)
{
    if (!match)
        draw_count(canvas, ticks_left - 1, screen);
    for (int seat = 0; match && seat < MATCH_SEATS; seat++) {
        side_push(match, seat, canvas);
        draw_count(canvas, ticks_left - 1, match->sides[seat].rect);
        canvas_pop(canvas);
    }
}
