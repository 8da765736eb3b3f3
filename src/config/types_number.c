/* Settings that are a switch, a number or a choice. */
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"

enum { QUARTER_TURN = 90, FULL_TURN = 360 };

static bool parse_bool(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context, (void)error;
    return value_bool(text, value);
}

static void format_bool(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_copy(out, size, *(const bool *)value ? "yes" : "no");
}

static bool step_bool(const SettingContext *context, void *value, int direction)
{
    (void)context, (void)direction;
    *(bool *)value = !*(bool *)value;
    return true;
}

const SettingType TYPE_BOOL = {parse_bool, format_bool, "yes or no", .step = step_bool,
                               .single = true};

static bool parse_number(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)error;
    return value_int(text, context->spec->min, context->spec->max, value);
}

static void format_number(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_format(out, size, "%d", *(const int *)value);
}

static void describe_number(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size, "a whole number from %d to %d", context->spec->min,
                  context->spec->max);
}

bool type_step_number(const SettingContext *context, void *value, int direction)
{
    const SettingSpec *spec = context->spec;
    int *number = value;
    int before = *number;
    int steps = direction > 0 ? before / spec->step + 1 : (before - 1) / spec->step;
    *number = int_clamp(steps * spec->step, spec->min, spec->max);
    return *number != before;
}

const SettingType TYPE_NUMBER = {parse_number, format_number, .describe = describe_number,
                                 .step = type_step_number, .single = true};

/* The text without a unit that may follow the number. */
static Label without_unit(const char *text, const char *unit)
{
    size_t length = strlen(text);
    if (length > strlen(unit) && string_equal(text + length - strlen(unit), unit))
        length -= strlen(unit);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return label_format("%.*s", (int)length, text);
}

static bool parse_percent(const SettingContext *context, const char *text, void *value,
                          Error *error)
{
    return parse_number(context, without_unit(text, "%").text, value, error);
}

static void describe_percent(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size, "a percentage from %d to %d", context->spec->min, context->spec->max);
}

const SettingType TYPE_PERCENT = {parse_percent, format_number, .describe = describe_percent,
                                  .step = type_step_number, .single = true};

static bool parse_choice(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)error;
    return value_word(text, context->spec->words, value);
}

static void format_choice(const SettingContext *context, const void *value, char *out, size_t size)
{
    string_copy(out, size, context->spec->words[*(const int *)value]);
}

static void describe_choice(const SettingContext *context, char *out, size_t size)
{
    value_list_words(context->spec->words, out, size);
}

static bool step_choice(const SettingContext *context, void *value, int direction)
{
    int count = 1;
    while (context->spec->words[count])
        count++;
    *(int *)value = int_wrap(*(int *)value + direction, count);
    return true;
}

const SettingType TYPE_CHOICE = {parse_choice, format_choice, .describe = describe_choice,
                                 .step = step_choice, .single = true};

static bool parse_rotation(const SettingContext *context, const char *text, void *value,
                           Error *error)
{
    (void)context, (void)error;
    return value_int(without_unit(text, "°").text, 0, FULL_TURN - 1, value) &&
           *(int *)value % QUARTER_TURN == 0;
}

static bool step_rotation(const SettingContext *context, void *value, int direction)
{
    (void)context;
    *(int *)value = int_wrap(*(int *)value + direction * QUARTER_TURN, FULL_TURN);
    return true;
}

const SettingType TYPE_ROTATION = {parse_rotation, format_number, "0, 90, 180 or 270",
                                   .step = step_rotation, .single = true};

static const char *const LOOP_WORDS[] = {"off", "always", NULL};

static bool parse_loops(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char every[] = "every ";
    bool on = false;
    if (value_bool(text, &on) || strcasecmp(text, "never") == 0) {
        *(int *)value = on;
        return true;
    }
    if (strncasecmp(text, every, strlen(every)) == 0)
        text += strlen(every);
    return value_word(text, LOOP_WORDS, value) || parse_number(context, text, value, error);
}

static void format_loops(const SettingContext *context, const void *value, char *out, size_t size)
{
    int loops = *(const int *)value;
    if (loops <= 1)
        string_copy(out, size, LOOP_WORDS[loops]);
    else
        format_number(context, value, out, size);
}

const SettingType TYPE_LOOPS = {parse_loops, format_loops,
                                "off, always, or a number N up to 99 for every Nth loop",
                                .step = type_step_number, .single = true};
