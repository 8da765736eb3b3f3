/* What comes from a stick: a backup, or another cabinet's set-up. */
#include <glob.h>
#include <string.h>

#include "base/memory.h"
#include "cabinet/records/staged_restore.h"
#include "cabinet/service/usb/usb.h"
#include "config/currency.h"
#include "config/setup.h"
#include "lang/mark.h"

typedef struct {
    Path stick;
    Label pattern;
    FoundFiles found;
} Search;

/* A backup's name is its cabinet's, an underscore, and a date. */
static bool are_from_one_cabinet(const char *path, const char *other)
{
    const char *name = strrchr(path, '/');
    return strncmp(path, other, (size_t)(name - path) + strcspn(name, "_") + 1) == 0;
}

/* Adds each cabinet's file that has just `age` newer ones, which follow it in the matches. */
static void add_of_age(Search *search, const glob_t *matches, int age)
{
    FoundFiles *found = &search->found;
    const char *next = "";
    int newer = 0;
    for (size_t i = matches->gl_pathc; i > 0 && !found->are_more; i--) {
        const char *path = matches->gl_pathv[i - 1];
        newer = are_from_one_cabinet(path, next) ? newer + 1 : 0;
        next = path;
        found->are_more = newer == age && found->count == COUNT_OF(found->names);
        if (newer == age && !found->are_more)
            found->count += string_copy(found->names[found->count].text, sizeof(Label),
                                        path + strlen(search->stick.text) + 1);
    }
}

/* The newest of every cabinet come first, since a route's stick holds more than can be listed. */
static bool search_stick(void *own, Error *outcome)
{
    (void)outcome;
    Search *search = own;
    glob_t matches = {0};
    const char *top = search->stick.text;
    Label in_folders = label_format("*/%s", search->pattern.text);
    glob(path_pattern(top, in_folders.text).text, 0, NULL, &matches);
    glob(path_pattern(top, search->pattern.text).text, GLOB_APPEND, NULL, &matches);
    for (int age = 0; age <= MOST_FOUND_FILES; age++)
        add_of_age(search, &matches, age);
    globfree(&matches);
    return true;
}

static void hand_over_names(void *own, Service *service, Error *outcome)
{
    (void)outcome;
    service->found = ((Search *)own)->found;
}

void usb_search(Service *service, const Stage *stage, const char *pattern)
{
    static const ErrandKind kind = {.work = search_stick, .finish = hand_over_names};
    Search *search = memory_zeroed(sizeof *search);
    search->stick = path_of(stage->machine->stick.folder);
    search->pattern = label_format("%s", pattern);
    errand_begin(&service->errand, &kind, search);
}

typedef struct {
    Label name;
    Path file, state_folder;
    const char *path;
    ConfigSchema schema;
    Config *setup;
    PricingMemory present, coming;
    bool is_insisted_on;
    const char *warning;
} Incoming;

static void begin(Service *service, const Stage *stage, const char *name, const ErrandKind *kind)
{
    Incoming *incoming = memory_zeroed(sizeof *incoming);
    incoming->name = label_format("%s", name);
    incoming->file = path_join(stage->machine->stick.folder, name);
    incoming->path = incoming->file.text;
    incoming->state_folder = path_of(store_folder(service->records->store));
    incoming->schema = *config_schema(service->records->config);
    incoming->present = *config_pricing_memory(service->records->config);
    incoming->is_insisted_on = string_equal(service->found.held.text, name);
    service->found.held = (Label){""};
    errand_begin(&service->errand, kind, incoming);
}

static bool needs_warning(Incoming *incoming, const PricingMemory *coming)
{
    if (!incoming->is_insisted_on)
        incoming->warning = setup_warning(&incoming->present, coming);
    return incoming->warning != NULL;
}

static void hold(const Incoming *incoming, Service *service, Error *outcome)
{
    service->found.held = incoming->name;
    service->found.warning = incoming->warning;
    /* Translators: %s is a whole sentence, such as "It is set to free play." */
    error_set(outcome, TR_MESSAGE("%s Nothing has changed yet. To go ahead, choose it again."),
              incoming->warning);
}

static bool fetch_backup(void *own, Error *outcome)
{
    Incoming *incoming = own;
    return staged_restore_pricing(incoming->path, &incoming->schema, &incoming->coming, outcome) &&
           (needs_warning(incoming, &incoming->coming) ||
            staged_restore_prepare(incoming->state_folder.text, incoming->path, outcome));
}

static void start_again(void *own, Service *service, Error *outcome)
{
    const Incoming *incoming = own;
    if (incoming->warning) {
        hold(incoming, service, outcome);
        return;
    }
    const Book *period = &service->records->books.current;
    char takings[CURRENCY_TEXT_SIZE];
    currency_format(period->period.currency, book_takings(period), takings, sizeof takings);
    audit_note(&service->records->audit, AUDIT_RESTORE,
               /* Translators: a backup's file, and the takings that it replaces. */
               TR_MESSAGE("%s replaces an open period with %s"), incoming->name.text, takings);
    error_set(outcome, TR_MESSAGE("The backup is sound. The cabinet starts again with it."));
    service->wants_fresh_start = true;
}

void usb_restore(Service *service, const Stage *stage, const char *name)
{
    static const ErrandKind kind = {.work = fetch_backup, .finish = start_again};
    begin(service, stage, name, &kind);
}

static bool read_setup(void *own, Error *outcome)
{
    Incoming *incoming = own;
    incoming->setup = setup_load(&incoming->schema, &incoming->path, outcome);
    return incoming->setup != NULL;
}

static void adopt_setup(void *own, Service *service, Error *outcome)
{
    Incoming *incoming = own;
    if (needs_warning(incoming, config_pricing_memory(incoming->setup))) {
        hold(incoming, service, outcome);
        return;
    }
    Error left_out = {""};
    audit_note(&service->records->audit, AUDIT_USB, TR_MESSAGE("set-up taken from %s"),
               incoming->name.text);
    if (config_adopt(service->records->config, incoming->setup, setup_is_shared, &left_out))
        error_set(outcome, TR_MESSAGE("This cabinet now has that set-up."));
    else
        error_set(outcome, TR_MESSAGE("This cabinet now has that set-up, but not all of it: %s"),
                  left_out.text);
}

static void release_setup(void *own)
{
    config_free(((Incoming *)own)->setup);
}

void usb_load_setup(Service *service, const Stage *stage, const char *name)
{
    static const ErrandKind kind = {read_setup, adopt_setup, release_setup};
    begin(service, stage, name, &kind);
}
