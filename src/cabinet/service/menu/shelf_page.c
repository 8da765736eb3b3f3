/* The levels that players have made: deleting them, and carrying them on a USB stick. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "art/cabinet.h"
#include "base/files.h"
#include "cabinet/records/shelves.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/menu/stick_job.h"
#include "lang/tr.h"

#define STICK_FOLDER "spudcade-levels"

enum { MOST_FILES = 1000 }; /* they are read within a tick */

typedef struct {
    StickJob job;
    int game;
    Problems problems;
} Transfer;

static void export_levels(Transfer *transfer, const Stage *stage, const char *folder)
{
    int game = transfer->game;
    const Shelf *shelf = &stage->service->records->shelves.of[game];
    Error error;
    bool done = shelf_export(shelf, stage->lineup->games[game].core->id, folder, &error);
    if (done)
        error_set(&error,
                  /* Translators: a folder, and how many levels. */
                  TR_MESSAGE("Written to %s on the stick: %d."), STICK_FOLDER, shelf->count);
    stick_job_report(&transfer->job, done, error.text);
}

static int is_level_file(const struct dirent *entry)
{
    return fnmatch("*.ini", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

/* In the order of their names, so that a shelf keeps its order. */
static void import_levels(Transfer *transfer, const Stage *stage, const char *folder)
{
    int game = transfer->game, added = 0;
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_level_file, versionsort);
    if (count < 0 && errno != ENOENT) {
        stick_job_end(
            &transfer->job, false,
            label_format(TR_MESSAGE("Cannot read %s: %s."), STICK_FOLDER, strerror(errno)).text);
        return;
    }
    for (int i = 0; i < count; i++) {
        Path path = path_join(folder, files[i]->d_name);
        added += count <= MOST_FILES && shelf_import(&stage->service->records->shelves, game,
                                                     stage->lineup->games[game].definition,
                                                     path.text, &transfer->problems) == SHELF_ADDED;
        free(files[i]);
    }
    free(files);
    stick_job_end(
        &transfer->job, count <= MOST_FILES,
        count > MOST_FILES
            ? label_format(TR_MESSAGE("%s is over the limit of %d files."), STICK_FOLDER,
                           MOST_FILES)
                  .text
            : label_format(TR_MESSAGE("New levels in %s on the stick: %d."), STICK_FOLDER, added)
                  .text);
}

static void offer_transfer(Transfer *transfer, const Stage *stage, Form *form, int game,
                           bool exports)
{
    StickAccess needs = exports ? STICK_WRITABLE : STICK_READ_ONLY;
    Label id =
        label_format("%s.%s", exports ? "export" : "import", stage->lineup->games[game].core->id);
    if (stick_job_can_begin(&transfer->job, stage, needs) &&
        form_button(form, id.text, exports ? tr("To the USB stick") : tr("From the USB stick"),
                    exports ? tr_in("a short button", "Export")
                            : tr_in("a short button", "Import"))) {
        *transfer = (Transfer){.game = game};
        stick_job_begin(&transfer->job, stage, needs);
    }
}

static void offer_transfers(Transfer *transfer, const Stage *stage, Form *form, int game)
{
    offer_transfer(transfer, stage, form, game, true);
    offer_transfer(transfer, stage, form, game, false);
    stick_job_show(&transfer->job, stage, form,
                   tr("Plug in a USB stick to export or import levels."));
    for (int i = 0; i < transfer->problems.count; i++)
        form_note(form, ART_COMMON_WARNING,
                  tr_quotation(tr("A level was not imported."), transfer->problems.lines[i]).text);
}

static void list_levels(Records *records, Form *form, int game)
{
    Shelves *shelves = &records->shelves;
    int32_t doomed = 0;
    for (int i = 0; i < shelves->of[game].count; i++) {
        const ShelfLevel *level = &shelves->of[game].levels[i];
        Label plays = tr_number(level->plays);
        Label entry = label_format(tr("%s (plays: %s)"), level->title, plays.text);
        if (level->author[0])
            entry =
                label_format(tr("%s by %s (plays: %s)"), level->title, level->author, plays.text);
        if (form_risky(form, label_format("delete.%d", (int)level->id).text, entry.text,
                       tr_in("a short button", "Delete"),
                       label_format(tr("Delete %s for good?"), level->title).text))
            doomed = level->id;
    }
    if (doomed != 0)
        shelves_delete(shelves, &records->audit, game, doomed);
}

static void tick(void *own, const Stage *stage, Form *form)
{
    Transfer *transfer = own;
    if (stick_job_tick(&transfer->job, stage)) {
        Path folder = path_join(stage->machine->stick.folder, STICK_FOLDER);
        if (transfer->job.needs == STICK_WRITABLE)
            export_levels(transfer, stage, folder.text);
        else
            import_levels(transfer, stage, folder.text);
    }
    if (!transfer->job.outcome[0]) /* they were another stick's */
        transfer->problems.count = 0;
    for (int game = 0; game < stage->lineup->count; game++) {
        const GameDefinition *definition = stage->lineup->games[game].definition;
        if (!definition->import_level)
            continue;
        form_setting(form, label_format("game.%s.editor", definition->core->id).text,
                     label_format(tr("%s level editor"), definition->core->name).text);
        offer_transfers(transfer, stage, form, game);
        list_levels(stage->service->records, form, game);
    }
}

const Page shelf_page = {"shelf", TR_IN("a page of the service menu", "Players' levels"),
                         ART_COMMON_STAR, sizeof(Transfer), .tick = tick};
