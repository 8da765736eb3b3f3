/* The glass panels around the board, and the messages. */
#pragma once

#include "base/strings.h"
#include "game/view.h"
#include "games/mermaid_match/view/layout.h"
#include "ui/tween.h"

enum { MERMAID_FEW_MOVES = 3 };

typedef struct {
    Counter moves, coins, score, collected;
    Label message;
    int message_ticks; /* left */
} MermaidHud;

MermaidHud mermaid_hud(const MermaidState *game);
void mermaid_hud_tick(MermaidHud *hud, const MermaidState *game);
void mermaid_hud_say(MermaidHud *hud, const char *message);
void mermaid_hud_hush(MermaidHud *hud);
void mermaid_draw_hud(const MermaidHud *hud, const Scene *scene, const MermaidLayout *layout,
                      Canvas *canvas);

/* The picture at the left end of the objective's or the coins' panel. */
Rect mermaid_panel_icon(Rect panel);
