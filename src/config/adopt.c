/* Taking over another Config's settings, as service-menu changes. */
#include <string.h>

#include "config/config_private.h"
#include "config/pricing.h"
#include "lang/mark.h"

typedef struct {
    Config *config;
    const Config *source;
    SettingFilter *chosen;
    Error *error;
    bool is_whole;
} Adoption;

/* A cabinet that was out of order has no pricing to pass on. */
static bool is_adopted(const Adoption *adoption, const Setting *setting)
{
    return adoption->chosen(setting) && !(setting_is_pricing(setting) &&
                                          config_settings(adoption->source)->credits.out_of_order);
}

static void make_way(Adoption *adoption)
{
    Config *config = adoption->config;
    const ConfigSchema before = config->schema, *theirs = &adoption->source->schema;
    for (int i = config->layers.change_count - 1; i >= 0; i--) {
        int index = setting_find(&before, config->layers.changes[i].name);
        Setting setting = setting_at(&before, int_max(index, 0));
        if (index < 0 || is_adopted(adoption, &setting))
            config_remove_change(&config->layers, i);
    }
    config->schema.schedule_count = config->schedules_in_files;
    for (int i = 0; i < theirs->schedule_count; i++) {
        if (!config_admit_schedule(&config->schema,
                                   label_format("schedule.%s.days", theirs->schedules[i]).text))
            adoption->is_whole =
                error_set(adoption->error, TR_MESSAGE("there is no room for the schedule %s"),
                          theirs->schedules[i]);
    }
    pricing_renumber(&config->layers, &before);
    config->layers.changes_currency[0] = '\0';
}

/* A schedule that the source lacks goes back to its defaults, under which it never applies. */
static void adopt_setting(Adoption *adoption, int index)
{
    Config *config = adoption->config;
    Setting setting = setting_at(&config->schema, index);
    Origin origin = config->resolved.origins[index];
    char wanted[SETTING_VALUE_SIZE];
    char present[SETTING_VALUE_SIZE];
    if (!is_adopted(adoption, &setting))
        return;
    if (!config_value(adoption->source, setting.name, wanted, sizeof wanted))
        string_copy(wanted, sizeof wanted, setting.spec->fallback);
    config_value(config, setting.name, present, sizeof present);
    bool must_be_said = !origin.place && (string_equal(setting.name, "credits.mode") ||
                                          (string_equal(setting.spec->key, "days") &&
                                           config_has_schedule(config, setting.schedule)));
    if (string_equal(wanted, present) && !origin.spoilt && !must_be_said)
        return;
    if (strlen(wanted) < SETTINGS_TEXT_SIZE)
        config_put_change(config, index, wanted);
    else
        adoption->is_whole = error_set(
            adoption->error, TR_MESSAGE("%s is so long that it belongs in a file"), setting.name);
}

bool config_adopt(Config *config, const Config *source, SettingFilter *chosen, Error *error)
{
    /* A change of currency, and then of the pricing, alters how the other settings read. */
    enum { PASSES = 3 };
    Adoption adoption = {config, source, chosen, error, true};
    make_way(&adoption);
    for (int pass = 0; pass < PASSES; pass++) {
        layers_resolve(&config->layers, &config->resolved);
        for (int i = 0; i < setting_count(&config->schema); i++)
            adopt_setting(&adoption, i);
    }
    config_resolve(config);
    return adoption.is_whole;
}
