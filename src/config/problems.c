#include "config/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "config/encoding.h"

static void count_left_out(Problems *problems)
{
    if (problems->total > PROBLEMS_KEPT)
        snprintf(problems->lines[PROBLEMS_KEPT - 1], PROBLEM_SIZE, "and %d more problems",
                 problems->total - (PROBLEMS_KEPT - 1));
}

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
{
    problems->total++;
    count_left_out(problems);
    if (problems->count == PROBLEMS_KEPT)
        return;
    char *text = problems->lines[problems->count++];
    int used = line > 0 ? snprintf(text, PROBLEM_SIZE, "%.300s:%d: ", file, line)
                        : snprintf(text, PROBLEM_SIZE, "%.300s: ", file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, (size_t)(PROBLEM_SIZE - used), format, arguments);
    va_end(arguments);
    encoding_make_printable(text);
}

void problems_join(Problems *problems, const Problems *more)
{
    for (int i = 0; i < more->count && problems->count < PROBLEMS_KEPT; i++)
        memcpy(problems->lines[problems->count++], more->lines[i], PROBLEM_SIZE);
    problems->total += more->total;
    count_left_out(problems);
}

static void add_heard(void *problems, const char *path, int line, const char *cause)
{
    problems_add(problems, path, line, "%s", cause);
}

PoListener problems_listener(Problems *problems)
{
    return (PoListener){add_heard, problems};
}
