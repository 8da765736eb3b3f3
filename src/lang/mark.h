/* Marks English text for translators where it cannot be translated yet, as in a table. Whatever
 * shows it calls tr(). These are macros only, so rules may use them too. */
#pragma once

#define TR(english) english

/* With a context, which parts the senses of a word: TR_IN("a playing card", "Card"). The result is
 * a key: only tr() and tr_english() make text of it. */
#define TR_IN(context, english) context "\004" english

/* A text or format that is filled in in English, on any thread, since it may also be logged or
 * stored: a fault, an error or an audit entry. tr_message() translates the result for a screen.
 * It takes strings and whole numbers, and has no plural. A plain %s may be another message; with
 * a precision, as in %.60s, it is a name and is never translated. Give it words enough
 * that no other text will fit it. */
#define TR_MESSAGE(english) english
