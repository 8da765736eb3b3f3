#include "cabinet/screens/hall/language.h"

#include "art/cabinet.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "lang/speak.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define ROW_HEIGHT 70.0f
#define COLUMN_WIDTH 330.0f
#define CHROME 110.0f /* A dialog's heading and edges. */

static int rows_of(int count, int columns)
{
    return (count + columns - 1) / columns;
}

const Language *language_buttons(const Stage *stage, const Theme *theme, const LanguageOffer *offer,
                                 Rect area)
{
    int most_rows = int_max((int)((area.h + DIALOG_GAP) / (MIN_TARGET + DIALOG_GAP)), 1);
    int columns = rows_of(offer->count, most_rows);
    int rows = rows_of(offer->count, columns);
    area = layout_centred(area, area.w, ROW_HEIGHT * (float)rows);
    const Language *pressed = NULL;
    for (int i = 0; i < offer->count; i++) {
        const Language *language = offer->list[i];
        bool spoken = string_equal(language->code, tr_code());
        if (ui_button(stage->ui,
                      (Widget){label_format("language.%s", language->code).text, language->name,
                               layout_cell(area, i, columns, rows, DIALOG_GAP),
                               spoken ? &theme->primary : &theme->secondary, .cue = "confirm",
                               .preferred = spoken}))
            pressed = language;
    }
    return pressed;
}

static Dialog lay_out(const Stage *stage)
{
    enum { MOST_IN_A_COLUMN = 4 };
    int count = speech_on_offer(stage)->count;
    bool split = !rect_is_tall(stage->screen) && count > MOST_IN_A_COLUMN;
    Vec2 size = {CHROME + COLUMN_WIDTH * (split ? 2 : 1),
                 CHROME + ROW_HEIGHT * (float)rows_of(count, split ? 2 : 1)};
    return dialog_lay_out(&CABINET_THEME, stage->screen, size);
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    Dialog dialog = lay_out(stage);
    const Language *chosen =
        language_buttons(stage, &CABINET_THEME, speech_on_offer(stage), dialog.body);
    bool back = dialog_back_button(stage->ui, &CABINET_THEME, dialog.left_corner);
    sound_music(stage->sound, "menu");
    if (!chosen)
        return back ? screen_after_game(stage) : SCREEN_STAY;
    visit_choose_language(stage->visit, chosen->code);
    return screen_on_arrival(stage);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    Dialog dialog = lay_out(stage);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    dialog_draw(canvas, &dialog, tr("Language"));
    draw_sprite_fit(canvas, ART_COMMON_GLOBE, dialog.right_corner);
}

const Screen language_screen = {.id = SCREEN_LANGUAGE,
                                .name = "language",
                                .place = PLACE_HALL,
                                .patience = PATIENCE_USUAL,
                                .tick = tick,
                                .draw = draw,
                                .art = list_hall_art};
