#include "games/match3/rules/cells.h"

Match3Set match3_widen(Match3Set set, int reach)
{
    for (int i = 0; i < reach; i++) {
        set |= match3_left(set) | match3_right(set);
        set |= match3_up(set) | match3_down(set);
    }
    return set;
}

int match3_nth(Match3Set set, int index)
{
    for (int i = 0; i < index; i++)
        match3_take(&set);
    return match3_first(set);
}

int match3_lowest_leftmost(Match3Set set)
{
    return match3_first(set & match3_row_through(match3_last(set)));
}
