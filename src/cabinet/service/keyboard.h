/* An on-screen keyboard that has all of ASCII and Western Europe's accented letters. Its widgets
 * are `key.<character>` (letters in capitals), `shift`, `symbols`, `accents`, `space`, `erase`,
 * `clear` and `done`. Its text is exactly what was typed. */
#pragma once

#include "config/settings.h"
#include "ui/widgets.h"

typedef enum { KEYS_LETTERS, KEYS_SYMBOLS, KEYS_ACCENTS } KeySet;

typedef struct {
    char text[SETTINGS_TEXT_SIZE];
    bool capitals;
    KeySet keys;
    bool secret; /* Its text stays out of the state line. */
} Keyboard;

Keyboard keyboard_with(const char *text);

/* Returns true when `done` is pressed. */
bool keyboard_tick(Keyboard *keyboard, Ui *ui, Rect area);
void keyboard_draw(const Keyboard *keyboard, Canvas *canvas, Rect area, float seconds);
