/* A Raspberry Pi's config.txt as its firmware reads it: with `include` files in place, and under
 * conditional filters. The card may be meant for any board, so a filter such as [pi4] is taken to
 * hold on some. */
#pragma once

#include "base/files.h"
#include "base/strings.h"

#define BOOT_BLOCK_START "# Spudcade's lines, which 'spudcade boot-lines' rewrites"
#define BOOT_BLOCK_END "# End of Spudcade's lines"
#define BOOT_EVERY_BOARD "[all]"

enum { BOOT_MAX_FILES = 32, BOOT_MAX_LINES = 1000 };

typedef struct {
    Path path;
    char *original;
    char *text; /* without a byte-order mark, and with "\n" for each lone "\r" */
    bool is_cmdline;
} BootFile;

/* A setting that some board reads. */
typedef struct {
    const BootFile *file; /* NULL for one that is to go in the block */
    int number;
    Label text;
    int filter;  /* 0 if every board reads it; lines under the same filters share a number */
    bool wanted; /* by a preset */

    const char *why_changed; /* NULL if it stays as it is */
    Label changed;           /* takes the place of `text` */
} BootLine;

typedef struct {
    int file_count, line_count;
    BootFile files[BOOT_MAX_FILES]; /* config.txt, those it includes, then the kernel's options */
    BootLine *lines;                /* in the firmware's order, without those in the block */
    int lines_before_block;         /* all of them, if there is no block */
} BootConfig;

/* Reads config.txt in `folder`, and every file of settings or kernel options that it leads to. */
BootConfig *boot_config_read(const char *folder, Error *error);
void boot_config_free(BootConfig *config);

/* Adds a line that every board reads, which may move the others. NULL if there are too many. */
BootLine *boot_config_add(BootConfig *config, const char *text, Error *error);

/* What follows `start` in the line, or NULL if it starts otherwise. */
const char *boot_line_after(const BootLine *line, const char *start);
