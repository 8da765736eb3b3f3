#include "games/merge_it/level_file.h"

#include "base/hash.h"
#include "base/strings.h"
#include "config/ini.h"
#include "config/value.h"

enum { LEAST_SECONDS = 5, MOST_WEIGHT = 1000, ITEM_SIZE = 16 };

typedef enum { KEY_TARGET, KEY_SECONDS, KEY_BLOCKS, KEY_WEIGHTS, KEY_COUNT } Key;

static const char *const KEYS[] = {"target", "seconds", "blocks", "weights", NULL};

/* A level as far as it has been read. */
typedef struct {
    int section_line;
    int key_lines[KEY_COUNT];
    bool spoilt;
    int target, seconds, lowest, highest;
    int weights[MERGE_HIGHEST_NUMBER], weight_count; /* None means that they are even. */
} Draft;

typedef struct {
    Draft drafts[MERGE_LEVEL_COUNT];
    Problems *problems;
} Reading;

/* Returns how many there are; 0 if there are too many, or one is not a number up to `most`. */
static int parse_numbers(const char *text, const char *separators, int most, int *out, int room)
{
    char item[ITEM_SIZE];
    int count = 0;
    while (value_next_item(&text, separators, item, sizeof item)) {
        if (count == room || !value_int(item, 1, most, &out[count++]))
            return 0;
    }
    return count;
}

static bool read_blocks(Draft *draft, const IniEntry *entry)
{
    const int most = MERGE_HIGHEST_NUMBER - 1;
    int ends[2];
    if (parse_numbers(entry->value, "-", most, ends, COUNT_OF(ends)) != COUNT_OF(ends) ||
        ends[0] > ends[1]) {
        ini_reject(entry, "blocks must be a range such as 1-3, within 1-%d", most);
        return false;
    }
    draft->lowest = ends[0];
    draft->highest = ends[1];
    return true;
}

static bool read_weights(Draft *draft, const IniEntry *entry)
{
    static const char *const EVEN[] = {"even", NULL};
    int word;
    if (value_word(entry->value, EVEN, &word))
        return true;
    draft->weight_count =
        parse_numbers(entry->value, ":, ", MOST_WEIGHT, draft->weights, COUNT_OF(draft->weights));
    if (draft->weight_count == 0)
        ini_reject(entry, "weights must be even, or numbers from 1 to %d such as 3:2:1",
                   MOST_WEIGHT);
    return draft->weight_count > 0;
}

static bool read_key(Draft *draft, const IniEntry *entry)
{
    int key;
    if (!value_word(entry->key, KEYS, &key)) {
        ini_reject_key(entry, KEYS);
        return false;
    }
    if (draft->key_lines[key]) {
        ini_reject(entry, "%s is already set on line %d", KEYS[key], draft->key_lines[key]);
        return false;
    }
    draft->key_lines[key] = entry->line;
    switch (key) {
    case KEY_TARGET:
        return ini_int(entry, 2, MERGE_HIGHEST_NUMBER, &draft->target);
    case KEY_SECONDS:
        return ini_int(entry, LEAST_SECONDS, MERGE_MOST_SECONDS, &draft->seconds);
    case KEY_BLOCKS:
        return read_blocks(draft, entry);
    default:
        return read_weights(draft, entry);
    }
}

/* NULL if the section is no level's. */
static Draft *draft_of(Reading *reading, const IniEntry *entry)
{
    const char *digits = string_after(entry->section, "level ");
    int number;
    if (!digits || !value_int(digits, 1, MERGE_LEVEL_COUNT, &number))
        return NULL;
    return &reading->drafts[number - 1];
}

static void read_entry(void *user, const IniEntry *scanned)
{
    Reading *reading = user;
    IniEntry entry = *scanned;
    entry.problems = reading->problems;
    Draft *draft = draft_of(reading, &entry);
    if (!draft) {
        ini_reject(&entry, "%s must be in a section from [level 1] to [level %d]", entry.key,
                   MERGE_LEVEL_COUNT);
        return;
    }
    draft->section_line = entry.section_line;
    if (!read_key(draft, &entry))
        draft->spoilt = true;
}

/* The line may have held the weights, which would otherwise be taken as even. */
static void note_skipped(void *user, const IniEntry *entry)
{
    Reading *reading = user;
    problems_add(reading->problems, entry->file, entry->line, "%s", entry->value);
    Draft *draft = draft_of(reading, entry);
    if (draft && entry->key && entry->key[0])
        draft->spoilt = true;
}

static bool check_draft(const Draft *draft, int number, const char *path, Problems *problems)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        if (key != KEY_WEIGHTS && !draft->key_lines[key]) {
            problems_add(problems, path, draft->section_line, "level %d has no %s", number,
                         KEYS[key]);
            return false;
        }
    }
    if (draft->highest >= draft->target) {
        problems_add(problems, path, draft->key_lines[KEY_BLOCKS],
                     "blocks must all be lower than the target, %d", draft->target);
        return false;
    }
    int kinds = draft->highest - draft->lowest + 1;
    if (draft->weight_count > 0 && draft->weight_count != kinds) {
        problems_add(problems, path, draft->key_lines[KEY_WEIGHTS],
                     "there must be %d weights, one for each new block", kinds);
        return false;
    }
    return true;
}

static MergeLevel level_of(const Draft *draft)
{
    MergeLevel level = {.target = draft->target, .seconds = draft->seconds};
    for (int number = draft->lowest; number <= draft->highest; number++)
        level.weights[number - 1] =
            draft->weight_count > 0 ? draft->weights[number - draft->lowest] : 1;
    return level;
}

bool merge_levels_read(const char *path, MergeLevels *levels, Problems *problems)
{
    Reading reading = {.problems = problems};
    int before = problems->total;
    ini_scan_file(path, read_entry, note_skipped, &reading);
    bool clean = problems->total == before;
    *levels = (MergeLevels){0};
    for (int i = 0; i < MERGE_LEVEL_COUNT; i++) {
        const Draft *draft = &reading.drafts[i];
        if (!draft->section_line && clean)
            problems_add(problems, path, 0, "there is no [level %d]", i + 1);
        if (draft->section_line && !draft->spoilt && check_draft(draft, i + 1, path, problems))
            levels->list[i] = level_of(draft);
    }
    return merge_level_from(levels, 1) != MERGE_NO_LEVEL;
}

uint64_t merge_levels_hash(const MergeLevels *levels)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < MERGE_LEVEL_COUNT; i++) {
        const MergeLevel *level = &levels->list[i];
        hash = hash_int(hash_int(hash, level->target), level->seconds);
        for (int kind = 0; kind < MERGE_HIGHEST_NUMBER; kind++)
            hash = hash_int(hash, level->weights[kind]);
    }
    return hash;
}
