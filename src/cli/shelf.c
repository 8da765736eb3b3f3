/* `spudcade shelf`: players' own levels. */
#include <stdio.h>

#include "base/memory.h"
#include "cabinet/records/shelves.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "config/encoding.h"
#include "game/game.h"
#include "games/catalog.h"
#include "platform/system/wall_clock.h"
#include "store/archive.h"

enum { GAME_OPERAND, ACTION_OPERAND, FIRST_ITEM };

/* The game that the command line names, what follows its action, and the records to act on. */
typedef struct {
    Shelves *shelves;
    Audit audit;
    int game;
    const GameDefinition *definition;
    const char *const *items;
    int item_count;
} Job;

static ExitStatus list_levels(Job *job)
{
    const Shelf *shelf = &job->shelves->of[job->game];
    for (int i = 0; i < shelf->count; i++) {
        const ShelfLevel *level = &shelf->levels[i];
        Label words = label_format("%-3s  %s", level->author, level->title);
        encoding_make_printable(words.text);
        printf("%4d %6d plays  %s\n", (int)level->id, (int)level->plays, words.text);
    }
    if (shelf->count == 0)
        fputs("the shelf is empty\n", stderr);
    return EXIT_OK;
}

static ExitStatus export_levels(Job *job)
{
    Error error;
    if (!shelf_export(&job->shelves->of[job->game], job->definition->core->id, job->items[0],
                      &error))
        return cli_fail("%s", error.text);
    fprintf(stderr, "levels written to %s: %d\n", job->items[0], job->shelves->of[job->game].count);
    return EXIT_OK;
}

static ExitStatus import_levels(Job *job)
{
    Problems problems = {0};
    for (int i = 0; i < job->item_count; i++) {
        ShelfAnswer result =
            shelf_import(job->shelves, job->game, job->definition, job->items[i], &problems);
        if (result != SHELF_REFUSED)
            fprintf(stderr, "%s: %s\n", job->items[i],
                    result == SHELF_ADDED ? "imported" : "already on the shelf");
    }
    problems_print(&problems);
    return problems.total > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

static ExitStatus delete_levels(Job *job)
{
    ExitStatus status = EXIT_OK;
    for (int i = 0; i < job->item_count; i++) {
        int64_t id;
        if (!string_to_int(job->items[i], 1, INT32_MAX, &id) ||
            !shelves_delete(job->shelves, &job->audit, job->game, (int32_t)id))
            status = cli_fail("there is no level %s on the shelf", job->items[i]);
    }
    return status;
}

typedef struct {
    const char *name;
    int least_items, most_items;
    bool changes;
    ExitStatus (*run)(Job *job);
} Action;

static const Action ACTIONS[] = {
    {"list", 0, 0, false, list_levels},
    {"export", 1, 1, false, export_levels},
    {"import", 1, CLI_MAX_REPEATS, true, import_levels},
    {"delete", 1, CLI_MAX_REPEATS, true, delete_levels},
};

static void take_row(void *user, const StoreRow *row)
{
    Job *job = user;
    shelves_load(job->shelves, row);
    audit_load(&job->audit, row);
}

static ExitStatus read_shelves(const char *folder, const Action *action, Job *job)
{
    Error error;
    return archive_read(folder, false, take_row, job, &error) ? action->run(job)
                                                              : cli_fail("%s", error.text);
}

static ExitStatus change_shelves(const char *folder, const Action *action, Job *job)
{
    Store *store = job->shelves->store = job->audit.store = store_open(folder, take_row, job);
    if (!store)
        return cli_fail("%s is in use: stop the cabinet first, or use its service menu", folder);
    job->audit.clock = wall_clock_now();
    ExitStatus status = store_health(store) == STORE_WORKING ? action->run(job) : EXIT_BAD_INPUT;
    store_commit(store, 0);
    while (store_wait(store))
        store_collect(store);
    if (store_health(store) != STORE_WORKING)
        status = cli_fail("%s", store_fault(store));
    store_close(store);
    return status;
}

static const Action *find_action(const char *name, int item_count)
{
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (string_equal(ACTIONS[i].name, name) && item_count >= ACTIONS[i].least_items &&
            item_count <= ACTIONS[i].most_items)
            return &ACTIONS[i];
    }
    return NULL;
}

static ExitStatus shelf(const Arguments *arguments)
{
    const WordList *words = &arguments->operands;
    Error error;
    Job job = {.definition = catalog_find(catalog_games(), words->items[GAME_OPERAND], &error),
               .items = &words->items[FIRST_ITEM],
               .item_count = words->count - FIRST_ITEM};
    const Action *action = find_action(words->items[ACTION_OPERAND], job.item_count);
    if (!job.definition)
        return cli_usage_error("%s", error.text);
    if (!job.definition->import_level)
        return cli_usage_error("%s has no level editor", job.definition->core->name);
    if (!action)
        return cli_usage_error("say list, export DIR, import FILE... or delete ID...");

    Config *config = cli_settings_load(arguments);
    job.shelves = memory_zeroed(sizeof *job.shelves);
    job.shelves->schema = config_schema(config);
    job.game = config_find_game(config_schema(config), job.definition->core->id);
    ExitStatus status =
        (action->changes ? change_shelves : read_shelves)(cli_state_dir(arguments), action, &job);
    audit_free(&job.audit);
    free(job.shelves);
    config_free(config);
    return status;
}

const Command shelf_command = {
    .name = "shelf",
    .operands = "GAME list|export DIR|import FILE...|delete ID...",
    .least_operands = FIRST_ITEM,
    .most_operands = CLI_MAX_REPEATS,
    .summary = "Manage the levels that players have made",
    .run = shelf,
};
