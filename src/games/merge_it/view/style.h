/* Merge It's lettering, panels and buttons. */
#pragma once

#include "base/strings.h"
#include "game/theme.h"

#define MERGE_PLUM RGB(0x5A2470)
#define MERGE_GRAPE RGB(0x4A148C)
#define MERGE_WINE RGB(0x8A1256)
#define MERGE_BERRY RGB(0xE0307F)

extern const Theme MERGE_THEME;

/* Dark, for the cream of a panel. */
TextStyle merge_ink(float size, Color color);

/* Light and outlined, for lying over pictures. */
TextStyle merge_icing(float size);

void merge_draw_panel(Canvas *canvas, Rect area);

/* A hollow in a panel. */
void merge_draw_well(Canvas *canvas, Rect area);

/* Words on a wrapped sweet. `subline` may be NULL. */
void merge_draw_ribbon(Canvas *canvas, Vec2 centre, const char *headline, const char *subline);

/* "Create a 7", "Create an 8". */
Label merge_ask_for(int target);
