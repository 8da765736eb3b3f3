#include "xrp/shares.h"

static int percent_of_places(PrizeTable table, int first, int end)
{
    int percent = 0;
    for (int place = first; place < int_min(end, table.places); place++)
        percent += table.percents[place];
    return percent;
}

void shares_divide(Drops pool, PrizeTable table, const int64_t *scores, int count, Drops *shares)
{
    int64_t filled = percent_of_places(table, 0, count);
    if (filled == 0)
        return;
    Drops left = pool;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && scores[end] == scores[first])
            end++;
        /* In two parts, since the pool times a percentage could overflow. */
        int64_t percent = percent_of_places(table, first, end);
        Drops together = pool / filled * percent + pool % filled * percent / filled;
        for (int i = first; i < end; i++) {
            shares[i] = together / (end - first);
            left -= shares[i];
        }
    }
    /* Rounding cost each winner less than a drop, so this stops among them. */
    for (int i = 0; i < count && left > 0; i++, left--)
        shares[i]++;
}
