#include "games/match3/drawn_board.h"

#include <string.h>

#include "testing.h"

static uint8_t index_of(const char *letters, char letter)
{
    const char *found = strchr(letters, letter);
    assert_non_null(found);
    return (uint8_t)(found - letters);
}

static void draw_cell(Match3Tile *tile, const char *text, Legend legend)
{
    if (text[0] == '?')
        text = legend.guest;
    if (text[0] != '.')
        tile->kind = index_of(legend.kinds, text[0]);
    if (text[1] != ' ' && text[1] != '\0')
        tile->special = 1 + index_of(legend.specials, text[1]);
}

Match3Board drawn_board(const Drawing *drawing, Legend legend)
{
    Match3Board board = {0};
    for (int row = 0; row < MATCH3_SIDE; row++) {
        const char *text = drawing->rows[row] ? drawing->rows[row] : "";
        for (int column = 0; column < MATCH3_SIDE; column++) {
            Match3Tile *tile = &board.tiles[AT(row, column)];
            tile->kind = (uint8_t)(2 + (column + 2 * row) % 4);
            text += strspn(text, " ");
            if (*text)
                draw_cell(tile, text, legend);
            text += strcspn(text, " ");
        }
    }
    return board;
}
