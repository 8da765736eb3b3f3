/* The level editor's pages in the lobby: `shelf`, `editor`, `editor.rules` and `editor.trial`. */
#pragma once

#include "games/mash_match/lobby/page.h"

extern const MashPage MASH_SHELF_PAGE, MASH_EDITOR_PAGE, MASH_RULES_PAGE, MASH_TRIAL_PAGE;

/* Lets the paid time run. Leaves for the shelf and returns false if the editor is switched off, or
 * if the time is used up and no beaten level is waiting to be saved. */
bool mash_editor_keep_working(MashLobby *lobby, const LobbyScene *scene);

/* Follows a change to the draft. */
void mash_editor_changed(MashLobby *lobby);

/* Opens `editor.trial`, on a draft that must be sound. */
void mash_editor_try(MashLobby *lobby, const LobbyScene *scene);

/* A layout as small as it may be, with bare soil for potatoes that are still to be dealt. */
void mash_editor_draw_plots(Canvas *canvas, const MashLevel *level, Rect grid, float seconds);
