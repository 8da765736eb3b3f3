/* UTF-8 strings in fixed buffers. Results are always terminated, and cut between characters. */
#pragma once

#include <stdarg.h>

#include "base/common.h"

/* Each returns false if the result had to be cut. */
bool string_copy(char *out, size_t size, const char *text);
bool string_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool string_vformat(char *out, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

bool string_equal(const char *a, const char *b);

/* Reads the whole of `text` as a decimal integer in low..high. */
bool string_to_int(const char *text, int64_t low, int64_t high, int64_t *value);

/* A short string by value, for labels: `draw_text(..., label_format("%d", score).text)`. */
typedef struct {
    char text[256];
} Label;

Label label_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* With English separators, for commands: "12,480". */
Label label_number(int64_t value);
