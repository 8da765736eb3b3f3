#include "games/match3/rules/groups.h"

static Match3Set lines_across(Match3Set set)
{
    Match3Set middles = set & match3_left(set) & match3_right(set);
    return middles | match3_left(middles) | match3_right(middles);
}

static Match3Set lines_down(Match3Set set)
{
    Match3Set middles = set & match3_up(set) & match3_down(set);
    return middles | match3_up(middles) | match3_down(middles);
}

Match3Set match3_lines(Match3Set set)
{
    return lines_across(set) | lines_down(set);
}

Match3Set match3_matched(const Match3Board *board)
{
    Match3Colours colours = match3_colours(board);
    Match3Set matched = 0;
    for (int kind = 0; kind < MATCH3_COLOURS; kind++)
        matched |= match3_lines(colours.of[kind]);
    return matched;
}

/* Spreads along lines only, so that two lines which merely touch stay apart. */
static Match3Set group_around(int cell, Match3Set across, Match3Set down)
{
    Match3Set group = match3_only(cell);
    for (Match3Set before = 0; group != before;) {
        before = group;
        group |= (match3_left(group & across) | match3_right(group & across)) & across;
        group |= (match3_up(group & down) | match3_down(group & down)) & down;
    }
    return group;
}

static uint8_t longest_line(Match3Set lines, Match3Set (*shift)(Match3Set))
{
    uint8_t length = 0;
    for (; lines; lines &= shift(lines))
        length++;
    return length;
}

void match3_find_groups(const Match3Board *board, Match3Groups *found)
{
    Match3Colours colours = match3_colours(board);
    found->count = 0;
    found->cells = 0;
    for (int kind = 0; kind < MATCH3_COLOURS; kind++) {
        Match3Set across = lines_across(colours.of[kind]);
        Match3Set down = lines_down(colours.of[kind]);
        for (Match3Set rest = across | down; rest; rest &= ~found->cells) {
            Match3Set cells = group_around(match3_first(rest), across, down);
            found->groups[found->count++] = (Match3Group){
                .cells = cells,
                .kind = (uint8_t)kind,
                .across = longest_line(cells & across, match3_left),
                .down = longest_line(cells & down, match3_up),
            };
            found->cells |= cells;
        }
    }
}

int match3_keeper(const Match3Board *board, const Match3Group *group, Match3Set swapped)
{
    Match3Set plain = group->cells & match3_of_special(board, 0);
    if (!plain)
        return MATCH3_NO_CELL;
    return match3_lowest_leftmost(plain & swapped ? plain & swapped : plain);
}
