#include "games/mash_match/versus/view/places.h"

#include "games/mash_match/view/backdrop.h"
#include "ui/layout.h"

#define LARGEST_BOARD 476.0f
#define ROPE_HEIGHT 84.0f
#define LONGEST_ROPE 800.0f
#define GAP 4.0f
#define BUTTON 50.0f
#define PLATE_HEIGHT 40.0f
#define BUTTER_HEIGHT 50.0f
#define CONSOLATION_FILL 0.75f /* of the width that the verdict is given */
#define CONSOLATION_HEIGHT 62.0f

#define LEAST_COLUMN 162.0f
#define MOST_COLUMN 200.0f
#define COLUMN_TALLY 132.0f

#define LEAST_ROW 116.0f
#define MOST_ROW 128.0f
#define ROW_ROUNDS 56.0f

static bool is_stacked(Rect screen)
{
    return !rect_is_wide(screen);
}

static float board_size(Rect screen)
{
    float room = is_stacked(screen) ? screen.h - ROPE_HEIGHT - 2 * LEAST_ROW
                                    : fminf(screen.h - ROPE_HEIGHT, screen.w - 2 * LEAST_COLUMN);
    return fminf(room, LARGEST_BOARD);
}

float mash_tug_strip(Rect screen)
{
    return board_size(screen) + (is_stacked(screen) ? ROPE_HEIGHT : 0);
}

TugPlaces mash_tug_places(Rect screen)
{
    float size = board_size(screen);
    Rect both = layout_centred(screen, LONGEST_ROPE, size + ROPE_HEIGHT);
    TugPlaces places = {.rope = layout_cut_top(&both, ROPE_HEIGHT)};
    places.board.frame = layout_centred(both, size, size);
    places.board.grid = mash_grid_in(places.board.frame);
    places.board.horizon = mash_backdrop_low_horizon(screen);
    places.pause = layout_place(rect_inset(screen, GAP, GAP), vec2(BUTTON, BUTTON), vec2(1, 1));
    return places;
}

static TugSidePlaces arrange_column(Rect side, Rect frame, bool on_left)
{
    Rect column = layout_place((Rect){side.x, frame.y, side.w, frame.h - BUTTON - GAP},
                               vec2(MOST_COLUMN, frame.h), vec2(on_left, 0));
    column = rect_inset(column, GAP, GAP / 2);
    TugSidePlaces places = {.plate = layout_cut_top(&column, PLATE_HEIGHT)};
    places.tally = layout_cut_top(&column, COLUMN_TALLY);
    places.butter = layout_cut_top(&column, BUTTER_HEIGHT);
    places.consolation = rect_around(rect_point(places.tally, 0.5f, 0.55f),
                                     places.tally.w / CONSOLATION_FILL, CONSOLATION_HEIGHT);
    places.timer = layout_fit(column, 1);
    return places;
}

static TugSidePlaces arrange_row(Rect side, bool below)
{
    Rect row = layout_place(side, vec2(LARGEST_BOARD, MOST_ROW), vec2(0.5f, !below));
    TugSidePlaces places = {.timer = layout_fit(layout_cut_left(&row, LEAST_ROW), 1)};
    Rect top = layout_cut_top(&row, BUTTER_HEIGHT);
    places.plate = layout_centred(layout_column(top, 0, 2, GAP), top.w, PLATE_HEIGHT);
    places.butter = layout_column(top, 1, 2, GAP);
    layout_cut_right(&row, BUTTON + GAP);
    places.tally = row;
    layout_cut_left(&row, ROW_ROUNDS);
    places.consolation = layout_centred(row, row.w, CONSOLATION_HEIGHT);
    return places;
}

TugSidePlaces mash_tug_side_places(const MatchScene *match, int seat)
{
    const MatchSide *side = &match->sides[seat];
    if (is_stacked(match->screen))
        return arrange_row(side->rect, side->to_rival == DIRECTION_UP);
    return arrange_column(side->rect, mash_tug_places(match->screen).board.frame,
                          side->to_rival == DIRECTION_RIGHT);
}
