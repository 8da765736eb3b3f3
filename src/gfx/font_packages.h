/* Letters that no font has, and the Debian packages that would have them. */
#pragma once

#include <stdint.h>

enum { FONT_PACKAGES = 4 };

typedef struct {
    uint32_t character;  /* the first that was wanted */
    const char *package; /* NULL for private and unassigned characters, which none has */
} MissingLetter;

/* One for each package. */
typedef struct {
    int count;
    MissingLetter letters[FONT_PACKAGES];
} MissingLetters;

void missing_letters_note(MissingLetters *missing, uint32_t character);
