/* The lines that presets want in a Raspberry Pi's config.txt and cmdline.txt, and those two files
 * with the lines in place. A preset states them in comments:
 *
 *     # config.txt: dtoverlay=vc4-kms-v3d
 *     # cmdline.txt: quiet loglevel=1
 *
 * Merging into a text that has been merged already changes nothing. */
#pragma once

#include <stdio.h>

#include "base/error.h"

/* Writes what a preset's text wants in the file of that name, a line at a time. */
void boot_lines_wanted(const char *preset, const char *file_name, FILE *out);

/* A copy, to be freed, without a byte-order mark and with "\n" for each lone "\r". The firmware is
 * not known to read either. The two functions below need such a text. */
char *boot_text_tidy(const char *text);

/* Writes `text` with the `wanted` lines in a marked block, which takes the place of any earlier
 * one. A line that already applies to every board is not repeated. `path` is for the error. */
bool boot_merge_config(const char *text, const char *wanted, const char *path, FILE *out,
                       Error *error);

/* Writes `text` with the `wanted` words on its first line, the only one that the firmware reads.
 * A word `key=value` replaces those with the same key. */
bool boot_merge_cmdline(const char *text, const char *wanted, const char *path, FILE *out,
                        Error *error);
