#include "cabinet/records/shelves.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/strings.h"
#include "config/encoding.h"
#include "lang/mark.h"
#include "store/bounds.h"

enum { EDITOR_SAVE_EVERY_TICKS = 10 * TICKS_PER_SECOND };

static const char FACT_EDITOR_TICKS[] = "editor_ticks";

static void save(const Shelves *shelves, int game, const ShelfLevel *level)
{
    StoreRow row = {.table = STORE_LEVELS,
                    .level = {.id = level->id, .plays = level->plays},
                    .blob = {level->text, strlen(level->text)}};
    string_copy(row.level.game, sizeof row.level.game, shelves->schema->game_ids[game]);
    string_copy(row.level.name, sizeof row.level.name, level->title);
    string_copy(row.level.author, sizeof row.level.author, level->author);
    store_put(shelves->store, &row);
}

static ShelfLevel *find(Shelf *shelf, int32_t id)
{
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->levels[i].id == id)
            return &shelf->levels[i];
    }
    return NULL;
}

int32_t shelves_add(Shelves *shelves, int game, const ShelfLevel *level)
{
    Shelf *shelf = &shelves->of[game];
    if (shelf->count == SHELF_CAPACITY || shelves->last_id == INT32_MAX)
        return 0;
    ShelfLevel *added = &shelf->levels[shelf->count++];
    *added = *level;
    added->id = ++shelves->last_id;
    added->plays = 0;
    save(shelves, game, added);
    return added->id;
}

ShelfAnswer shelves_offer(Shelves *shelves, int game, const ShelfLevel *level)
{
    for (int i = 0; i < shelves->of[game].count; i++) {
        if (string_equal(shelves->of[game].levels[i].text, level->text))
            return SHELF_HAD_IT;
    }
    return shelves_add(shelves, game, level) ? SHELF_ADDED : SHELF_REFUSED;
}

bool shelves_count_play(Shelves *shelves, int game, int32_t id)
{
    ShelfLevel *level = find(&shelves->of[game], id);
    if (!level)
        return false;
    level->plays += level->plays < INT32_MAX;
    save(shelves, game, level);
    return true;
}

bool shelves_delete(Shelves *shelves, Audit *audit, int game, int32_t id)
{
    Shelf *shelf = &shelves->of[game];
    ShelfLevel *level = find(shelf, id);
    if (!level)
        return false;
    audit_note(audit, AUDIT_DELETION, TR_MESSAGE("the level %.63s"), level->title);
    const ShelfLevel *last = &shelf->levels[--shelf->count];
    memmove(level, level + 1, (size_t)(last - level) * sizeof *level);
    store_drop(shelves->store, &(StoreRow){.table = STORE_LEVELS, .level.id = id});
    return true;
}

static void save_editor_time(const Shelves *shelves)
{
    store_put_number(shelves->store, FACT_EDITOR_TICKS, shelves->editor_ticks);
}

void shelves_add_editor_time(Shelves *shelves, int32_t ticks)
{
    shelves->editor_ticks += ticks;
    save_editor_time(shelves);
}

void shelves_use_editor_tick(Shelves *shelves)
{
    if (shelves->editor_ticks > 0 && --shelves->editor_ticks % EDITOR_SAVE_EVERY_TICKS == 0)
        save_editor_time(shelves);
}

void shelves_load(Shelves *shelves, const StoreRow *row)
{
    if (row->table == STORE_FACTS && string_equal(row->fact.name, FACT_EDITOR_TICKS) &&
        row->fact.number >= 0 && row->fact.number <= INT32_MAX)
        shelves->editor_ticks = (int32_t)row->fact.number;
    if (row->table != STORE_LEVELS || row->level.id < 1 || row->level.id > INT32_MAX)
        return;
    /* Also for a game that this build lacks, so that its levels are not overwritten. */
    shelves->last_id = int_max(shelves->last_id, (int32_t)row->level.id);
    int game = config_find_game(shelves->schema, row->level.game);
    if (game < 0 || shelves->of[game].count == SHELF_CAPACITY || row->blob.size == 0 ||
        row->blob.size >= SHELF_TEXT_SIZE)
        return;
    ShelfLevel *level = &shelves->of[game].levels[shelves->of[game].count++];
    *level = (ShelfLevel){.id = (int32_t)row->level.id,
                          .plays = (int32_t)stored_within(row->level.plays, 0, INT32_MAX)};
    string_copy(level->title, sizeof level->title, row->level.name);
    string_copy(level->author, sizeof level->author, row->level.author);
    encoding_make_printable(level->title);
    encoding_make_printable(level->author);
    memcpy(level->text, row->blob.bytes, row->blob.size);
}

void shelves_save_all(const Shelves *shelves)
{
    save_editor_time(shelves);
    for (int game = 0; game < SETTINGS_MAX_GAMES; game++) {
        for (int i = 0; i < shelves->of[game].count; i++)
            save(shelves, game, &shelves->of[game].levels[i]);
    }
}

static bool file_holds(const char *path, const char *text)
{
    Error error;
    size_t size = 0;
    char *found = file_read(path, SHELF_TEXT_SIZE, &size, &error);
    bool same = found && string_equal(found, text);
    free(found);
    return same;
}

/* Every cabinet numbers its levels from 1, and one stick may go round them all. */
static bool export_level(const ShelfLevel *level, const char *game_id, const char *folder,
                         Error *error)
{
    for (int copy = 1;; copy++) {
        Label name = label_format("%s-%03d%s.ini", game_id, (int)level->id,
                                  copy > 1 ? label_format("-%d", copy).text : "");
        Path path = path_join(folder, name.text);
        if (access(path.text, F_OK) != 0)
            return file_write(path.text, level->text, strlen(level->text), error);
        if (file_holds(path.text, level->text))
            return true;
    }
}

bool shelf_export(const Shelf *shelf, const char *game_id, const char *folder, Error *error)
{
    if (!folder_make(folder, error))
        return false;
    for (int i = 0; i < shelf->count; i++) {
        if (!export_level(&shelf->levels[i], game_id, folder, error))
            return false;
    }
    return true;
}

ShelfAnswer shelf_import(Shelves *shelves, int game, const GameDefinition *definition,
                         const char *path, Problems *problems)
{
    ShelfLevel level = {0};
    if (!definition->import_level(path, &level, problems))
        return SHELF_REFUSED;
    ShelfAnswer answer = shelves_offer(shelves, game, &level);
    if (answer == SHELF_REFUSED)
        problems_add(problems, path, 0, TR_MESSAGE("the shelf is full: it holds %d levels"),
                     SHELF_CAPACITY);
    return answer;
}
