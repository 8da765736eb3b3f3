/* `spudcade restore`: puts a backup's records, and then its files, in place. */
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cabinet/payments/payments.h"
#include "cabinet/records/records.h"
#include "cli/carried_files.h"
#include "cli/settings.h"
#include "lang/mark.h"
#include "platform/system/wall_clock.h"
#include "store/archive.h"

/* A bare name may be that of a file in the state directory, which only the service can enter. */
static Path find_backup(const Arguments *arguments)
{
    const char *name = arguments->operands.items[0];
    Path stored = path_join(cli_state_dir(arguments), name);
    bool is_stored =
        !strchr(name, '/') && access(name, F_OK) != 0 && access(stored.text, F_OK) == 0;
    return is_stored ? stored : path_of(name);
}

static bool restore_records(const Arguments *arguments, const char *file, Error *error)
{
    Replaced replaced = records_before_restore(cli_state_dir(arguments));
    Path name = path_of(file);
    replaced.backup =
        label_format(TR_MESSAGE("from %.90s, on the command line"), basename(name.text));
    replaced.clock = wall_clock_now();
    replaced.clock.trusted = wall_clock_is_trusted();
    if (!archive_restore(cli_state_dir(arguments), file, error))
        return false;
    Config *config = cli_settings_load(arguments);
    records_finish_restore(cli_state_dir(arguments), config, &payments_extension, &replaced);
    config_free(config);
    fprintf(stderr, "restored from %s; its credits are cleared, and the books have a gap\n", file);
    return true;
}

static ExitStatus restore(const Arguments *arguments)
{
    Path file = find_backup(arguments);
    Error error;
    CarriedFiles *files = carried_files_read(file.text, &error);
    if (!files)
        return cli_fail("%s", error.text);
    ExitStatus status = EXIT_OK;
    if (!restore_records(arguments, file.text, &error))
        status = cli_fail("%s", error.text);
    else if (!carried_files_put_back(files, arguments))
        status = cli_fail("the records are restored, but not all of the settings");
    carried_files_free(files);
    return status;
}

const Command restore_command = {
    .name = "restore",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Replace a stopped cabinet's records and settings with a backup's",
    .run = restore,
};
