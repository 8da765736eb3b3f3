/* Settings that are a switch, a number or a choice; or several: the games, a display mode, a
 * calibration matrix. */
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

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

const SettingType TYPE_BOOL = {parse_bool, format_bool,
                               /* Translators: keep what is typed in English: yes, no. */
                               TR_MESSAGE("yes or no"), .step = step_bool, .single = true};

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
    string_format(out, size, TR_MESSAGE("a whole number from %d to %d"), context->spec->min,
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
    string_format(out, size, TR_MESSAGE("a percentage from %d to %d"), context->spec->min,
                  context->spec->max);
}

const SettingType TYPE_PERCENT = {parse_percent, format_number, .describe = describe_percent,
                                  .step = type_step_number, .single = true};

/* Tax rates have up to three decimals, as 8.875% does. */
static bool parse_rate(const SettingContext *context, const char *text, void *value, Error *error)
{
    enum { DECIMALS = 3 };
    Label number = without_unit(text, "%");
    int64_t rate = 0;
    if (strcasecmp(text, "none") == 0)
        return true;
    if (!value_decimal(number.text, DECIMALS, &rate) || rate < 0 || rate > context->spec->max)
        return false;
    *(int *)value = (int)rate;
    if (rate > 0 && rate < SETTINGS_RATE_ONE / 100 && string_equal(number.text, text))
        return error_set(error, TR_MESSAGE("that could mean two things; write %s or %s"),
                         value_rate_text(100 * rate).text, value_rate_text(rate).text);
    return true;
}

static void format_rate(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_copy(out, size, value_rate_text(*(const int *)value).text);
}

const SettingType TYPE_RATE = {parse_rate, format_rate,
                               TR_MESSAGE("a percentage from 0 to 100, with up to three decimals"),
                               .step = type_step_number, .single = true};

static bool parse_span(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char *const never[] = {"never", "none", "no", "off", NULL};
    int word = 0;
    Label number = without_unit(without_unit(without_unit(text, "hours").text, "hour").text, "h");
    return value_word(text, never, &word) || parse_number(context, number.text, value, error);
}

static void format_span(const SettingContext *context, const void *value, char *out, size_t size)
{
    if (*(const int *)value == 0)
        string_copy(out, size, "never");
    else
        format_number(context, value, out, size);
}

static void describe_span(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size,
                  /* Translators: keep what is typed in English: never. */
                  TR_MESSAGE("never, or a whole number of hours up to %d"), context->spec->max);
}

const SettingType TYPE_HOURS_OR_NEVER = {parse_span, format_span, .describe = describe_span,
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

const SettingType TYPE_LOOPS = {
    parse_loops, format_loops,
    /* Translators: keep what is typed in English: off, always. */
    TR_MESSAGE("off, always, or a number N up to 99 for every Nth loop"), .step = type_step_number,
    .single = true};

enum {
    MATRIX_CELLS = 6,
    MATRIX_DECIMALS = 6,
    MATRIX_LARGEST = 100 * SETTINGS_CALIBRATION_ONE,
    SMALLEST_SIDE = 200,
    LARGEST_SIDE = 8192,
    SLOWEST_HZ = 20,
    FASTEST_HZ = 360,
};

static bool parse_games(const SettingContext *context, const char *text, void *value, Error *error)
{
    const ConfigSchema *schema = context->schema;
    GameList *list = value;
    if (strcasecmp(text, "all") == 0) {
        for (; list->count < schema->game_count; list->count++)
            list->index[list->count] = list->count;
        return true;
    }
    const char *ids[SETTINGS_MAX_GAMES + 1] = {NULL};
    for (int i = 0; i < schema->game_count; i++)
        ids[i] = schema->game_ids[i];
    char item[CONFIG_NAME_SIZE];
    while (value_next_item(&text, ",; \t\"'", item, sizeof item)) {
        int game = 0;
        if (!value_word(item, ids, &game)) {
            char allowed[ERROR_TEXT_SIZE];
            value_list_words(ids, allowed, sizeof allowed);
            return error_set(error, "there is no game '%s'; choose from %s", item, allowed);
        }
        if (!game_list_has(list, game))
            list->index[list->count++] = game;
    }
    return list->count > 0;
}

static void format_games(const SettingContext *context, const void *value, char *out, size_t size)
{
    const GameList *list = value;
    for (int i = 0; i < list->count; i++)
        value_append(out, size, ", ", context->schema->game_ids[list->index[i]]);
}

const SettingType TYPE_GAMES = {parse_games, format_games,
                                .allowed = "all, or game ids with commas between them"};

static bool next_int(const char **text, int min, int max, int *out)
{
    char item[SETTINGS_WORD_SIZE];
    return value_next_item(text, "xX×*@ hHzZ", item, sizeof item) && value_int(item, min, max, out);
}

static bool parse_mode(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context, (void)error;
    DisplayMode *mode = value;
    if (!*text || strcasecmp(text, "auto") == 0)
        return true;
    return next_int(&text, SMALLEST_SIDE, LARGEST_SIDE, &mode->width) &&
           next_int(&text, SMALLEST_SIDE, LARGEST_SIDE, &mode->height) &&
           (!*text || next_int(&text, SLOWEST_HZ, FASTEST_HZ, &mode->refresh)) &&
           !text[strspn(text, " hHzZ")];
}

static void format_mode(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    const DisplayMode *mode = value;
    if (mode->width == 0)
        string_copy(out, size, "auto");
    else if (mode->refresh == 0)
        string_format(out, size, "%dx%d", mode->width, mode->height);
    else
        string_format(out, size, "%dx%d@%d", mode->width, mode->height, mode->refresh);
}

const SettingType TYPE_MODE = {parse_mode, format_mode,
                               "auto, or a size such as 1280x720 or 1920x1080@60", .single = true};

static bool read_cells(const char *text, const char *separators, int32_t *cells)
{
    char item[SETTINGS_WORD_SIZE];
    for (int i = 0; i < MATRIX_CELLS; i++) {
        int64_t cell = 0;
        if (!value_next_item(&text, separators, item, sizeof item))
            return false;
        if (item[strlen(item) - 1] == ',')
            item[strlen(item) - 1] = '\0';
        if (!value_decimal(item, MATRIX_DECIMALS, &cell) || cell > MATRIX_LARGEST ||
            cell < -MATRIX_LARGEST)
            return false;
        cells[i] = (int32_t)cell;
    }
    return !value_next_item(&text, separators, item, sizeof item);
}

/* Commas are decimal marks if that gives six numbers, and separators otherwise. */
static bool parse_matrix(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context;
    int32_t *cells = value;
    if (!read_cells(text, " \t;", cells) && !read_cells(text, " \t;,", cells))
        return false;
    return (int64_t)cells[0] * cells[4] != (int64_t)cells[1] * cells[3] ||
           error_set(error, "this matrix would put every touch on one line");
}

static void format_matrix(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    const int32_t *cells = value;
    for (int i = 0; i < MATRIX_CELLS; i++)
        value_append(out, size, " ", label_decimal(cells[i], MATRIX_DECIMALS).text);
}

const SettingType TYPE_MATRIX = {parse_matrix, format_matrix,
                                 .allowed = "six numbers with up to six decimals"};
