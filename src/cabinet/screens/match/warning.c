#include "cabinet/screens/match/warning.h"

#include "cabinet/look/look.h"
#include "cabinet/screens/match/ends.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define HEADING_SIZE 28.0f
#define WORDS_SIZE 19.0f

static const Vec2 WARNING_SIZE = {250, 84};

void warning_draw(Canvas *canvas, const Stage *stage)
{
    const MatchScene *match = match_of(stage);
    TextStyle heading = look_gold(HEADING_SIZE), words = look_cream(WORDS_SIZE, ALIGN_CENTRE);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        int seconds = visit_seconds_to_forfeit(stage->visit, seat);
        if (seconds == 0)
            continue;
        Rect box = layout_centred(match->sides[seat].rect, WARNING_SIZE.x, WARNING_SIZE.y);
        side_push(match, seat, canvas);
        look_draw_plate(canvas, box);
        box = rect_inset(box, LOOK_MARGIN, LOOK_MARGIN);
        draw_text(canvas, &heading, layout_row(box, 0, 2, 0), tr("Still there?"));
        draw_text(canvas, &words, layout_row(box, 1, 2, 0),
                  label_format(tr("Player %d forfeits in %d s"), seat + 1, seconds).text);
        canvas_pop(canvas);
    }
}
