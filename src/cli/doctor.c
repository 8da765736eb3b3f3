/* `spudcade doctor`: what the cabinet would find, and how to mend what is wrong. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "cli/settings.h"
#include "platform/examine.h"
#include "platform/system/sysfs.h"
#include "store/archive.h"
#include "store/fleeting.h"

enum { MEBIBYTE = 1024 * 1024, LEAST_FREE_MEBIBYTES = 32 };

static int report_lines(Examination *examination, const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        examination_fault(examination, "correct that line, then run 'systemctl reload spudcade'",
                          "%s", problems->lines[i]);
    return problems->count;
}

static void examine_settings(Examination *examination, const Config *config)
{
    examination_heading(examination, "Settings");
    int count = report_lines(examination, config_problems(config));
    count += report_lines(examination, config_mistranslations(config));
    if (count == 0)
        examination_found(examination, "every line is understood");
}

static void examine_disk(Examination *examination, const char *folder, const struct statvfs *disk)
{
    uint64_t free_mebibytes = (uint64_t)disk->f_bavail * disk->f_frsize / MEBIBYTE;
    const Fleeting *fleeting = fleeting_find(folder);
    if (disk->f_flag & ST_RDONLY)
        examination_fault(examination, "put it on a writable partition, or check the disk",
                          "%s is on a read-only disk, so nothing can be kept", folder);
    else if (access(folder, R_OK | W_OK | X_OK) != 0)
        examination_fault(examination, "run this with sudo, or give the folder to this user",
                          "%s: %s", folder, strerror(errno));
    else if (fleeting)
        examination_fault(examination, fleeting->remedy,
                          "%s is on %s, which a reboot will empty, so no coins are asked for",
                          folder, fleeting->cause);
    else if (free_mebibytes < LEAST_FREE_MEBIBYTES)
        examination_fault(examination, "free some space, as with 'journalctl --vacuum-size=16M'",
                          "%s has only %" PRIu64 " MiB free", folder, free_mebibytes);
    else
        examination_found(examination, "%s is writable, with %" PRIu64 " MiB free", folder,
                          free_mebibytes);
}

static void count_row(void *user, const StoreRow *row)
{
    (void)row;
    ++*(int *)user;
}

static void examine_storage(Examination *examination, const char *folder)
{
    examination_heading(examination, "Storage");
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0) {
        if (errno == ENOENT)
            examination_found(examination, "%s will be made at the first start", folder);
        else
            examination_fault(examination, "run this with sudo, or name another --state-dir",
                              "%s: %s", folder, strerror(errno));
        return;
    }
    examine_disk(examination, folder, &disk);
    int rows = 0;
    Error error;
    if (access(folder, R_OK | X_OK) != 0)
        return;
    if (archive_read(folder, false, count_row, &rows, &error))
        examination_found(examination, "the stored data is sound (%d rows)", rows);
    else
        examination_fault(examination,
                          "if it is damaged, start the cabinet, which takes the newest backup; "
                          "if it is from a newer release, install that release",
                          "%s", error.text);
}

static ExitStatus doctor(const Arguments *arguments)
{
    Config *config = cli_settings_load(arguments);
    const Settings *settings = config_settings(config);
    Examination examination = {.out = stdout};
    examine_settings(&examination, config);
    examine_displays(&examination, SYSFS_CLASSES, &settings->display);
    examine_input(&examination, settings);
    examine_sound(&examination, SYSFS_CLASSES, settings);
    examine_permissions(&examination);
    examine_storage(&examination, cli_state_dir(arguments));
    examine_board(&examination, SYSFS_CLASSES, settings);
    config_free(config);
    printf("%d fault%s\n", examination.faults, examination.faults == 1 ? "" : "s");
    return examination.faults == 0 ? EXIT_OK : EXIT_BAD_INPUT;
}

const Command doctor_command = {
    .name = "doctor",
    .summary = "Check the displays, input, sound, permissions, storage, clock and power",
    .run = doctor,
};
