/* Choosing a language. The wizard shows the same buttons. */
#pragma once

#include "cabinet/stage/speech.h"

/* Declares `language.<code>` for each, under its own name, with the one that is spoken marked.
 * Returns the one that was pressed, or NULL. */
const Language *language_buttons(const Stage *stage, const Theme *theme, const LanguageOffer *offer,
                                 Rect area);
