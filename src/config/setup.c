#include "config/setup.h"

#include <string.h>

#include "config/print.h"
#include "config/types.h"
#include "lang/mark.h"

/* A name that ends in a dot stands for its section. */
static bool is_among(const Setting *setting, const char *const *names)
{
    for (; *names; names++) {
        size_t length = strlen(*names);
        if (strncmp(setting->name, *names, length + ((*names)[length - 1] != '.')) == 0)
            return true;
    }
    return false;
}

bool setup_is_shared(const Setting *setting)
{
    static const char *const shared[] = {"cabinet.",       "display.when_closed",
                                         "audio.volume",   "audio.music_volume",
                                         "attract.sound",  "attract.message",
                                         "attract.accent", "credits.",
                                         "books.",         "outputs.",
                                         "hours.",         "service.",
                                         "scores.",        "game.",
                                         "schedule.",      NULL};
    static const char *const own[] = {"cabinet.name", "cabinet.setup", NULL};
    const SettingType *type = setting->spec->type;
    return is_among(setting, shared) && !is_among(setting, own) && type != &TYPE_PRESET &&
           type != &TYPE_LED && !type->secret;
}

bool setup_is_restorable(const Setting *setting)
{
    static const char *const of_others[] = {
        "link.",          "xrp.", "system.wifi_name", "system.wifi_password", "system.wifi_country",
        "system.ssh_key", NULL};
    return setting->spec->type != &TYPE_PRESET && !is_among(setting, of_others);
}

void setup_print(const Config *config, FILE *out)
{
    config_print_chosen(config, setup_is_shared, out);
}

/* What a file leaves out goes back to its default, which must not wipe a price or a rate. */
static const char *first_unstated(const Config *config)
{
    static const char *const needed[] = {"credits.mode", "credits.price", "books.tax",
                                         "books.venue_share"};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        Path origin;
        config_origin(config, needed[i], origin.text, sizeof origin.text);
        if (string_equal(origin.text, "default"))
            return needed[i];
    }
    return NULL;
}

Config *setup_load(const ConfigSchema *schema, const char *const *path, Error *error)
{
    Config *config = config_load(schema, &(ConfigSources){.files = path, .file_count = 1});
    const char *unstated = first_unstated(config);
    if (config_problems(config)->count > 0)
        error_set(error, "%s", config_problems(config)->lines[0]);
    else if (unstated)
        error_at(error, *path, 0, TR_MESSAGE("it does not give %s, so it is no set-up"), unstated);
    else
        return config;
    config_free(config);
    return NULL;
}
