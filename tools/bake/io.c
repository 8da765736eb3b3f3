#include "io.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"

enum { LARGEST_FILE = 1 << 28 };

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

Path path_format(const char *format, ...)
{
    Path path = {""};
    va_list arguments;
    va_start(arguments, format);
    bool whole = string_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (!whole)
        die("%s: the path is too long", path.text);
    return path;
}

Path path_temporary(const char *path)
{
    return path_format("%s.%d.part", path, (int)getpid());
}

void publish(const char *temporary, const char *path)
{
    if (rename(temporary, path) != 0)
        die("%s: %s", path, strerror(errno));
}

char *must_read(const char *path, size_t *size)
{
    Error error;
    char *bytes = file_read(path, LARGEST_FILE, size, &error);
    if (!bytes)
        die("%s", error.text);
    return bytes;
}

void must_write(const char *path, const void *bytes, size_t size)
{
    Error error;
    if (!file_write(path, bytes, size, &error))
        die("%s", error.text);
}
