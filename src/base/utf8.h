/* The characters of UTF-8 text. A byte that is not valid counts as one character, a `?`. */
#pragma once

#include <stdint.h>

/* Returns the character at `*text`, and moves past it. */
uint32_t utf8_next(const char **text);

int utf8_count(const char *text);

/* How wide it would be on a terminal: an accent takes no column, and a kanji two. */
int utf8_columns(const char *text);

/* Removes the last letter as a reader sees it, with all of its marks. */
void utf8_erase_last(char *text);
