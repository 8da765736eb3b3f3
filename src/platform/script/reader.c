#include "platform/script/reader.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "config/value.h"

enum { MAX_ARGUMENTS = 3, MAX_COORDINATE = 100000 };

typedef enum {
    TAKES_NOTHING,
    TAKES_NAME,
    TAKES_RIVAL,
    TAKES_PATH, /* the rest of the line, spaces included */
    TAKES_TICKS,
    TAKES_X,
    TAKES_Y,
    TAKES_FINGER,
    TAKES_LEVEL,
    TAKES_BUTTON,
    TAKES_ATTACHMENT,
    TAKES_TICKETS,
    TAKES_TIME,
} Argument;

typedef struct {
    const char *usage;
    int required;
    Argument arguments[MAX_ARGUMENTS];
} Grammar;

static const char *const VERB_NAMES[VERB_COUNT + 1] = {
    "wait", "until",  "tap", "down",   "move",    "up",  "click", "press", "hold",     "release",
    "play", "versus", "bot", "attach", "tickets", "jam", "clock", "shot",  "gpu-shot", "state",
};

static const Grammar GRAMMAR[VERB_COUNT] = {
    [VERB_WAIT] = {"wait TICKS", 1, {TAKES_TICKS}},
    [VERB_UNTIL] = {"until SCREEN|settled TICKS", 2, {TAKES_NAME, TAKES_TICKS}},
    [VERB_TAP] = {"tap X Y", 2, {TAKES_X, TAKES_Y}},
    [VERB_DOWN] = {"down X Y [FINGER]", 2, {TAKES_X, TAKES_Y, TAKES_FINGER}},
    [VERB_MOVE] = {"move X Y [FINGER]", 2, {TAKES_X, TAKES_Y, TAKES_FINGER}},
    [VERB_UP] = {"up [FINGER]", 0, {TAKES_FINGER}},
    [VERB_CLICK] = {"click ID", 1, {TAKES_NAME}},
    [VERB_PRESS] = {"press BUTTON", 1, {TAKES_BUTTON}},
    [VERB_HOLD] = {"hold BUTTON", 1, {TAKES_BUTTON}},
    [VERB_RELEASE] = {"release BUTTON", 1, {TAKES_BUTTON}},
    [VERB_PLAY] = {"play GAME [LEVEL]", 1, {TAKES_NAME, TAKES_LEVEL}},
    [VERB_VERSUS] = {"versus GAME", 1, {TAKES_NAME}},
    [VERB_BOT] = {"bot PLAYER [PLAYER]", 1, {TAKES_NAME, TAKES_RIVAL}},
    [VERB_ATTACH] = {"attach CONTROLS", 1, {TAKES_ATTACHMENT}},
    [VERB_TICKETS] = {"tickets COUNT", 1, {TAKES_TICKETS}},
    [VERB_JAM] = {"jam", 0, {TAKES_NOTHING}},
    [VERB_CLOCK] = {"clock YYYY-MM-DDTHH:MM", 1, {TAKES_TIME}},
    [VERB_SHOT] = {"shot FILE.png", 1, {TAKES_PATH}},
    [VERB_GPU_SHOT] = {"gpu-shot FILE.png", 1, {TAKES_PATH}},
    [VERB_STATE] = {"state", 0, {TAKES_NOTHING}},
};

static const char SPACES[] = " \t";

PRINTF_LIKE(2, 3) static bool refuse(ScriptReader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    string_vformat(reader->cause, sizeof reader->cause, format, arguments);
    va_end(arguments);
    return false;
}

static bool parse_count(ScriptReader *reader, const char *word, int min, int max, int *out)
{
    return value_int(word, min, max, out) ||
           refuse(reader, "'%.40s' is not a whole number from %d to %d", word, min, max);
}

static bool parse_coordinate(ScriptReader *reader, const char *word, float *out)
{
    char *end;
    *out = strtof(word, &end);
    return (!*end && *out >= -MAX_COORDINATE && *out <= MAX_COORDINATE) ||
           refuse(reader, "'%.40s' is not a position in pixels", word);
}

static bool parse_button(ScriptReader *reader, const char *word, Role *out)
{
    int index;
    if (!value_word(word, ROLE_NAMES, &index))
        return refuse(reader, "no button '%.40s'; did you mean '%s'?", word,
                      value_nearest(word, ROLE_NAMES));
    *out = (Role)index;
    return true;
}

static bool parse_attachment(ScriptReader *reader, const char *word, Attachment *out)
{
    static const char *const NAMES[] = {"no_sticks",    "one_stick",   "two_sticks", "no_touch",
                                        "single_touch", "multi_touch", NULL};
    int index;
    if (!value_word(word, NAMES, &index))
        return refuse(reader, "no controls '%.40s'; did you mean '%s'?", word,
                      value_nearest(word, NAMES));
    *out = (Attachment)index;
    return true;
}

