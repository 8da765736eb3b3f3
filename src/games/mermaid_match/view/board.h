/* The board, its tiles, and what the boosters and pearls do to it. */
#pragma once

#include "games/match3/view/guide.h"
#include "games/match3/view/motion.h"
#include "games/match3/view/picker.h"
#include "games/match3/view/shock.h"
#include "games/mermaid_match/view/layout.h"

typedef struct {
    Match3Picker picker;
    Match3Guide guide;
    Match3Landings landings;
    Match3Set hinted;
    int hint_ticks; /* for which it has been shown */
} MermaidBoard;

void mermaid_draw_backing(Canvas *canvas, const MermaidLayout *layout);
void mermaid_draw_board(const MermaidBoard *board, const Match3Shocks *shocks, const Scene *scene,
                        const MermaidLayout *layout, Canvas *canvas);
