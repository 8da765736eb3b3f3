/* `spudcade restore`: puts a backup in place. */
#include <stdio.h>

#include "base/cli.h"
#include "store/archive.h"

static ExitStatus restore(const Arguments *arguments)
{
    const char *file = arguments->operands.items[0];
    Error error;
    if (!archive_restore(cli_state_dir(arguments), file, &error))
        return cli_fail("%s", error.text);
    fprintf(stderr, "restored from %s\n", file);
    return EXIT_OK;
}

const Command restore_command = {
    .name = "restore",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Replace what a stopped cabinet has stored with a backup",
    .run = restore,
};
