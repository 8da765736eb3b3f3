/* The kinds of value that a setting can have. For use inside config/. */
#pragma once

#include "config/table.h"

/* What a schedule says of a key that it does not override. */
#define SETTING_USUAL "usual"

typedef struct {
    const SettingSpec *spec;
    const ConfigSchema *schema;
    const char *currency;
} SettingContext;

struct SettingType {
    /* `value` starts zeroed. On failure, `error` is set only if there is more to say than what is
     * allowed. */
    bool (*parse)(const SettingContext *context, const char *text, void *value, Error *error);
    /* `out` starts empty. */
    void (*format)(const SettingContext *context, const void *value, char *out, size_t size);
    /* What is allowed: a fixed text, or a function if it depends on the setting. */
    const char *allowed;
    void (*describe)(const SettingContext *context, char *out, size_t size);
    bool (*step)(const SettingContext *context, void *value, int direction);
    bool single;   /* one word or number, so a comment may follow it without a space */
    bool secret;   /* never quoted in a message */
    bool verbatim; /* any text may be meant, so it is not trimmed or taken for a wallet's secret */
};

extern const SettingType TYPE_BOOL, TYPE_NUMBER, TYPE_PERCENT, TYPE_CHOICE, TYPE_ROTATION,
    TYPE_LOOPS, TYPE_HOURS_OR_NEVER, TYPE_RATE;
extern const SettingType TYPE_TEXT, TYPE_DEVICE, TYPE_CONNECTOR, TYPE_BINDING, TYPE_PRESET,
    TYPE_PIN, TYPE_LED;
extern const SettingType TYPE_PLACE, TYPE_COLOUR, TYPE_GAMES, TYPE_MODE, TYPE_MATRIX;
extern const SettingType TYPE_CURRENCY, TYPE_MONEY, TYPE_BONUS;
extern const SettingType TYPE_HOURS, TYPE_TIME, TYPE_DAYS, TYPE_DATES;
extern const SettingType TYPE_LANGUAGE, TYPE_LANGUAGES;
extern const SettingType TYPE_BROKER, TYPE_TOPIC_LEVEL;

/* Moves an int by the setting's step, within its range. */
bool type_step_number(const SettingContext *context, void *value, int direction);

/* Writes a value that is already text. */
void type_format_text(const SettingContext *context, const void *value, char *out, size_t size);

/* For a bool that says only whether a secret has been given. */
void type_format_withheld(const SettingContext *context, const void *value, char *out, size_t size);

/* For text that may be "none", which is kept as "". */
bool type_is_none(const char *text);
void type_format_or_none(const SettingContext *context, const void *value, char *out, size_t size);
