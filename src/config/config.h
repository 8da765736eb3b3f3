/* The settings in force, and where each came from.
 *
 * Layers, later winning: built-in defaults, presets, the operator's files, changes made in the
 * service menu, `--set`. A bad line is a problem, never a failure: its key keeps the value from the
 * layer below. Only config_load and config_reload touch the disk. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "config/problems.h"
#include "config/settings.h"

enum { CONFIG_NAME_SIZE = 64, CONFIG_MAX_CHANGES = 384 };

/* Whether a [buttons] value is good, and if not, why. */
typedef bool BindingCheck(const char *text, char *cause, size_t size);

/* What settings are checked against. Each id's text must outlive the Config. */
typedef struct {
    const char *const *game_ids;
    int game_count;
    const char *preset_folder;   /* holds boards/, controls/ and venues/ */
    BindingCheck *check_binding; /* NULL accepts anything */
    /* Given NULL, a Config finds its own: those shipped, and the PO files beside its files. */
    const Languages *languages;

    /* The names of the [schedule.NAME] sections, which a Config fills in as it reads. */
    char schedules[SETTINGS_MAX_SCHEDULES][SETTINGS_WORD_SIZE];
    int schedule_count;
} ConfigSchema;

/* Everything pointed to must outlive the Config. */
typedef struct {
    const char *const *files; /* if there are none, the usual ones are read */
    int file_count;
    const char *const *sets; /* each `section.key=value` */
    int set_count;
    const char *root; /* stands before the usual files' paths; NULL for the real ones */
} ConfigSources;

/* A change made in the service menu. */
typedef struct {
    char name[CONFIG_NAME_SIZE]; /* "audio.volume", "game.<id>.credits" */
    char value[SETTINGS_TEXT_SIZE];
    int64_t beneath; /* a hash of what the files said then; it lapses at their next value */
} ConfigChange;

/* What is known of the pricing from before. */
typedef struct {
    bool hinted;      /* money has been spoken of, though with a mistake */
    bool has_pricing; /* the rest is the last good one */
    Pricing pricing;
    int game_credits[SETTINGS_MAX_GAMES]; /* -1 if not known */
    Timetable timetable;
    /* By setting number, what the files said then, which shows when one is gone or cut short. */
    Label written[CONFIG_MAX_CHANGES];
} PricingMemory;

typedef struct Config Config;
typedef struct Setting Setting;

Config *config_load(const ConfigSchema *schema, const ConfigSources *sources);
void config_reload(Config *config);
void config_free(Config *config);

/* These pointers stay valid, and up to date, for the Config's life. */
const Settings *config_settings(const Config *config);
const Problems *config_problems(const Config *config);
const Problems *config_mistranslations(const Config *config); /* in the operator's PO files */
const ConfigSchema *config_schema(const Config *config);

/* The operator's files that were read last time and say anything, in order. Returns how many. */
int config_files(const Config *config, Path *paths, int capacity);

/* The index of the game with that id, or -1. */
int config_find_game(const ConfigSchema *schema, const char *id);

/* Whether anything is said of the schedule with that place in the schema. */
bool config_has_schedule(const Config *config, int slot);

/* A setting's value as a file would spell it, or false if there is no such setting. */
bool config_value(const Config *config, const char *name, char *out, size_t size);

#define CONFIG_MENU_ORIGIN "service menu"

/* Where that value came from: `file:line`, "default", "service menu", "--set" or "last good
 * pricing". */
void config_origin(const Config *config, const char *name, char *out, size_t size);

/* Makes a service-menu change, or says why not. The cabinet's records notice and store it.
 * A change of currency brings that currency's default amounts. */
bool config_change(Config *config, const char *name, const char *value, Error *error);

/* The same, to the next (1) or previous (-1) value of a number, a sum of money or a choice. False
 * for other kinds, and at the end of a range. */
bool config_step(Config *config, const char *name, int direction);

/* Takes back one service-menu change; those of a section, if `name` ends in a dot; or all of them
 * if it is NULL. */
void config_undo_change(Config *config, const char *name);

typedef bool SettingFilter(const Setting *setting);

/* Makes such service-menu changes that the chosen settings, schedules included, are as they are in
 * `source`. Returns false, with the rest done, if some had no room. */
bool config_adopt(Config *config, const Config *source, SettingFilter *chosen, Error *error);

/* Changes made between these two apply at once, but config_changes() does not list them, so they
 * are not stored; and they are dropped unless they are kept. */
void config_begin_trial(Config *config);
void config_end_trial(Config *config, bool keep);
bool config_is_on_trial(const Config *config);

int config_changes(const Config *config, const ConfigChange **changes);

/* The newest pricing that someone set and that had no fault, and all else to be stored about it. */
const PricingMemory *config_pricing_memory(const Config *config);

/* Brings back what an earlier run stored. `memory` may be NULL. */
void config_recall(Config *config, const ConfigChange *changes, int count,
                   const PricingMemory *memory);
