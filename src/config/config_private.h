/* The inside of a Config, shared by config.c and adopt.c. */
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

/* Gives the schedule of the setting with that name a place, or returns false. */
bool config_admit_schedule(ConfigSchema *schema, const char *name);
