/* Schedules: those of the settings files, and a few that are made here. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "lang/tr.h"

static Label key_of(const Config *config, int slot, const char *key)
{
    return label_format("schedule.%s.%s", config_schema(config)->schedules[slot], key);
}

/* The first from `slot` on, going round by `step`, that is there; or -1. */
static int find_schedule(const Config *config, int slot, int step)
{
    int count = config_schema(config)->schedule_count;
    for (int i = 0; i < count; i++) {
        if (config_has_schedule(config, int_wrap(slot + i * step, count)))
            return int_wrap(slot + i * step, count);
    }
    return -1;
}

/* It has no days yet, so nothing applies while it is half filled in. */
static void offer_new(const Stage *stage, Form *form, int *slot)
{
    const Config *config = stage->service->records->config;
    int spare = 0;
    while (spare < SETTINGS_MENU_SCHEDULES && config_has_schedule(config, spare))
        spare++;
    if (spare == SETTINGS_MENU_SCHEDULES ||
        !form_button(form, "add", tr("A new schedule"), tr_in("a short button", "Add")))
        return;
    form_change(stage, key_of(config, spare, "days").text, "none");
    form_change(stage, key_of(config, spare, "title").text, tr("Special offer"));
    *slot = spare;
    form->sheet = 0;
}

static void edit(const Stage *stage, Form *form, int slot)
{
    static const char *const keys[] = {"title", "days",  "dates",  "hours",         "mode",
                                       "price", "bonus", "volume", "attract_sound", "closed"};
    Config *config = stage->service->records->config;
    for (int i = 0; i < COUNT_OF(keys); i++)
        form_setting(form, key_of(config, slot, keys[i]).text, NULL);
    bool own = slot < SETTINGS_MENU_SCHEDULES;
    if (form_risky(form, "remove", tr("This schedule"),
                   own ? tr_in("a short button", "Delete") : tr_in("a short button", "Reset"),
                   own ? tr("Delete this schedule?") : tr("Go back to the settings files for it?")))
        config_undo_change(config, key_of(config, slot, "").text);
}

static void tick_schedules(void *own, const Stage *stage, Form *form)
{
    const Config *config = stage->service->records->config;
    int *slot = own;
    *slot = find_schedule(config, *slot, 1);
    if (*slot < 0) {
        form_note(form, ART_COMMON_CLOCK,
                  tr("A schedule changes the price, the volume or the opening at set times: for "
                     "happy hour, quiet evenings or a holiday."));
    } else {
        int step =
            form_stepper(form, "schedule", tr("Schedule"), config_schema(config)->schedules[*slot]);
        edit(stage, form, *slot);
        if (step != 0)
            *slot = find_schedule(config, *slot + step, step);
    }
    offer_new(stage, form, slot);
    if (!stage->machine->clock.trusted)
        form_note(form, ART_COMMON_WARNING,
                  tr("No schedule lowers a price until the clock is set."));
}

const Page schedules_page = {"schedules", TR_IN("a page of the service menu", "Schedules"),
                             ART_COMMON_CLOCK, sizeof(int), .tick = tick_schedules};
