/* A PO file's plural rule: an expression in C about `n`, such as `n != 1`. */
#pragma once

#include "base/common.h"

/* The form for that count. It is -1 if the rule is not sound, divides by zero or is nested more
 * than 32 deep. */
int plural_form(const char *rule, uint64_t n);
