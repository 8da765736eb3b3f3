#include "games/mash_match/editor/pages.h"

#include "art/mash-match.h"
#include "games/mash_match/view/backdrop.h"
#include "games/match3/view/grid.h"

bool mash_editor_keep_working(MashLobby *lobby, const LobbyScene *scene)
{
    const MashDraft *draft = &lobby->editor.draft;
    scene->workshop->request = WORKSHOP_WORK;
    if (scene->workshop->allowed &&
        (workshop_has_time(scene->workshop) || (draft->beaten && !draft->saved)))
        return true;
    mash_page_open(lobby, scene, MASH_PAGE_SHELF);
    return false;
}

void mash_editor_changed(MashLobby *lobby)
{
    lobby->editor.rating = (MashRating){0};
    lobby->scenery = mash_backdrop_for(&lobby->editor.draft.level);
}

void mash_editor_draw_plot(Canvas *canvas, MashPlot plot, Rect area, float seconds)
{
    if (plot == MASH_PLOT_POTATO) {
        draw_sprite(canvas, ART_LOBBY_SPROUT, area);
        return;
    }
    MashLevel sample = {.plots = {(uint8_t)plot}};
    Match3Board board;
    mash_level_lay_out(&sample, &board);
    mash_draw_tile(canvas, board.tiles[0], area, (MashLook){.seconds = seconds});
}

void mash_editor_draw_plots(Canvas *canvas, const MashLevel *level, Rect grid, float seconds)
{
    for (int cell = 0; cell < MATCH3_CELLS; cell++)
        mash_editor_draw_plot(canvas, level->plots[cell], match3_cell_rect(grid, cell), seconds);
}
