#include "games/mash_match/levels/level_file.h"

#include <ctype.h>
#include <string.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/ini.h"
#include "config/value.h"

typedef enum { KEY_NAME, KEY_IDEA, KEY_VARIETIES, KEY_MOVES, KEY_TARGET, KEY_OBJECTIVE } Key;
enum { KEY_COUNT = KEY_OBJECTIVE + 1, WORD_SIZE = 24 };

static const char *const KEYS[] = {"name",   "idea",      "varieties", "moves",
                                   "target", "objective", NULL};

/* In the order of MashPlot and MashObjective. */
static const char PLOT_CHARACTERS[MASH_PLOT_COUNT + 1] = ".@*%$-|+!123456";

static const char *const OBJECTIVE_NAMES[MASH_OBJECTIVE_COUNT + 1] = {"score", "collect",
                                                                      "treasure", "weeds", NULL};

/* A level so far, and the lines that it came from. */
typedef struct {
    MashLevel level;
    int key_lines[KEY_COUNT];
    int row_lines[MATCH3_SIDE];
    int rows;
} Draft;

static bool parse_variety(const char *word, int *variety)
{
    const char *names[MASH_VARIETIES + 1] = {NULL};
    for (int kind = 0; kind < MASH_VARIETIES; kind++)
        names[kind] = mash_kind_name(kind);
    return value_word(word, names, variety);
}

static void read_varieties(const IniEntry *entry, MashLevel *level)
{
    int number;
    if (value_int(entry->value, MASH_MIN_VARIETIES, MASH_VARIETIES, &number)) {
        level->palette = (uint8_t)((1 << number) - 1);
        return;
    }
    char word[WORD_SIZE];
    for (const char *rest = entry->value; value_next_item(&rest, ", \t", word, sizeof word);) {
        if (!parse_variety(word, &number)) {
            ini_reject(entry,
                       "varieties is a number from 3 to 6, or a list of goldie, rusty, violet, "
                       "ruby, sweetie and slim, not '%s'",
                       word);
            return;
        }
        level->palette |= (uint8_t)(1 << number);
    }
}

static bool parse_objective(const char *text, MashLevel *level)
{
    char word[WORD_SIZE];
    int objective;
    int amount = 0;
    int variety = 0;
    if (!value_next_item(&text, " \t", word, sizeof word) ||
        !value_word(word, OBJECTIVE_NAMES, &objective))
        return false;
    if ((objective == MASH_COLLECT || objective == MASH_BRING_TREASURE) &&
        !(value_next_item(&text, " \t", word, sizeof word) &&
          value_int(word, 1, MASH_MAX_AMOUNT, &amount)))
        return false;
    if (objective == MASH_COLLECT &&
        !(value_next_item(&text, " \t", word, sizeof word) && parse_variety(word, &variety)))
        return false;
    level->objective = (uint8_t)objective;
    level->amount = (uint16_t)amount;
    level->variety = (uint8_t)variety;
    return !value_next_item(&text, " \t", word, sizeof word);
}

static void read_value(Key key, const IniEntry *entry, MashLevel *level)
{
    int number = 0;
    switch (key) {
    case KEY_NAME:
        ini_text(entry, level->name, sizeof level->name);
        break;
    case KEY_IDEA:
        ini_text(entry, level->idea, sizeof level->idea);
        break;
    case KEY_VARIETIES:
        read_varieties(entry, level);
        break;
    case KEY_MOVES:
        ini_int(entry, 1, MASH_MAX_MOVES, &number);
        level->moves = (uint8_t)number;
        break;
    case KEY_TARGET:
        ini_int(entry, 1, MASH_MAX_TARGET, &number);
        level->target = (uint32_t)number;
        break;
    case KEY_OBJECTIVE:
        if (!parse_objective(entry->value, level))
            ini_reject(entry,
                       "objective is like 'score', 'collect 20 ruby', 'treasure 2' or 'weeds', "
                       "not '%s'",
                       entry->value);
        break;
    }
}

