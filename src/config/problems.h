/* What was wrong with some input, as `file:line: cause` lines ready to print. */
#pragma once

#include "base/common.h"

enum { PROBLEMS_KEPT = 48, PROBLEM_SIZE = 512 };

/* Zero-initialise it. When there are too many, the last line says how many more there were. */
typedef struct {
    int count;
    int total; /* also those that did not fit */
    char lines[PROBLEMS_KEPT][PROBLEM_SIZE];
} Problems;

/* A line of 0 means the whole file, and gives `file: cause`. Control characters become `?`, so
 * that quoted input cannot forge a log line. */
void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A line each: as a command's complaints on stderr, or as warnings in the log. */
void problems_print(const Problems *problems);
void problems_log(const Problems *problems);
