/* A backup's settings files, PO files and pictures.
 *
 * They go to those that --config names; or, for the system's own state directory, to the usual
 * places. Any that has no place is left in the state directory, and so is each file that is
 * replaced. A backup may come from anywhere, so the paths in it are not taken on trust. */
#pragma once

#include "base/cli.h"

typedef struct CarriedFiles CarriedFiles;

CarriedFiles *carried_files_read(const char *backup, Error *error);
void carried_files_free(CarriedFiles *files);

/* Says what it does. Returns false if a file could not be written. */
bool carried_files_put_back(const CarriedFiles *files, const Arguments *arguments);
