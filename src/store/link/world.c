#include "store/link/world.h"

void world_view_read(LinkDb *db, void *view)
{
    WorldView *world = view;
    SqlRows rows = link_db_query(
        db, "SELECT game, id, initials, venue, score, reached, utc FROM world LIMIT ?",
        SQL_VALUES(sql_number(COUNT_OF(world->rows))));
    while (link_db_next(rows)) {
        WorldRow *row = &world->rows[world->count++];
        sql_column_text(rows, 0, row->game, sizeof row->game);
        sql_column_text(rows, 1, row->id, sizeof row->id);
        sql_column_text(rows, 2, row->initials, sizeof row->initials);
        sql_column_text(rows, 3, row->venue, sizeof row->venue);
        row->score = sql_column_number(rows, 4);
        row->reached = sql_column_number(rows, 5);
        row->utc = sql_column_number(rows, 6);
    }
}
