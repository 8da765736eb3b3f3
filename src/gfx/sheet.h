/* A bounded cache of small pictures, on shelves of one image. When it is full, the shelves that
 * have gone unused longest make way, but never one that was used in this frame. */
#pragma once

#include "gfx/image.h"

typedef struct {
    uint64_t key;
    Box box;           /* on the image */
    int16_t left, top; /* free for the caller: where the picture sits from its origin */
    uint16_t shelf;
    uint32_t serial; /* of the shelf; it changes when the shelf is cleared */
} SheetEntry;

typedef struct Sheet Sheet;

/* The image stays the caller's. Its first rows are left alone, for a page's white square. */
Sheet *sheet_create(int width, int height);
void sheet_destroy(Sheet *sheet);

void sheet_next_frame(Sheet *sheet);

/* A number that it has never given before, for a caller to keep its keys apart from others'. */
uint32_t sheet_new_serial(Sheet *sheet);

/* For whoever keeps a copy of the image: gives a box of entries that it has not given before, and
 * holds no older one. False once there are no more. */
bool sheet_take_fresh(Sheet *sheet, Box *box);
void sheet_make_all_fresh(Sheet *sheet);

/* Entries last until the next sheet_add(), and their pixels at least to the end of the frame. */
const SheetEntry *sheet_find(Sheet *sheet, uint64_t key);

/* Makes room, for the caller to draw in. NULL if there is none. */
SheetEntry *sheet_add(Sheet *sheet, uint64_t key, int width, int height);

/* For a picture that the frame cannot do without. Failing other room, it takes from the last fifth
 * of the image, which is kept for that. One picture in use keeps its whole shelf, so the sheet may
 * be full of what nobody wants: it is then emptied between frames, though not so often that a sheet
 * that is truly too small thrashes. */
SheetEntry *sheet_add_urgently(Sheet *sheet, uint64_t key, int width, int height);
