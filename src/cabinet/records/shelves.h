/* Levels that players have made, kept as the text of level files. */
#pragma once

#include "store/store.h"

enum { SHELVES_CAPACITY = 96, SHELVED_TEXT_SIZE = 2048 };

typedef struct {
    LevelRow row;
    char text[SHELVED_TEXT_SIZE];
} ShelvedLevel;

/* Zeroed, it can be loaded and read; changing it needs the store. */
typedef struct {
    int count;
    ShelvedLevel levels[SHELVES_CAPACITY]; /* of all games, oldest first */
    Store *store;
} Shelves;

/* Returns the new level's id, or 0 if the shelves are full or the text is too long. */
int64_t shelves_add(Shelves *shelves, const char *game_id, const char *name, const char *author,
                    const char *text);
void shelves_count_play(Shelves *shelves, int64_t id);

/* False if there is no such level. */
bool shelves_delete(Shelves *shelves, int64_t id);

void shelves_load(Shelves *shelves, const StoreRow *row);
void shelves_save_all(Shelves *shelves);
