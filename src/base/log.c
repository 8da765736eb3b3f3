#include "base/log.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/strings.h"

enum { LINE_SIZE = 1024, SOURCES = 256, BURST_LINES = 30, SECONDS_PER_LINE = 60 };

/* The priorities that the journal reads from a line's "<N>" prefix. */
typedef enum { PRIORITY_ERROR = 3, PRIORITY_WARNING = 4, PRIORITY_INFO = 6 } Priority;

/* A leaky bucket for one place in the code. Many share a format, so it goes by the address. */
typedef struct {
    const void *place;
    int64_t empty_at;
    int dropped;
} Source;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Source sources[SOURCES];

static Source *source_for(const void *place)
{
    Source *quietest = &sources[0];
    for (int i = 0; i < SOURCES; i++) {
        if (sources[i].place == place)
            return &sources[i];
        if (sources[i].empty_at < quietest->empty_at)
            quietest = &sources[i];
    }
    *quietest = (Source){.place = place};
    return quietest;
}

static bool source_admit(Source *source)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (source->empty_at < now.tv_sec)
        source->empty_at = now.tv_sec;
    if (source->empty_at - now.tv_sec >= BURST_LINES * SECONDS_PER_LINE) {
        source->dropped++;
        return false;
    }
    source->empty_at += SECONDS_PER_LINE;
    return true;
}

static void write_line(Priority priority, char *line, int dropped)
{
    for (char *at = line; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f')
            *at = '?';
    }
    char prefix[8] = "";
    char suffix[48] = "";
    if (getenv("JOURNAL_STREAM"))
        string_format(prefix, sizeof prefix, "<%d>", priority);
    if (dropped > 0)
        string_format(suffix, sizeof suffix, " (and %d more like it)", dropped);
    fprintf(stderr, "%s%s%s\n", prefix, line, suffix);
}

static void log_at(const void *place, Priority priority, const char *format, va_list arguments)
{
    char line[LINE_SIZE];
    string_vformat(line, sizeof line, format, arguments);
    pthread_mutex_lock(&lock);
    Source *source = source_for(place);
    if (source_admit(source)) {
        write_line(priority, line, source->dropped);
        source->dropped = 0;
    }
    pthread_mutex_unlock(&lock);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_at(__builtin_return_address(0), PRIORITY_INFO, format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_at(__builtin_return_address(0), PRIORITY_WARNING, format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_at(__builtin_return_address(0), PRIORITY_ERROR, format, arguments);
    va_end(arguments);
}

void log_requested(const char *line)
{
    fprintf(stderr, "%s\n", line);
}
