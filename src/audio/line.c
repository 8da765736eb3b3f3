#include "audio/line.h"

#include <stdlib.h>
#include <string.h>

#include "audio/pitch.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/utf8.h"

enum { MAX_FILE_BYTES = 64 * 1024 };

static const char BLANKS[] = " \t\r";

bool line_refuse(const Line *line, const char *format, ...)
{
    char cause[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    string_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_at(line->error, line->file, line->number, "%s", cause);
}

static bool add_word(Line *line, char *word)
{
    char *equals = strchr(word, '=');
    if (line->word_count == LINE_MAX_WORDS || line->option_count == LINE_MAX_OPTIONS)
        return line_refuse(line, "the line is too long");
    if (!equals) {
        line->words[line->word_count++] = word;
        return true;
    }
    if (equals == word || equals[1] == '\0')
        return line_refuse(line, "an option is written key=value, without spaces");
    *equals = '\0';
    line->options[line->option_count++] = (Option){word, equals + 1};
    return true;
}

static bool read_line(Line *line, char *text, LineHandler *handler, void *state)
{
    char *rest = NULL;
    line->word_count = line->option_count = 0;
    line->keyword = strtok_r(text, BLANKS, &rest);
    if (!line->keyword || line->keyword[0] == '#')
        return true;
    for (char *word; (word = strtok_r(NULL, BLANKS, &rest)) && word[0] != '#';) {
        if (!add_word(line, word))
            return false;
    }
    return handler(state, line);
}

bool lines_read(const char *path, LineHandler *handler, void *state, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, MAX_FILE_BYTES, &size, error);
    if (!text)
        return false;
    Line line = {.file = path, .error = error};
    bool good = strlen(text) == size || line_refuse(&line, "this is not UTF-8 text");
    utf8_make_spaces_plain(text);
    char *next = text + utf8_mark_length(text);
    while (good && *next != '\0') {
        char *start = next;
        next += strcspn(next, "\r\n");
        if (next[0] == '\r' && next[1] == '\n')
            next++;
        if (*next != '\0')
            *next++ = '\0';
        line.number++;
        good = read_line(&line, start, handler, state);
    }
    free(text);
    return good;
}

bool line_expect(const Line *line, int fewest, int most, const char *usage)
{
    return (line->word_count >= fewest && line->word_count <= most) ||
           line_refuse(line, "expected: %s %s", line->keyword, usage);
}

bool line_name(const Line *line, char name[SOUND_NAME_SIZE])
{
    return string_copy(name, SOUND_NAME_SIZE, line->words[0]) ||
           line_refuse(line, "a name has at most %d characters", SOUND_NAME_SIZE - 1);
}

bool line_number(const Line *line, const char *text, Parameter parameter)
{
    char *end = NULL;
    float value = strtof(text, &end);
    bool in_range = value >= parameter.low && value <= parameter.high;
    if (*end != '\0' || !in_range) {
        return line_refuse(line, "%s must be a number from %g to %g, not '%s'", parameter.key,
                           (double)parameter.low, (double)parameter.high, text);
    }
    *parameter.value = value;
    return true;
}

bool line_pitch(const Line *line, const char *text, int *pitch)
{
    return pitch_parse(text, pitch) ||
           line_refuse(line, "'%s' is not a note such as C4, F#5 or Bb2", text);
}

static bool apply_option(const Line *line, Option option, const Parameter *parameters, int count)
{
    char known[ERROR_TEXT_SIZE] = "";
    for (int i = 0; i < count; i++) {
        if (string_equal(option.key, parameters[i].key))
            return line_number(line, option.value, parameters[i]);
    }
    for (int i = 0; i < count; i++) {
        size_t used = strlen(known);
        string_format(known + used, sizeof known - used, " %s", parameters[i].key);
    }
    return line_refuse(line, "unknown option '%s'; %s takes%s", option.key, line->keyword,
                       count > 0 ? known : " none");
}

bool line_options(const Line *line, const Parameter *parameters, int count)
{
    for (int i = 0; i < line->option_count; i++) {
        if (!apply_option(line, line->options[i], parameters, count))
            return false;
    }
    return true;
}