static void read_setting(Draft *draft, const IniEntry *entry)
{
    int key;
    if (!value_word(entry->key, KEYS, &key)) {
        ini_reject_key(entry, KEYS);
    } else if (draft->key_lines[key]) {
        ini_reject(entry, "%s was already given on line %d", entry->key, draft->key_lines[key]);
    } else {
        draft->key_lines[key] = entry->line;
        read_value(key, entry, &draft->level);
    }
}

static void read_cells(const IniEntry *entry, uint8_t *plots)
{
    int count = 0;
    for (const char *at = entry->value; *at; at++) {
        if (isspace((unsigned char)*at))
            continue;
        const char *known = strchr(PLOT_CHARACTERS, *at);
        if (!known) {
            const char *next = at;
            utf8_next(&next);
            ini_reject(entry, "unknown character '%.*s' in cell %d; a layout is made of %s",
                       (int)(next - at), at, count + 1, PLOT_CHARACTERS);
            return;
        }
        if (count < MATCH3_SIDE)
            plots[count] = (uint8_t)(known - PLOT_CHARACTERS);
        count++;
    }
    if (count != MATCH3_SIDE)
        ini_reject(entry, "this row has %d cells and needs %d", count, MATCH3_SIDE);
}

static void read_row(Draft *draft, const IniEntry *entry)
{
    static const char *const keys[] = {"row", NULL};
    if (!string_equal(entry->key, "row")) {
        ini_reject_key(entry, keys);
    } else if (draft->rows == MATCH3_SIDE) {
        ini_reject(entry, "the layout has more than %d rows", MATCH3_SIDE);
    } else {
        read_cells(entry, &draft->level.plots[match3_cell(draft->rows, 0)]);
        draft->row_lines[draft->rows++] = entry->line;
    }
}

static void read_entry(void *user, const IniEntry *entry)
{
    if (string_equal(entry->section, "level"))
        read_setting(user, entry);
    else if (string_equal(entry->section, "layout"))
        read_row(user, entry);
    else
        ini_reject(entry, "'%s' belongs under [level] or [layout]", entry->key);
}

static bool is_complete(const Draft *draft, const char *file, Problems *problems)
{
    int before = problems->total;
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!draft->key_lines[key] && key != KEY_IDEA)
            problems_add(problems, file, 1, "[level] has no %s", KEYS[key]);
    }
    if (draft->rows < MATCH3_SIDE)
        problems_add(problems, file, draft->rows ? draft->row_lines[draft->rows - 1] : 1,
                     "[layout] has %d rows and needs %d", draft->rows, MATCH3_SIDE);
    return problems->total == before;
}

static bool accept_draft(const Draft *draft, const char *file, MashLevel *level, Problems *problems)
{
    if (!is_complete(draft, file, problems))
        return false;
    MashLevelCheck check = mash_level_check(&draft->level);
    if (check.fault == MASH_LEVEL_SOUND) {
        *level = draft->level;
        return true;
    }
    Key key = check.fault == MASH_LEVEL_FEW_VARIETIES ? KEY_VARIETIES : KEY_OBJECTIVE;
    int line = check.cell == MATCH3_NO_CELL ? draft->key_lines[key]
                                            : draft->row_lines[match3_row(check.cell)];
    problems_add(problems, file, line, "%s", mash_level_fault_text(check.fault));
    return false;
}

bool mash_level_read_file(const char *path, MashLevel *level, Problems *problems)
{
    Draft draft = {0};
    return ini_read_file(path, read_entry, &draft, problems) &&
           accept_draft(&draft, path, level, problems);
}

bool mash_level_read_memory(const char *name, const void *bytes, size_t size, MashLevel *level,
                            Problems *problems)
{
    Draft draft = {0};
    return ini_read_memory(name, bytes, size, read_entry, &draft, problems) &&
           accept_draft(&draft, name, level, problems);
}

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
    append(shelved, "objective = %s", OBJECTIVE_NAMES[level->objective]);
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
        append(shelved, "%s %c%s", column == 0 ? "row =" : "", PLOT_CHARACTERS[level->plots[cell]],
               column == MATCH3_SIDE - 1 ? "\n" : "");
    }
}

bool mash_level_unshelve(const ShelfLevel *shelved, MashLevel *level)
{
    Problems problems = {0};
    return mash_level_read_memory(shelved->title, shelved->text, strlen(shelved->text), level,
                                  &problems);
}
