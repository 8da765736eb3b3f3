/* The inside of a Config, shared by config.c, changes.c and adopt.c. */
#pragma once

#include "config/resolve.h"

struct Config {
    ConfigSchema schema;
    const char *game_ids[SETTINGS_MAX_GAMES];
    Path preset_folder;
    Languages languages; /* unless the schema has another Config's */
    Problems mistranslations;
    ConfigSources sources;
    Layers layers;
    Resolution resolved;
    unsigned generation;
    int schedules_in_files;

    bool on_trial;
    ConfigChange before_trial[CONFIG_MAX_CHANGES];
    int count_before_trial;
};

void config_remove_change(Layers *layers, int at);

/* Neither checks the value nor resolves. */
void config_put_change(Config *config, int index, const char *value);

/* Lays the layers anew, and remembers the pricing if it is good. */
void config_resolve(Config *config);

/* The same, without the changes that the files have overtaken. */
void config_resolve_afresh(Config *config);

/* Gives the schedule of the setting with that name a place, or returns false. */
bool config_admit_schedule(ConfigSchema *schema, const char *name);

/* The same for each schedule that only the changes name. */
void config_admit_adopted_schedules(Config *config);
