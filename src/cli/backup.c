#include <stdio.h>

#include "base/cli.h"
#include "store/archive.h"

static ExitStatus backup(const Arguments *arguments)
{
    const char *file = arguments->operands.items[0];
    Error error;
    if (!archive_back_up(cli_state_dir(arguments), file, &error))
        return cli_fail("%s", error.text);
    fprintf(stderr, "backed up to %s\n", file);
    return EXIT_OK;
}

const Command backup_command = {
    .name = "backup",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write all that the cabinet has stored to one file; it may be running",
    .run = backup,
};
