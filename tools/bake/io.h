/* Files, for a tool that stops at the first fault. */
#pragma once

#include "base/files.h"

/* Prints the message and exits with status 1. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1, 2);

Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* A name to write under and then publish, so that builds can share a cache. */
Path path_temporary(const char *path);
void publish(const char *temporary, const char *path);

/* The caller frees the result. */
char *must_read(const char *path, size_t *size);
void must_write(const char *path, const void *bytes, size_t size);
