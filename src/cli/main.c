#include "cli/cli.h"

#define PENDING __attribute__((weak))
extern const Command run_command PENDING, check_config_command PENDING, simulate_command PENDING,
    replay_command PENDING, books_command PENDING, scores_command PENDING, doctor_command PENDING,
    backup_command PENDING, restore_command PENDING, shelf_command PENDING;

int main(int argc, char **argv)
{
    const Command *all[] = {&run_command,    &check_config_command, &simulate_command,
                            &replay_command, &books_command,        &scores_command,
                            &doctor_command, &backup_command,       &restore_command,
                            &shelf_command};
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i])
            all[count++] = all[i];
    }
    return cli_main("spudcade", all, count, argc, argv);
}