static bool parse_time(ScriptReader *reader, const char *word, int64_t *out)
{
    struct tm date = {0};
    const char *rest = strptime(word, "%Y-%m-%dT%H:%M", &date);
    if (rest && *rest)
        rest = strptime(rest, ":%S", &date);
    int day = date.tm_mday;
    *out = timegm(&date); /* this turns 30 February into a day in March */
    if (!rest || *rest || *out < 0 || date.tm_mday != day)
        return refuse(reader, "'%.40s' is not a date and time such as 2027-01-31T18:00", word);
    return true;
}

static bool parse_argument(ScriptReader *reader, Argument kind, const char *word, ScriptStep *step)
{
    switch (kind) {
    case TAKES_TICKS:
        return parse_count(reader, word, 0, INT_MAX, &step->ticks);
    case TAKES_X:
        return parse_coordinate(reader, word, &step->x);
    case TAKES_Y:
        return parse_coordinate(reader, word, &step->y);
    case TAKES_FINGER:
        return parse_count(reader, word, 0, SCRIPT_FINGERS - 1, &step->finger);
    case TAKES_LEVEL:
        return parse_count(reader, word, 1, INT_MAX, &step->level);
    case TAKES_BUTTON:
        return parse_button(reader, word, &step->role);
    case TAKES_ATTACHMENT:
        return parse_attachment(reader, word, &step->attachment);
    case TAKES_TICKETS:
        return parse_count(reader, word, 0, INT_MAX, &step->tickets);
    case TAKES_RIVAL:
        string_copy(step->rival, sizeof step->rival, word);
        return true;
    case TAKES_TIME:
        return parse_time(reader, word, &step->local_time);
    default:
        string_copy(step->name, sizeof step->name, word);
        return true;
    }
}

/* Cuts the next word off `*rest`; it ends at any of `ends`. NULL if there is none. */
static char *cut_word(char **rest, const char *ends)
{
    char *word = *rest + strspn(*rest, SPACES);
    *rest = word + strcspn(word, ends);
    if (**rest)
        *(*rest)++ = '\0';
    return *word ? word : NULL;
}

static bool parse_step(ScriptReader *reader, const char *verb, char *rest, ScriptStep *step)
{
    int index;
    if (!value_word(verb, VERB_NAMES, &index))
        return refuse(reader, "no verb '%.40s'; did you mean '%s'?", verb,
                      value_nearest(verb, VERB_NAMES));
    *step = (ScriptStep){.verb = (ScriptVerb)index};
    const Grammar *grammar = &GRAMMAR[index];
    int given = 0;
    for (; given < MAX_ARGUMENTS && grammar->arguments[given] != TAKES_NOTHING; given++) {
        Argument kind = grammar->arguments[given];
        const char *word = cut_word(&rest, kind == TAKES_PATH ? "" : SPACES);
        if (!word)
            break;
        if (!parse_argument(reader, kind, word, step))
            return false;
    }
    if (given < grammar->required || cut_word(&rest, SPACES))
        return refuse(reader, "expected '%s'", grammar->usage);
    return true;
}

/* Gives "\r" and "\r\n" as "\n". It never looks ahead, which would stall on a pipe. */
static int read_byte(ScriptReader *reader)
{
    int byte = getc(reader->file);
    if (byte == '\n' && reader->after_return)
        byte = getc(reader->file);
    reader->after_return = byte == '\r';
    return reader->after_return ? '\n' : byte;
}

/* Reads a line, without its comment or trailing space. */
static bool read_line(ScriptReader *reader, char line[SCRIPT_LINE_SIZE])
{
    size_t length = 0;
    bool in_comment = false;
    reader->line++;
    for (int byte = read_byte(reader); byte != EOF && byte != '\n'; byte = read_byte(reader)) {
        if (iscntrl(byte) && !isspace(byte))
            return refuse(reader, "this is not plain text; save the script as UTF-8");
        in_comment = in_comment || byte == '#';
        if (in_comment)
            continue;
        if (length == SCRIPT_LINE_SIZE - 1)
            return refuse(reader, "the line is longer than %d bytes", SCRIPT_LINE_SIZE - 1);
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    utf8_make_spaces_plain(line);
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    line[length] = '\0';
    return !ferror(reader->file) || refuse(reader, "cannot read: %s", strerror(errno));
}

ScriptRead script_read(ScriptReader *reader, ScriptStep *step)
{
    while (!feof(reader->file)) {
        char line[SCRIPT_LINE_SIZE] = "";
        if (!read_line(reader, line))
            return SCRIPT_BAD;
        char *rest = line + (reader->line == 1 ? utf8_mark_length(line) : 0);
        const char *verb = cut_word(&rest, SPACES);
        if (verb)
            return parse_step(reader, verb, rest, step) ? SCRIPT_STEP : SCRIPT_BAD;
    }
    return SCRIPT_END;
}
