/* The three booster buttons. */
#pragma once

#include "game/view.h"
#include "games/mermaid_match/view/layout.h"

/* Declares them, and returns the one that was pressed, if any. */
MermaidBooster mermaid_declare_boosters(Ui *ui, const MermaidLayout *layout);

/* `waiting` was pressed while tiles still moved, and is emphasised like the one in hand. */
void mermaid_draw_boosters(const Scene *scene, const MermaidLayout *layout, MermaidBooster waiting,
                           Canvas *canvas);

SpriteId mermaid_booster_sprite(MermaidBooster booster);

/* What to do with an anchor or a bomb in hand. */
const char *mermaid_booster_prompt(const Ui *ui, MermaidBooster booster);
