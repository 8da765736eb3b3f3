/* Whether printf may be given a translation in place of its English. */
#pragma once

#include "base/error.h"

/* Each directive must be spelled as in the English, but for a position such as `2$`, and all must
 * be there. The form of a plural (`counted`) may leave out a last one that is its number.
 *
 * English with a bare percent sign, as in "+20% damage", is never a format, so anything matches. */
bool directives_match(const char *english, const char *translation, bool counted, Error *error);
