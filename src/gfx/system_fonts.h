/* The fonts that are installed, through fontconfig. Listing them takes seconds where it has no
 * cache, so a thread does that. */
#pragma once

#include "base/common.h"

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path;
    int index; /* of the face in its file */
} SystemFont;

/* Starts the listing, and with `wait` sees it finished. */
SystemFonts *system_fonts_open(bool wait);
void system_fonts_close(SystemFonts *fonts);

bool system_fonts_ready(const SystemFonts *fonts);

/* Once it is ready: of the fonts that have all these characters, the nearest to a bold Noto Sans.
 * NULL if there is none. */
const SystemFont *system_fonts_find(const SystemFonts *fonts, const uint32_t *characters,
                                    int count);
