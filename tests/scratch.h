/* A temporary folder for a test's files. */
#pragma once

#include "base/files.h"

Path scratch_make(void);
void scratch_remove(const Path *scratch);

/* Writes a file, making its folders, and returns its path. */
Path scratch_write(const Path *scratch, const char *name, const char *text);
