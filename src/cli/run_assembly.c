#include "cli/run_assembly.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "games/catalog.h"
#include "gfx/text.h"
#include "store/rollback.h"

enum { OPEN_FOLDERS = 8 };

static bool make_temporary_dir(Path *path, Error *error)
{
    const char *parent = getenv("TMPDIR");
    Path made = path_join(parent && parent[0] ? parent : "/tmp", "spudcade-XXXXXX");
    if (!mkdtemp(made.text))
        return error_at(error, made.text, 0, "%s", strerror(errno));
    *path = made;
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool assemble(Assembly *assembly, AssemblyPlan plan, Error *error)
{
    Path data = path_data_dir();
    assembly->art =
        art_cache_create(data.text, 1, plan.scripted ? LOAD_AT_ONCE : LOAD_IN_BACKGROUND);
    assembly->sound = sound_open(data.text);
    assembly->canvas = canvas_create(assembly->art, data.text, error);
    if (!assembly->canvas ||
        (!plan.state_dir && !make_temporary_dir(&assembly->temporary_dir, error)))
        return false;
    assembly->parts = (CabinetParts){
        .catalog = catalog_games(),
        .config = assembly->config,
        .art = assembly->art,
        .missing_letters = canvas_missing_letters(assembly->canvas),
        .sound = assembly->sound,
        .state_dir = plan.state_dir ? plan.state_dir : assembly->temporary_dir.text,
        .seed = plan.seed,
        .scripted = plan.scripted,
        .data_lost = plan.image.data_lost,
    };
    if (plan.image.rollback[0])
        rollback_database(assembly->parts.state_dir);
    assembly->cabinet = cabinet_create(&assembly->parts, error);
    return assembly->cabinet != NULL;
}

bool assembly_open(Assembly *assembly, const Arguments *arguments, AssemblyPlan plan, Error *error)
{
    *assembly = (Assembly){0};
    assembly->config = cli_settings_load(arguments);
    assembly->settings = config_settings(assembly->config);
    if (assemble(assembly, plan, error))
        return true;
    assembly_close(assembly);
    return false;
}

void assembly_close(Assembly *assembly)
{
    if (assembly->cabinet)
        cabinet_destroy(assembly->cabinet);
    if (assembly->temporary_dir.text[0])
        nftw(assembly->temporary_dir.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (assembly->canvas)
        canvas_destroy(assembly->canvas);
    sound_close(assembly->sound);
    art_cache_destroy(assembly->art);
    config_free(assembly->config);
}

void assembly_expect(Assembly *assembly, Viewport viewport)
{
    art_cache_set_scale(assembly->art, viewport.scale);
    cabinet_expect(assembly->cabinet, (Rect){0, 0, viewport.size.x, viewport.size.y});
}

static void start_afresh(Assembly *assembly)
{
    Error error;
    cabinet_destroy(assembly->cabinet);
    config_recall(assembly->config, NULL, 0, &(PricingMemory){0});
    assembly->cabinet = cabinet_create(&assembly->parts, &error);
    if (!assembly->cabinet)
        exit(cli_fail("%s", error.text));
}

MachineRequest assembly_tick(Assembly *assembly, const InputFrame *input,
                             const MachineReport *report, const Viewport *viewport)
{
    if (cabinet_wants_fresh_start(assembly->cabinet))
        start_afresh(assembly);
    /* Before the tick, which is when art is asked for, so that it loads at the right size. */
    art_cache_set_scale(assembly->art, viewport->scale);
    Rect screen = {0, 0, viewport->size.x, viewport->size.y};
    MachineRequest request = cabinet_tick(assembly->cabinet, input, report, screen);
    assembly->asleep = request.asleep;
    return request;
}

/* Whatever screen shows, so that a fault about a font comes and goes with the operator's text. */
static void try_the_operators_texts(Assembly *assembly)
{
    const Settings *settings = assembly->settings;
    const char *texts[] = {settings->cabinet.name, settings->cabinet.footer,
                           settings->attract.message};
    if (assembly->settings_generation != settings->generation)
        canvas_forget_missing_letters(assembly->canvas);
    assembly->settings_generation = settings->generation;
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (texts[i][0])
            text_width(assembly->canvas, &(TextStyle){0}, texts[i]);
}

const DrawList *assembly_draw(Assembly *assembly, const Viewport *viewport, float blend)
{
    canvas_begin(assembly->canvas, viewport);
    try_the_operators_texts(assembly);
    if (!assembly->asleep)
        cabinet_draw(assembly->cabinet, assembly->canvas, blend);
    return canvas_list(assembly->canvas);
}

char *assembly_state_line(Assembly *assembly, const Viewport *viewport, bool input_pending)
{
    assembly_draw(assembly, viewport, 0);
    return cabinet_state_line(assembly->cabinet, assembly->canvas, viewport, input_pending);
}
