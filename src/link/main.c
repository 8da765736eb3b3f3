#include "link/commands.h"

int main(int argc, char **argv)
{
    static const Command *const commands[] = {&link_run_command, &link_fleet_command};
    return cli_main("spudcade-link", commands, COUNT_OF(commands), argc, argv);
}
