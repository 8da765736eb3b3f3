/* Lays the layers over each other. It touches no file. For use inside config/. */
#pragma once

#include "config/statements.h"
#include "config/table.h"

typedef struct {
    const ConfigSchema *schema;
    Statements statements;
    ConfigChange changes[CONFIG_MAX_CHANGES];
    int change_count;
    Pricing good_pricing;
    bool has_good_pricing;
} Layers;

typedef struct {
    const char *place; /* NULL for the default; it may point into the statements */
    int line;
    bool spoilt; /* the last word on this setting was a mistake */
} Origin;

typedef struct {
    Settings settings;
    Problems problems;
    Origin origins[SETTINGS_MAX];
    char currency[SETTINGS_WORD_SIZE]; /* in which amounts were read */
    bool pricing_is_good;              /* someone chose it, and it has no fault */
} Resolution;

void layers_resolve(const Layers *layers, Resolution *resolution);

/* A hash of the value that the operator's files give a setting; 0 if they give none. */
int64_t layers_file_value(const Layers *layers, const char *currency, int index);
