/* Level files. docs/games/mash-match.md describes the format. */
#pragma once

#include <stddef.h>

#include "config/problems.h"
#include "game/shelf.h"
#include "games/mash_match/rules/level.h"

/* Each gives a sound level, or else adds `file:line: cause` and leaves `level` alone. */
bool mash_level_read_file(const char *path, MashLevel *level, Problems *problems);
bool mash_level_read_memory(const char *name, const void *bytes, size_t size, MashLevel *level,
                            Problems *problems);

/* On the cabinet's shelf a level is the text of a level file. Fills in that and the title.
 * `level` is sound. */
void mash_level_shelve(const MashLevel *level, ShelfLevel *shelved);

/* False if the text is no longer a sound level. */
bool mash_level_unshelve(const ShelfLevel *shelved, MashLevel *level);
