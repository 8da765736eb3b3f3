#include "games/mash_match/level_writer.h"

#include <string.h>

#include "base/strings.h"
#include "games/mash_match/level_file.h"

static void append(ShelfLevel *shelved, const char *format, ...) PRINTF_LIKE(2, 3);

static void append(ShelfLevel *shelved, const char *format, ...)
{
    size_t used = strlen(shelved->text);
    va_list arguments;
    va_start(arguments, format);
    bool whole =
        string_vformat(shelved->text + used, sizeof shelved->text - used, format, arguments);
    va_end(arguments);
    REQUIRE(whole);
}

/* Quoted, so that a `#` or `;` in it is not read back as a comment. */
static void append_words(ShelfLevel *shelved, const char *key, const char *words)
{
    char quote = strchr(words, '"') ? '\'' : '"';
    append(shelved, "%s = %c%s%c\n", key, quote, words, quote);
}

static void append_objective(ShelfLevel *shelved, const MashLevel *level)
{
    append(shelved, "objective = %s", MASH_OBJECTIVE_NAMES[level->objective]);
    if (level->objective == MASH_COLLECT || level->objective == MASH_BRING_TREASURE)
        append(shelved, " %d", level->amount);
    if (level->objective == MASH_COLLECT)
        append(shelved, " %s", mash_kind_name(level->variety));
    append(shelved, "\n");
}

void mash_level_shelve(const MashLevel *level, ShelfLevel *shelved)
{
    string_copy(shelved->title, sizeof shelved->title, level->name);
    string_copy(shelved->text, sizeof shelved->text, "[level]\n");
    append_words(shelved, "name", level->name);
    if (level->idea[0] != '\0')
        append_words(shelved, "idea", level->idea);
    append(shelved, "varieties =");
    for (int kind = 0; kind < MASH_VARIETIES; kind++) {
        if (match3_has(level->palette, kind))
            append(shelved, " %s", mash_kind_name(kind));
    }
    append(shelved, "\nmoves = %d\ntarget = %d\n", level->moves, (int)level->target);
    append_objective(shelved, level);
    append(shelved, "\n[layout]\n");
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int column = match3_column(cell);
        append(shelved, "%s %c%s", column == 0 ? "row =" : "",
               MASH_PLOT_CHARACTERS[level->plots[cell]], column == MATCH3_SIDE - 1 ? "\n" : "");
    }
}

bool mash_level_unshelve(const ShelfLevel *shelved, MashLevel *level)
{
    Problems problems = {0};
    return mash_level_read_memory(shelved->title, shelved->text, strlen(shelved->text), level,
                                  &problems);
}
