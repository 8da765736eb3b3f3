/* Every bank under a data folder. A bank is a folder <name>/sound/ that may hold instruments.txt,
 * cues.txt and any number of <tune>.tune. */
#pragma once

#include "audio/bank.h"

typedef struct {
    Bank *banks; /* the first is the cabinet's, which the others fall back on */
    int count;
    Error problem; /* the first; empty if there was none */
} Library;

/* Logs each bad file and carries on. There is always a cabinet bank, if only an empty one. */
void library_load(Library *library, const char *data_dir);

/* The bank of that name, else the cabinet's. */
const Bank *library_bank(const Library *library, const char *name);

void library_free(Library *library);
