#include "cabinet/shelf_files.h"

#include <string.h>

#include "base/files.h"

bool shelf_export(const Shelf *shelf, const char *game_id, const char *folder, Error *error)
{
    if (!folder_make(folder, error))
        return false;
    for (int i = 0; i < shelf->count; i++) {
        const ShelfLevel *level = &shelf->levels[i];
        Path path = path_join(folder, label_format("%s-%03d.ini", game_id, (int)level->id).text);
        if (!file_write(path.text, level->text, strlen(level->text), error))
            return false;
    }
    return true;
}

ShelfImport shelf_import(Shelves *shelves, int game, const GameDefinition *definition,
                         const char *path, Problems *problems)
{
    ShelfLevel level = {0};
    if (!definition->import_level(path, &level, problems))
        return SHELF_REFUSED;
    if (shelves_hold(shelves, game, &level))
        return SHELF_HAD_IT;
    if (shelves_add(shelves, game, &level))
        return SHELF_IMPORTED;
    problems_add(problems, path, 0, "the shelf is full: it holds %d levels", SHELF_CAPACITY);
    return SHELF_REFUSED;
}
