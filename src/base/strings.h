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
bool string_starts_with(const char *text, const char *start);

/* What follows `start` in `text`, or NULL if it begins otherwise. */
const char *string_after(const char *text, const char *start);

/* Reads the whole of `text` as a decimal integer in low..high. */
bool string_to_int(const char *text, int64_t low, int64_t high, int64_t *value);

/* A short string by value, for labels: `draw_text(..., label_format("%d", score).text)`. */
typedef struct {
    char text[256];
} Label;

Label label_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* With English separators, for commands: "12,480". */
Label label_number(int64_t value);

/* `scaled` counts in the last of the decimals. It has no needless zeros: 1500 with three is "1.5".
 */
Label label_decimal(int64_t scaled, int decimals);
