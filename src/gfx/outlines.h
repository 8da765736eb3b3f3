/* The curves of the letters that were loaded last. Loading one costs twice what filling it does,
 * and most are filled again at once: with a border, or at another shift. */
#pragma once

#include <stdint.h>

typedef struct Outlines Outlines;
struct FT_Outline_;

Outlines *outlines_create(void);
void outlines_destroy(Outlines *outlines);

/* NULL if it is not kept. The result lasts until the next outlines_keep(). */
struct FT_Outline_ *outlines_find(Outlines *outlines, uint64_t key);

/* Copies it, unless it is too intricate. Any of the others may be forgotten. */
void outlines_keep(Outlines *outlines, uint64_t key, const struct FT_Outline_ *outline);
