/* Whole files, and where the program's own are. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 1024 };

typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_of(const char *text);
Path path_parent(const char *path);
Path path_join(const char *folder, const char *name);
Path path_with_suffix(const char *path, const char *suffix);

/* Joins them for glob, to which the folder's own name means nothing special. It is "", which
 * matches nothing, if it would be too long. */
Path path_pattern(const char *folder, const char *pattern);

/* The folder of baked art, levels, music and presets: $SPUDCADE_DATA_DIR, else share/ beside the
 * program (a build), else ../share/spudcade from it (an install). */
Path path_data_dir(void);

/* Returns a file's bytes, with a NUL after them, for the caller to free.
 * Refuses, without waiting, anything but a regular file of at most `limit` bytes. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Replaces a file so that a power cut leaves either the old one or the new one, whole. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

/* The same, with exactly that mode whatever the umask; or as file_write does, if it is 0. */
bool file_write_as(const char *path, const void *bytes, size_t size, int mode, Error *error);

/* Makes a folder and any missing parents. */
bool folder_make(const char *path, Error *error);
