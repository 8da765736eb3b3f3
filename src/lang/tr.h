/* The screen's words, in the language that is spoken now.
 *
 * Give each a whole sentence or a whole format. A result lasts as long as the program, and takes
 * the same arguments as the English, which stands in for a missing or unsound translation.
 * A comment that begins "Translators:" on the line above goes to them with the text.
 *
 * For the frame loop's thread alone. Logs, commands and files stay English. */
#pragma once

#include "base/strings.h"
#include "lang/mark.h"

#define KEEPS_FORMAT(at) __attribute__((format_arg(at)))

/* `key` is English text, or what TR() or TR_IN() marked. */
const char *tr(const char *key) KEEPS_FORMAT(1);

const char *tr_in(const char *context, const char *english) KEEPS_FORMAT(2);

/* The form that suits `count`: `label_format(tr_n("%d coin", "%d coins", n), n)`. */
const char *tr_n(const char *one, const char *many, int64_t count) KEEPS_FORMAT(1) KEEPS_FORMAT(2);

/* The English of each text that the spoken language has in `context`; NULL past the last. */
const char *tr_source(const char *context, int index);

/* A key's English, for a log. */
const char *tr_english(const char *key);

/* With the language's separators: "12,480" or "12.480". */
Label tr_number(int64_t value);
