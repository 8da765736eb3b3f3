/* The levels that players have made: deleting them, and carrying them on a USB stick. */
#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "art/cabinet.h"
#include "base/files.h"
#include "cabinet/service/page.h"
#include "cabinet/shelf_files.h"

#define STICK_FOLDER "spudcade-levels"

typedef struct {
    char outcome[ERROR_TEXT_SIZE];
    Problems problems;
} Transfer;

static void export_levels(Transfer *transfer, const Stage *stage, int game, const char *folder)
{
    const Shelf *shelf = &stage->records->shelves.of[game];
    Error error;
    if (shelf_export(shelf, stage->lineup->games[game].definition->id, folder, &error))
        error_set(&error, "Written to " STICK_FOLDER " on the stick: %d.", shelf->count);
    *transfer = (Transfer){0};
    string_copy(transfer->outcome, sizeof transfer->outcome, error.text);
}

static int is_level_file(const struct dirent *entry)
{
    return fnmatch("*.ini", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

/* In the order of their names, so that a shelf keeps its order. */
static void import_levels(Transfer *transfer, const Stage *stage, int game, const char *folder)
{
    int added = 0;
    *transfer = (Transfer){0};
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_level_file, versionsort);
    for (int i = 0; i < count; i++) {
        Path path = path_join(folder, files[i]->d_name);
        added += shelf_import(&stage->records->shelves, game, stage->lineup->games[game].definition,
                              path.text, &transfer->problems) == SHELF_IMPORTED;
        free(files[i]);
    }
    free(files);
    string_format(transfer->outcome, sizeof transfer->outcome,
                  "New levels in " STICK_FOLDER " on the stick: %d.", added);
}

static void offer_transfers(Transfer *transfer, const Stage *stage, Form *form, int game)
{
    const char *id = stage->lineup->games[game].definition->id;
    if (stage->machine->usb_folder[0] == '\0') {
        form_note(form, ART_SERVICE_USB, "Plug in a USB stick to export or import levels.");
        return;
    }
    Path folder = path_join(stage->machine->usb_folder, STICK_FOLDER);
    if (form_button(form, label_format("export.%s", id).text, "To the USB stick", "Export"))
        export_levels(transfer, stage, game, folder.text);
    if (form_button(form, label_format("import.%s", id).text, "From the USB stick", "Import"))
        import_levels(transfer, stage, game, folder.text);
    if (transfer->outcome[0] != '\0')
        form_note(form, ART_SERVICE_USB, transfer->outcome);
    for (int i = 0; i < transfer->problems.count; i++)
        form_note(form, ART_COMMON_WARNING, transfer->problems.lines[i]);
}

static void list_levels(Shelves *shelves, Form *form, int game)
{
    int32_t doomed = 0;
    for (int i = 0; i < shelves->of[game].count; i++) {
        const ShelfLevel *level = &shelves->of[game].levels[i];
        Label entry =
            label_format("%s%s%s (plays: %s)", level->title, level->author[0] ? " by " : "",
                         level->author, label_number(level->plays).text);
        if (form_risky(form, label_format("delete.%d", (int)level->id).text, entry.text, "Delete",
                       label_format("Delete %s for good?", level->title).text))
            doomed = level->id;
    }
    if (doomed != 0)
        shelves_delete(shelves, game, doomed);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    for (int game = 0; game < stage->lineup->count; game++) {
        const GameDefinition *definition = stage->lineup->games[game].definition;
        if (!definition->import_level)
            continue;
        form_setting(form, label_format("game.%s.editor", definition->id).text,
                     label_format("%s level editor", definition->name).text);
        offer_transfers(own, stage, form, game);
        list_levels(&stage->records->shelves, form, game);
    }
}

const Page shelf_page = {"shelf", "Players' levels", ART_COMMON_STAR, sizeof(Transfer),
                         .tick = tick};
