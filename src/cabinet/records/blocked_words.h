/* Names that are not put on a public screen. */
#pragma once

#include <stdbool.h>

/* Whether `name` spells a built-in word or one of the operator's list, in any letter case, with
 * look-alike digits or with gaps. */
bool blocked_word(const char *name, const char *operator_words);
