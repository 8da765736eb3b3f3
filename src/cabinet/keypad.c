#include "cabinet/keypad.h"

#include <string.h>

#include "art/cabinet.h"
#include "cabinet/dialog.h"
#include "cabinet/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define KEY_GAP 4.0f
#define MAX_KEY_WIDTH 92.0f
#define MAX_KEY_HEIGHT 66.0f
#define SLOT_GAP 8.0f
#define SLOT_ASPECT 0.9f
#define SLOT_OPACITY 0.16f
#define CARET_SECONDS 1.0f
#define LEAST_WIDTH_FOR_WIDE 520.0f
#define CARET_GLOW 1.5f
#define LETTER_SHARE 0.8f

/* Keys fill the grid by rows; `erase` takes the next cell, and `done` the rest. */
typedef struct {
    const char *keys;
    int columns, rows;
} KeyGrid;

static KeyGrid grid_for(KeypadKind kind, Rect area)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    if (kind == KEYPAD_DIGITS)
        return (KeyGrid){"1234567890", 3, 4};
    return area.w >= LEAST_WIDTH_FOR_WIDE ? (KeyGrid){letters, 10, 4} : (KeyGrid){letters, 8, 5};
}

static Rect key_rect(KeyGrid grid, Rect area, int index)
{
    area = layout_centred(area, MAX_KEY_WIDTH * (float)grid.columns,
                          MAX_KEY_HEIGHT * (float)grid.rows);
    return layout_cell(area, index, grid.columns, grid.rows, KEY_GAP);
}

static void type(Keypad *keypad, Ui *ui, Sound *sound, char character)
{
    int count = (int)strlen(keypad->typed);
    if (count == keypad->length) {
        sound_play(sound, "refuse");
        return;
    }
    keypad->typed[count] = character;
    keypad->typed[count + 1] = '\0';
    sound_play_at(sound, "letter", keypad->secret ? 0 : count, 0);
    if (count + 1 == keypad->length)
        ui_focus(ui, "done");
}

bool keypad_tick(Keypad *keypad, Ui *ui, Sound *sound, const Theme *theme, Rect area)
{
    KeyGrid grid = grid_for(keypad->kind, area);
    int key_count = (int)strlen(grid.keys);
    for (int i = 0; i < key_count; i++) {
        char label[] = {grid.keys[i], '\0'};
        char id[] = {'k', 'e', 'y', '.', grid.keys[i], '\0'};
        if (ui_button(ui,
                      (Widget){id, label, key_rect(grid, area, i), &theme->secondary, .cue = ""}))
            type(keypad, ui, sound, grid.keys[i]);
    }
    int count = (int)strlen(keypad->typed);
    Widget erase = {"erase",           "Erase",          key_rect(grid, area, key_count),
                    &theme->secondary, ART_COMMON_ERASE, .cue = "back"};
    if ((ui_button(ui, erase) || (count > 0 && ui_back(ui))) && count > 0)
        keypad->typed[--count] = '\0';

    Rect done = key_rect(grid, area, key_count + 1);
    Rect last = key_rect(grid, area, grid.columns * grid.rows - 1);
    done.w = last.x + last.w - done.x;
    return ui_button(ui, (Widget){"done", "Done", done, &theme->primary, ART_COMMON_CHECK,
                                  .cue = "confirm", .disabled = count < keypad->least,
                                  .preferred = count == keypad->length});
}

void keypad_draw_slots(const Keypad *keypad, Canvas *canvas, const Theme *theme, Rect area,
                       float seconds)
{
    int count = (int)strlen(keypad->typed);
    area = layout_centred(area, (area.h * SLOT_ASPECT + SLOT_GAP) * (float)keypad->length, area.h);
    for (int i = 0; i < keypad->length; i++) {
        Rect slot = layout_column(area, i, keypad->length, SLOT_GAP);
        float glow = i == count ? SLOT_OPACITY * (CARET_GLOW + wave(seconds, CARET_SECONDS)) : 0;
        TextStyle style = dialog_accent(theme, slot.h * LETTER_SHARE, ALIGN_CENTRE);
        char shown[] = {keypad->typed[i], '\0'};
        look_draw_pill(canvas, slot, color_faded(theme->accent, SLOT_OPACITY + glow));
        if (i < count)
            draw_text(canvas, &style, slot, keypad->secret ? "•" : shown);
    }
}
