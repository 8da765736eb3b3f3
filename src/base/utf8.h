/* The characters of UTF-8 text. A byte that is not valid counts as one character, a `?`. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define ELLIPSIS "…"

/* Returns the character at `*text`, and moves past it. */
uint32_t utf8_next(const char **text);

/* The length of the byte-order mark with which it begins, or 0. */
size_t utf8_mark_length(const char *text);

/* How wide it would be on a terminal: an accent takes no column, and a kanji two. */
int utf8_columns(const char *text);

/* Removes the last letter as a reader sees it, with all of its marks. */
void utf8_erase_last(char *text);

/* Copies a text that people will read. If it is too long, it ends in whole letters and ELLIPSIS. */
void utf8_abridge(char *out, size_t size, const char *text);

/* Puts plain spaces in place of the no-break ones that text pasted from a web page has. */
void utf8_make_spaces_plain(char *text);
