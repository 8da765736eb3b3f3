#include "gfx/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "gfx/sheet.h"

static void must(bool well, const Error *error)
{
    if (!well)
        exit(cli_fail("%s", error->text));
}

void trial_open(Trial *trial, const Arguments *arguments, TrialPlan plan)
{
    Error error;
    *trial = (Trial){.plan = plan};
    AssemblyPlan assembly = {.seed = 1, .scripted = plan.scripted};
    must(assembly_open(&trial->assembly, arguments, assembly, &error), &error);
    DisplayMode mode = trial->assembly.settings->display.mode;
    must(mode.width > 0 || error_set(&error, "give the size as --set display.mode=WxH"), &error);
    stand_in_start(&trial->machine, trial->assembly.settings, mode.width, mode.height);
}

void trial_direct(Trial *trial)
{
    Error error;
    TrialPlan plan = trial->plan;
    if (!plan.game) {
        trial->ticks_in_play++;
        return;
    }
    Cabinet *cabinet = trial->assembly.cabinet;
    CabinetStatus status = cabinet_status(cabinet);
    bool in_play = string_equal(status.screen, "play");
    if (!trial->started || (!in_play && status.takes_input)) {
        must(plan.level == TRIAL_MATCH ? cabinet_practise_match(cabinet, plan.game, &error)
                                       : cabinet_practise(cabinet, plan.game, plan.level, &error),
             &error);
        trial->started = true;
        trial->has_bot = false;
    } else if (in_play && status.takes_input && !trial->has_bot) {
        must(plan.level == TRIAL_MATCH ? cabinet_use_bots(cabinet, plan.bot, plan.bot, &error)
                                       : cabinet_use_bot(cabinet, plan.bot, &error),
             &error);
        trial->has_bot = true;
    }
    trial->ticks_in_play = in_play ? trial->ticks_in_play + 1 : 0;
}

bool trial_in_play(const Trial *trial)
{
    return trial->ticks_in_play > TICKS_PER_SECOND;
}

const DrawList *trial_step(Trial *trial)
{
    MachineReport report;
    const InputFrame *input = stand_in_read(&trial->machine, &report);
    assembly_tick(&trial->assembly, input, &report, &trial->machine.viewport);
    trial_direct(trial);
    return assembly_draw(&trial->assembly, &trial->machine.viewport, 0);
}

bool take_fresh_entries(const DrawList *list)
{
    int count = 0;
    for (Box fresh; sheet_take_fresh(list->pages[0]->sheet, &fresh);)
        count++;
    return count > 0;
}

bool equals_fresh_painting(const Image *picture, const DrawList *list)
{
    Painter *fresh = painter_create();
    painter_paint(fresh, list);
    bool equal = memcmp(picture->pixels, painter_image(fresh)->pixels, image_bytes(picture)) == 0;
    painter_destroy(fresh);
    return equal;
}
