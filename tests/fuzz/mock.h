/* A database and a disk in memory, for the commands that read the one and write to the other. The
 * paths in an input may be anybody's, so nothing that a command writes with may be left out. */
#pragma once

#include <sqlite3.h>

#include "fuzz/fuzz.h"
#include "store/rows.h"

/* Has the linker send other files' calls of NAME to mock_NAME. */
#define MOCK(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), mock_##name __asm__("__wrap_" #name)

#define MOCK_ADDRESS "rrrrrrrrrrrrrrrrrrrrBZbvji"

/* Runs the statement on a line's cells, which are parted by "|". An empty one is NULL, "#..." a
 * blob, "@N" a replay, "^N" the number with N low bits set, and "~N" its complement. */
bool mock_put_cells(sqlite3_stmt *statement, Input line);

/* Each line is a table's letter, from "a" in StoreTable's order, and its cells. */
void mock_fill(Input lines);
void mock_read(StoreTable first, StoreTable last, StoreRowHandler handler, void *user);
void mock_empty(void);

/* Between these two, every archive holds those rows, and all that is printed must be printable.
 * Only paths that match the regular expression `places` may be written, and a numbered folder's
 * only once. A path with "old" in it is there already, and one with "full" cannot be written.
 *
 * The settings take up the stored changes only if `recalls`, for that is slow. */
void mock_begin(Input lines, const char *places, bool recalls);
void mock_end(void);
bool mock_is_on(void);

/* Words parted by spaces. */
void mock_run(const Command *command, const char *words);
