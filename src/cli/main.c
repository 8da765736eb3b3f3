/* cli/ is the commands of `spudcade`. It alone joins the cabinet to the games and the platform, and
 * decides nothing about money or play. A command prints its result on stdout and its complaints on
 * stderr, and exits with an ExitStatus. */
#include <sys/auxv.h>

#include "base/cli.h"

/* Each is defined in the file of its name. */
extern const Command run_command, check_config_command, simulate_command, replay_command,
    books_command, audit_command, scores_command, shelf_command, doctor_command, backup_command,
    restore_command, boot_lines_command;

int main(int argc, char **argv)
{
#ifdef __arm__
    if (!(getauxval(AT_HWCAP) & HWCAP_ARM_NEON))
        return cli_fail("this processor lacks NEON; a Raspberry Pi 2 or later has it");
#endif
    static const Command *const commands[] = {
        &run_command,    &check_config_command, &simulate_command, &replay_command,
        &books_command,  &audit_command,        &scores_command,   &shelf_command,
        &doctor_command, &backup_command,       &restore_command,  &boot_lines_command,
    };
    return cli_main("spudcade", commands, COUNT_OF(commands), argc, argv);
}
