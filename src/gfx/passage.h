/* Text made ready for shaping: its characters, and the script, direction, face and line breaks
 * that Unicode's rules and the fonts give each. */
#pragma once

#include "gfx/fonts.h"

enum { PASSAGE_MAX = 1024, SOFT_HYPHEN = 0xAD };

typedef struct {
    int count;
    bool was_cut;
    bool right_to_left;
    uint32_t characters[PASSAGE_MAX];
    uint32_t scripts[PASSAGE_MAX]; /* HarfBuzz's */
    int8_t levels[PASSAGE_MAX];    /* odd ones run from right to left */
    int8_t faces[PASSAGE_MAX];     /* may be FACE_NONE or FACE_AWAITED */
    bool may_break[PASSAGE_MAX];   /* before it */
} Passage;

/* Accents are composed with their letters, and piles of them cut short. Bytes that are not UTF-8
 * become question marks, ends of lines '\n', and other control characters spaces. */
void passage_read(Passage *passage, Fonts *fonts, Font font, const char *text);

/* Whether it belongs to the character before it, as an accent or a joiner does. */
bool character_clings(uint32_t character);
