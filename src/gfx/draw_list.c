#include "gfx/draw_list.h"

#include <stdlib.h>

#include "gfx/digest.h"

_Static_assert(sizeof(DrawItem) == offsetof(DrawItem, additive) + sizeof(bool), "no padding");

uint64_t draw_item_digest(const DrawItem *item)
{
    /* A new page may take an old one's address, so its id stands for it. */
    uint64_t digest = digest_add(DIGEST_START, item->page ? item->page->id : 0);
    return digest_bytes(digest, item->corners, sizeof *item - offsetof(DrawItem, corners));
}

uint64_t draw_list_digest(const DrawList *list)
{
    uint64_t digest = digest_add(digest_add(DIGEST_START, list->width), list->height);
    for (int i = 0; i < list->count; i += draw_item_span(&list->items[i]))
        digest = digest_add(digest, draw_item_digest(&list->items[i]));
    return digest;
}

void draw_list_release_art(const DrawList *list)
{
    for (int i = 0; i < list->page_count; i++) {
        Page *page = list->pages[i];
        if (page->sheet)
            continue;
        free(page->image.pixels);
        page->image.pixels = NULL;
    }
}

bool draw_list_recall_art(const DrawList *list)
{
    bool whole = true;
    for (int i = 0; i < list->page_count; i++) {
        Page *page = list->pages[i];
        page->recalled = page->image.pixels == NULL && !page->loose;
        whole &= !page->recalled;
    }
    return whole;
}

bool draw_list_recall_loose_art(const DrawList *list)
{
    bool paged = true;
    for (int i = 0; i < list->page_count; i++) {
        Page *page = list->pages[i];
        page->recalled |= page->loose;
        paged &= !page->loose;
    }
    return paged;
}
