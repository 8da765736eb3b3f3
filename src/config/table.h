/* The one table of settings. It drives parsing, validation, the service menu, the sample file and
 * the reference. To add a setting, add a field to config/settings.h and a row to config/table.c. */
#pragma once

#include "config/config.h"

enum { SETTING_VALUE_SIZE = SETTINGS_LIST_SIZE, SETTINGS_MAX = CONFIG_MAX_CHANGES };

typedef struct SettingType SettingType;

typedef struct {
    const char *section; /* "game" and "schedule" stand for each section of that kind */
    const char *key;
    size_t offset, size; /* in Settings; for a repeated section, that of the first */
    const SettingType *type;
    const char *fallback; /* the built-in default, as a file would spell it */
    const char *label;    /* for the service menu, through tr() */
    const char *help;
    int min, max, step;
    const char *const *words;
    /* For a schedule's override, which may be "usual": the offsets of the flag that says that it
     * is not, and of the usual value if that can be stepped from. */
    size_t given, usual;
} SettingSpec;

/* A row of the table, for one game or schedule if it is theirs. */
struct Setting {
    const SettingSpec *spec;
    int game, schedule;
    char section[CONFIG_NAME_SIZE];
    char name[CONFIG_NAME_SIZE]; /* "section.key" */
};

/* Settings are numbered from 0, section by section. */
int setting_count(const ConfigSchema *schema);
Setting setting_at(const ConfigSchema *schema, int index);
const SettingSpec *setting_spec(const ConfigSchema *schema, int index); /* quicker */
bool setting_begins_section(const ConfigSchema *schema, int index);

/* The place in the schema of the schedule that it belongs to, or -1. */
int setting_schedule(const ConfigSchema *schema, int index);

/* The number of "section.key", in any letter case, or -1. */
int setting_find(const ConfigSchema *schema, const char *name);

/* Whether it is one of the keys that are good or bad together: a Pricing's, or a game's credits. */
bool setting_is_pricing(const Setting *setting);

/* Whether it is one of those, or any other key of [credits]. */
bool setting_is_about_money(const Setting *setting);

/* Whether that value of it, as setting_format gives it, must never be shown. */
bool setting_holds_secret(const Setting *setting, const char *value);

/* Whether no word has a meaning of its own in it, as in a name. */
bool setting_is_free_text(const Setting *setting);

/* Whether its value is read in the currency. */
bool setting_is_amount(const Setting *setting);

/* Differs when its field's value does. */
uint64_t setting_hash(const Setting *setting, const Settings *settings);

/* Sets its field from text, reading amounts in `currency`; or leaves it and says what is allowed.
 */
bool setting_parse(const ConfigSchema *schema, const Setting *setting, const char *currency,
                   const char *text, Settings *settings, Error *error);
void setting_format(const ConfigSchema *schema, const Setting *setting, const Settings *settings,
                    char *out, size_t size);

/* What it accepts, in words: "0% to 100%". */
void setting_describe(const ConfigSchema *schema, const Setting *setting, char *out, size_t size);

/* Moves its field to the next or previous value, or returns false. */
bool setting_step(const ConfigSchema *schema, const Setting *setting, int direction,
                  Settings *settings);

/* With the amounts that suit `currency`, unless that is "". */
void settings_set_defaults(const ConfigSchema *schema, const char *currency, Settings *settings);
