#include "cabinet/screens/play/share.h"

#include "base/utf8.h"
#include "cabinet/look/dialog.h"
#include "cabinet/time/dates.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define CAPTION_SIZE 17.0f

enum { SHARE_TEXT_SIZE = 200, VENUE_LENGTH = 48 };

void share_encode(QrCode *code, const Stage *stage)
{
    const Visit *visit = stage->visit;
    const ScoreRow *row = scores_find(stage->scores, visit_play(visit)->score);
    bool named = row && row->initials[0] != '\0' && !string_equal(row->initials, SCORE_NO_NAME);
    const char *game = visit_game(visit)->core->name;
    char venue[VENUE_LENGTH + 1], text[SHARE_TEXT_SIZE];
    Label score = tr_number(visit_play(visit)->best.score), date = {""};
    /* Translators: what a phone reads from a code. Initials, points and a game's name. */
    Label boast = named ? label_format(tr("%s scored %s in %s"), row->initials, score.text, game)
                        : label_format(tr("I scored %s in %s"), score.text, game);
    utf8_abridge(venue, sizeof venue, stage->settings->cabinet.name);
    if (stage->machine->clock.trusted)
        date = tr_date(calendar_local(stage->machine->clock));
    string_format(text, sizeof text, "%s%s%s%s%s", boast.text, venue[0] ? "\n" : "", venue,
                  date.text[0] ? "\n" : "", date.text);
    qr_encode(code, text);
}

void share_draw(const QrCode *code, Canvas *canvas, const Theme *theme, Rect area)
{
    TextStyle caption = dialog_text(theme, CAPTION_SIZE, ALIGN_CENTRE);
    Rect line = rect_inset(layout_cut_bottom(&area, SHARE_CAPTION_HEIGHT), -DIALOG_GAP, 0);
    draw_text(canvas, &caption, line, tr("Scan to share"));
    draw_qr(canvas, code, area);
}
