/* Reads gettext's PO files, as people's tools and editors save them. */
#pragma once

#include "base/error.h"

enum { PO_MOST_BYTES = 2 << 20, PO_TEXT_SIZE = 2001, PO_MOST_FORMS = 6 };

/* Its texts are UTF-8, and last until the handler returns. */
typedef struct {
    int line; /* of its first msgstr */
    bool fuzzy;
    char context[PO_TEXT_SIZE], english[PO_TEXT_SIZE];
    char plural[PO_TEXT_SIZE]; /* "" if it has none */
    char forms[PO_MOST_FORMS][PO_TEXT_SIZE];
    int form_count;
} PoEntry;

/* Hears what is wrong with a file. Line 0 is the whole of it. `say` may be NULL. */
typedef struct {
    void (*say)(void *user, const char *path, int line, const char *cause);
    void *user;
} PoListener;

void po_complain(PoListener listener, const char *path, int line, const char *cause);

typedef void PoHandler(void *user, const PoEntry *entry);

/* Hands on each entry that is not obsolete. One with a mistake is reported and passed over.
 * Returns false, having said why, if the file cannot be read at all. */
bool po_read(const char *path, PoHandler *handler, void *user, PoListener listener);
