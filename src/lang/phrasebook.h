/* One PO file's translations: those that are finished, and safe to use in place of the English. */
#pragma once

#include "lang/po.h"

typedef struct Phrasebook Phrasebook;

/* Reports each entry that it leaves out for a mistake. NULL if the file cannot be read at all. */
Phrasebook *phrasebook_load(const char *path, PoListener listener);
void phrasebook_free(Phrasebook *book);

/* What its header gives as `Language`, or "". */
const char *phrasebook_language(const Phrasebook *book);

/* Each returns NULL if it has no translation. A key is as tr() takes it. */
const char *phrasebook_find(const Phrasebook *book, const char *key);
const char *phrasebook_find_in(const Phrasebook *book, const char *context, const char *english);
const char *phrasebook_find_n(const Phrasebook *book, const char *one, const char *many,
                              uint64_t count);

/* The English of its texts in that context, one by one; NULL past the last. */
const char *phrasebook_source(const Phrasebook *book, const char *context, size_t index);

/* The line of that key's translation, or 0. */
int phrasebook_line(const Phrasebook *book, const char *key);
