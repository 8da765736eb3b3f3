#include "config/problems.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"
#include "config/encoding.h"

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
{
    problems->total++;
    if (problems->count == PROBLEMS_KEPT) {
        snprintf(problems->lines[PROBLEMS_KEPT - 1], PROBLEM_SIZE, "and %d more problems",
                 problems->total - (PROBLEMS_KEPT - 1));
        return;
    }
    char *text = problems->lines[problems->count++];
    int used = line > 0 ? snprintf(text, PROBLEM_SIZE, "%.300s:%d: ", file, line)
                        : snprintf(text, PROBLEM_SIZE, "%.300s: ", file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, (size_t)(PROBLEM_SIZE - used), format, arguments);
    va_end(arguments);
    encoding_make_printable(text);
}

void problems_print(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        fprintf(stderr, "%s\n", problems->lines[i]);
}

void problems_log(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        log_warning("%s", problems->lines[i]);
}
