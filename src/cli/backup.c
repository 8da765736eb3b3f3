/* `spudcade backup`: all that the cabinet has stored, in one file. */
#include <stdio.h>
#include <unistd.h>

#include "base/cli.h"
#include "store/archive.h"
#include "store/link/link_db.h"

static ExitStatus backup(const Arguments *arguments)
{
    const char *file = arguments->operands.items[0];
    Error error;
    if (!archive_back_up(cli_state_dir(arguments), file, &error))
        return cli_fail("%s", error.text);
    fprintf(stderr, "backed up to %s\n", file);
    if (access(link_db_path(cli_state_dir(arguments)).text, F_OK) == 0)
        fputs("link.db is left out: spudcade-link rebuilds it from the broker and the ledger\n",
              stderr);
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
