/* How each row struct maps to its table. Values are always bound, never spliced into SQL. For use
 * inside store/. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#include "store/rows.h"

/* The three that write, from the narrowest to the widest; then the one that reads. */
typedef enum { ACTION_PUT, ACTION_DROP, ACTION_CLEAR, ACTION_READ, ACTIONS } TableAction;

void table_sql(StoreTable table, TableAction action, char *out, size_t size);

/* Selects the rows that a writing action would touch, whole. */
void table_scope_sql(StoreTable table, TableAction action, char *out, size_t size);

/* Binds as many of the row's columns as the statement asks for. The row must outlive its use. */
void table_bind(sqlite3_stmt *statement, const StoreRow *row);

/* The blob points into the statement. A number beyond its column's bounds (bounds.h) is read as 0.
 * If that is in the key, it returns false: the row would pass for another. */
bool table_read(sqlite3_stmt *statement, StoreTable table, StoreRow *row);

/* Whether doing `action` with `row` makes an earlier put of `earlier` pointless. */
bool table_overrides(TableAction action, const StoreRow *row, const StoreRow *earlier);
