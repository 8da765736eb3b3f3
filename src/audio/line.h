/* The syntax that all sound files share. A line is a keyword, then words and `key=value` options in
 * any order. A `#` at the start of a word begins a comment, so that F#4 stays a note. */
#pragma once

#include "audio/instrument.h"
#include "base/error.h"

enum { LINE_MAX_WORDS = 256, LINE_MAX_OPTIONS = 32 };

typedef struct {
    const char *key, *value;
} Option;

/* Its strings last only until the next line is read. */
typedef struct {
    const char *file;
    int number;
    Error *error;
    const char *keyword;
    char *words[LINE_MAX_WORDS];
    int word_count;
    Option options[LINE_MAX_OPTIONS];
    int option_count;
} Line;

/* A number that a line may set, and its range. */
typedef struct {
    const char *key;
    float *value;
    float low, high;
} Parameter;

typedef bool LineHandler(void *state, const Line *line);

/* Calls `handler` for each line that is not blank, until one is refused. */
bool lines_read(const char *path, LineHandler *handler, void *state, Error *error);

/* Reports "file:line: cause", and returns false. So does each function below when it fails. */
bool line_refuse(const Line *line, const char *format, ...) PRINTF_LIKE(2, 3);

/* Checks the number of words after the keyword. `usage` shows how the line is written. */
bool line_expect(const Line *line, int fewest, int most, const char *usage);

/* Copies the first word as a name. */
bool line_name(const Line *line, char name[SOUND_NAME_SIZE]);

bool line_number(const Line *line, const char *text, Parameter parameter);
bool line_pitch(const Line *line, const char *text, int *pitch);

/* Applies every option to the parameter of that key, and refuses any other. */
bool line_options(const Line *line, const Parameter *parameters, int count);
