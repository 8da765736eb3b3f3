/* Lays the layers over each other. It touches no file. For use inside config/. */
#pragma once

#include "config/statements.h"
#include "config/table.h"

typedef struct {
    const ConfigSchema *schema;
    Statements statements;
    /* One to a schedule whose section has gone lies dormant, in case its file comes back. */
    ConfigChange changes[CONFIG_MAX_CHANGES];
    int change_count;
    char changes_currency[SETTINGS_WORD_SIZE]; /* of the amounts among them; "" if not known */
    PricingMemory memory;
} Layers;

typedef struct {
    const char *place; /* NULL for the default; it may point into the statements */
    int line;
    Layer layer;
    bool spoilt;    /* the last word on this setting was a mistake */
    bool contested; /* its file gives it two values */
} Origin;

typedef struct {
    Settings settings;
    Problems problems;
    Origin origins[SETTINGS_MAX];
    char currency[SETTINGS_WORD_SIZE]; /* in which amounts were read */
    bool pricing_is_good;              /* someone chose it, and it has no fault */
    bool is_plainly_free;
} Resolution;

void layers_resolve(const Layers *layers, Resolution *resolution);

bool settings_pins_clash(const Settings *settings);

/* The currency that the presets and files name, or "". */
Label layers_file_currency(const Layers *layers);

/* A hash of the value that the operator's files give a setting; 0 if they give none, or if their
 * last word on it is a mistake. */
int64_t layers_file_value(const Layers *layers, const char *currency, int index);
