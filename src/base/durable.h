/* Making a change outlast a power cut. On failure each sets errno. */
#pragma once

#include <stdbool.h>

/* A file's bytes, or a folder's names. Where that can never be done, nothing is amiss. */
bool durable_sync(const char *path);

/* That this name has been made, given to another file, or removed. */
bool durable_name(const char *path);
