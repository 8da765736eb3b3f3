#include "cabinet/look/keypad.h"

#include <string.h>

#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define KEY_GAP 4.0f
#define MAX_KEY_WIDTH 92.0f
#define MAX_KEY_HEIGHT 66.0f
#define LEAST_WIDTH_FOR_WIDE 520.0f
#define SLOT_GAP 6.0f
#define SLOT_ASPECT 0.89f
#define CARET_SECONDS 1.0f
#define CARET_OPACITY 0.45f
#define CARET_SWING 0.25f
#define TILE_FIRST_SCALE 1.45f
/* As shares of a slot's height. */
#define LETTER_SHARE 0.7f
#define TILE_LIP 0.12f

enum { TILE_LAND_TICKS = 14 };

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
    keypad->landing_ticks = TILE_LAND_TICKS;
    sound_play_at(sound, "letter", keypad->secret ? 0 : count, 0);
    if (count + 1 == keypad->length)
        ui_focus(ui, "done");
}

bool keypad_tick(Keypad *keypad, Ui *ui, Sound *sound, const Theme *theme, Rect area)
{
    KeyGrid grid = grid_for(keypad->kind, area);
    int key_count = (int)strlen(grid.keys);
    keypad->landing_ticks = int_max(keypad->landing_ticks - 1, 0);
    for (int i = 0; i < key_count; i++) {
        char label[] = {grid.keys[i], '\0'};
        char id[] = {'k', 'e', 'y', '.', grid.keys[i], '\0'};
        if (ui_button(ui,
                      (Widget){id, label, key_rect(grid, area, i), &theme->secondary, .cue = ""}))
            type(keypad, ui, sound, grid.keys[i]);
    }
    int count = (int)strlen(keypad->typed);
    Widget erase = {"erase",           tr("Erase"),      key_rect(grid, area, key_count),
                    &theme->secondary, ART_COMMON_ERASE, .cue = "back"};
    if ((ui_button(ui, erase) || (count > 0 && ui_back(ui))) && count > 0)
        keypad->typed[--count] = '\0';

    Rect done = key_rect(grid, area, key_count + 1);
    Rect last = key_rect(grid, area, grid.columns * grid.rows - 1);
    done.w = last.x + last.w - done.x;
    return ui_button(ui, (Widget){"done", tr("Done"), done, &theme->primary, ART_COMMON_CHECK,
                                  .cue = "confirm", .disabled = count < keypad->least,
                                  .preferred = count == keypad->length,
                                  .beckons = count == keypad->length});
}

static void draw_tile(Canvas *canvas, Rect slot, const char *letter, bool is_code,
                      int landing_ticks)
{
    TextStyle style = {.size = roundf(slot.h * LETTER_SHARE), .color = LOOK_INK, .secret = is_code};
    float landed = ease_out_back(1 - (float)landing_ticks / TILE_LAND_TICKS);
    look_push_scale(canvas, rect_centre(slot), float_mix(TILE_FIRST_SCALE, 1, landed));
    draw_sprite(canvas, ART_DIALOG_TILE, slot);
    layout_cut_bottom(&slot, slot.h * TILE_LIP);
    draw_text(canvas, &style, slot, letter);
    canvas_pop(canvas);
}

void keypad_draw_slots(const Keypad *keypad, Canvas *canvas, Rect area, float seconds)
{
    int count = (int)strlen(keypad->typed);
    Color caret =
        color_faded(LOOK_GOLD, CARET_OPACITY + CARET_SWING * wave(seconds, CARET_SECONDS));
    area = layout_centred(area, (area.h * SLOT_ASPECT + SLOT_GAP) * (float)keypad->length, area.h);
    for (int i = 0; i < keypad->length; i++) {
        Rect slot = layout_fit(layout_column(area, i, keypad->length, SLOT_GAP), SLOT_ASPECT);
        char letter[] = {keypad->typed[i], '\0'};
        draw_sprite(canvas, ART_DIALOG_SOCKET, slot);
        if (i == count)
            hud_draw_tinted(canvas, ART_COMMON_GLOW, slot, caret);
        else if (i < count)
            draw_tile(canvas, slot, keypad->secret ? "•" : letter, keypad->kind == KEYPAD_DIGITS,
                      i == count - 1 ? keypad->landing_ticks : 0);
    }
}
