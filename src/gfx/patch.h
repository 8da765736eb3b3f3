#pragma once

#include "gfx/draw_list.h"

/* The pixels that a draw item shows. */
typedef struct {
    const Page *page;
    Box source;
    Box opaque; /* on the page; may be empty */
    uint16_t content;
} Patch;
