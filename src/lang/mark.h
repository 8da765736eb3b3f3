/* Marks English text for translators where it cannot be translated yet, as in a table. Whatever
 * shows it calls tr(). These are macros only, so rules may use them too. */
#pragma once

#define TR(english) english

/* With a context, which parts the senses of a word: TR_IN("a playing card", "Card"). The result is
 * a key: only tr() and tr_english() make text of it. */
#define TR_IN(context, english) context "\004" english
