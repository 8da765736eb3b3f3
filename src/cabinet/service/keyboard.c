#include "cabinet/service/keyboard.h"

#include <string.h>

#include "art/cabinet.h"
#include "base/utf8.h"
#include "cabinet/look/look.h"
#include "cabinet/service/theme.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define GAP 4.0f
#define WIDE_FIELD_HEIGHT 76.0f
#define TALL_FIELD_HEIGHT 150.0f
#define MAX_KEY_HEIGHT 64.0f
#define TEXT_SIZE 24.0f
#define CARET_SECONDS 1.0f

#define DIGITS_AND_STOPS "1234567890.,:-!?'&@/%+"
#define RARE_SYMBOLS "#$*=_;\"()[]{}<>\\|^~`€£¥°§×"
#define FOREIGN_STOPS "¿¡«»„“”’ºª·"

static const struct {
    const char *capitals, *small;
} KEYS[] = {
    [KEYS_LETTERS] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS_AND_STOPS,
                      "abcdefghijklmnopqrstuvwxyz" DIGITS_AND_STOPS},
    [KEYS_SYMBOLS] = {RARE_SYMBOLS DIGITS_AND_STOPS, RARE_SYMBOLS DIGITS_AND_STOPS},
    [KEYS_ACCENTS] = {"ÁÀÂÄÃÅÆÇÉÈÊËÍÌÎÏÑÓÒÔÖÕØŒẞÚÙÛÜÝŸ" FOREIGN_STOPS,
                      "áàâäãåæçéèêëíìîïñóòôöõøœßúùûüýÿ" FOREIGN_STOPS},
};

enum { KEY_COUNT = 48, WIDE_COLUMNS = 12, TALL_COLUMNS = 8 };
enum {
    SLOT_SHIFT,
    SLOT_SYMBOLS,
    SLOT_ACCENTS,
    SLOT_ERASE,
    SLOT_SPACE,
    SLOT_CLEAR,
    SLOT_DONE,
    SLOT_COUNT
};

Keyboard keyboard_with(const char *text)
{
    Keyboard keyboard = {.capitals = text[0] == '\0'};
    string_copy(keyboard.text, sizeof keyboard.text, text);
    return keyboard;
}

static Rect cut_field(Rect *area)
{
    Rect field = layout_cut_top(area, rect_is_tall(*area) ? TALL_FIELD_HEIGHT : WIDE_FIELD_HEIGHT);
    layout_cut_top(area, 2 * GAP);
    return field;
}

static void type(Keyboard *keyboard, const char *letter)
{
    size_t length = strlen(keyboard->text);
    string_copy(keyboard->text + length, sizeof keyboard->text - length, letter);
}

/* A tall keyboard has two rows of them, so that those with words are wide enough. */
static Rect slot_area(Rect area, int slot, bool tall)
{
    if (!tall)
        return layout_column(area, slot, SLOT_COUNT, GAP);
    return slot < SLOT_SPACE ? layout_cell(area, slot, SLOT_SPACE, 2, GAP)
                             : layout_column(layout_row(area, 1, 2, GAP), slot - SLOT_SPACE,
                                             SLOT_COUNT - SLOT_SPACE, GAP);
}

static void tick_key_set(Keyboard *keyboard, Ui *ui, KeySet set, Widget key)
{
    if (keyboard->keys == set)
        key.label = "A-Z";
    if (ui_button(ui, key))
        keyboard->keys = keyboard->keys == set ? KEYS_LETTERS : set;
}

static bool tick_slots(Keyboard *keyboard, Ui *ui, Rect area, bool tall)
{
    const ButtonSkin *plain = &SERVICE_THEME.secondary;
    Rect slots[SLOT_COUNT];
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        slots[slot] = slot_area(area, slot, tall);
    if (ui_button(ui, (Widget){"shift", keyboard->capitals ? "abc" : "ABC", slots[SLOT_SHIFT],
                               .skin = plain}))
        keyboard->capitals = !keyboard->capitals;
    tick_key_set(keyboard, ui, KEYS_SYMBOLS,
                 (Widget){"symbols", "#$=", slots[SLOT_SYMBOLS], .skin = plain});
    tick_key_set(keyboard, ui, KEYS_ACCENTS,
                 (Widget){"accents", "ÁÜÑ", slots[SLOT_ACCENTS], .skin = plain});
    if (ui_button(ui, (Widget){"erase", tr_in("a key", "Erase"), slots[SLOT_ERASE], plain,
                               ART_COMMON_ERASE, .repeats = true}))
        utf8_erase_last(keyboard->text);
    if (ui_button(ui, (Widget){"space", tr_in("a key", "Space"), slots[SLOT_SPACE], .skin = plain}))
        type(keyboard, " ");
    /* Translators: it empties the field. About 10 letters, as on all keys. */
    if (ui_button(ui, (Widget){"clear", tr_in("a key", "Clear"), slots[SLOT_CLEAR], .skin = plain}))
        keyboard->text[0] = '\0';
    return ui_button(ui, (Widget){"done", tr_in("a key", "Done"), slots[SLOT_DONE],
                                  &SERVICE_THEME.primary, ART_COMMON_CHECK, .cue = "confirm"});
}

static Label take_letter(const char **letters)
{
    const char *start = *letters;
    utf8_next(letters);
    return label_format("%.*s", (int)(*letters - start), start);
}

bool keyboard_tick(Keyboard *keyboard, Ui *ui, Rect area)
{
    bool tall = rect_is_tall(area);
    int columns = tall ? TALL_COLUMNS : WIDE_COLUMNS;
    int key_rows = KEY_COUNT / columns, rows = key_rows + (tall ? 2 : 1);
    cut_field(&area);
    area.h = fminf(area.h, MAX_KEY_HEIGHT * (float)rows);
    const char *capitals = KEYS[keyboard->keys].capitals, *small = KEYS[keyboard->keys].small;
    for (int i = 0; *capitals; i++) {
        Label capital = take_letter(&capitals), shown = take_letter(&small);
        if (keyboard->capitals)
            shown = capital;
        if (ui_button(ui, (Widget){label_format("key.%s", capital.text).text, shown.text,
                                   layout_cell(area, i, columns, rows, GAP),
                                   .skin = &SERVICE_THEME.secondary}))
            type(keyboard, shown.text);
    }
    layout_cut_top(&area, layout_row(area, key_rows, rows, GAP).y - area.y);
    return tick_slots(keyboard, ui, area, tall);
}

void keyboard_draw(const Keyboard *keyboard, Canvas *canvas, Rect area, float seconds)
{
    Rect field = cut_field(&area);
    TextStyle style = {
        .size = TEXT_SIZE, .color = SERVICE_AMBER, .align = ALIGN_LEFT, .wrap = true};
    char shown[sizeof keyboard->text + 1];
    style.secret = keyboard->secret && keyboard->text[0] != '\0';
    string_format(shown, sizeof shown, "%s%s", keyboard->text,
                  wave(seconds, CARET_SECONDS) > 0 ? "_" : "");
    draw_panel(canvas, SERVICE_FIELD.face, field, SERVICE_FIELD.corner);
    draw_text(canvas, &style, rect_inset(field, 2 * LOOK_MARGIN, LOOK_MARGIN), shown);
}
