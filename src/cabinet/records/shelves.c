#include "cabinet/records/shelves.h"

#include <string.h>

#include "base/strings.h"

static void save(Shelves *shelves, const ShelvedLevel *level)
{
    store_put(shelves->store, &(StoreRow){STORE_LEVELS, .level = level->row,
                                          .blob = {level->text, strlen(level->text)}});
}

static int index_of(const Shelves *shelves, int64_t id)
{
    for (int i = 0; i < shelves->count; i++) {
        if (shelves->levels[i].row.id == id)
            return i;
    }
    return -1;
}

int64_t shelves_add(Shelves *shelves, const char *game_id, const char *name, const char *author,
                    const char *text)
{
    if (shelves->count == SHELVES_CAPACITY || strlen(text) >= SHELVED_TEXT_SIZE)
        return 0;
    int64_t id = shelves->count > 0 ? shelves->levels[shelves->count - 1].row.id + 1 : 1;
    ShelvedLevel *level = &shelves->levels[shelves->count++];
    *level = (ShelvedLevel){.row.id = id};
    string_copy(level->row.game, sizeof level->row.game, game_id);
    string_copy(level->row.name, sizeof level->row.name, name);
    string_copy(level->row.author, sizeof level->row.author, author);
    string_copy(level->text, sizeof level->text, text);
    save(shelves, level);
    return id;
}

void shelves_count_play(Shelves *shelves, int64_t id)
{
    int index = index_of(shelves, id);
    if (index < 0)
        return;
    shelves->levels[index].row.plays++;
    save(shelves, &shelves->levels[index]);
}

bool shelves_delete(Shelves *shelves, int64_t id)
{
    int index = index_of(shelves, id);
    if (index < 0)
        return false;
    store_drop(shelves->store, &(StoreRow){STORE_LEVELS, .level.id = id});
    shelves->count--;
    memmove(&shelves->levels[index], &shelves->levels[index + 1],
            (size_t)(shelves->count - index) * sizeof(ShelvedLevel));
    return true;
}

void shelves_load(Shelves *shelves, const StoreRow *row)
{
    if (row->table != STORE_LEVELS || shelves->count == SHELVES_CAPACITY || row->blob.size == 0 ||
        row->blob.size >= SHELVED_TEXT_SIZE)
        return;
    ShelvedLevel *level = &shelves->levels[shelves->count++];
    *level = (ShelvedLevel){.row = row->level};
    memcpy(level->text, row->blob.bytes, row->blob.size);
}

void shelves_save_all(Shelves *shelves)
{
    store_clear(shelves->store, STORE_LEVELS);
    for (int i = 0; i < shelves->count; i++)
        save(shelves, &shelves->levels[i]);
}
