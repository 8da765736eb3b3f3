/* The commands of `spudcade-link`. */
#include "link/commands.h"
#include "link/xrp/xrp.h"

int main(int argc, char **argv)
{
    static const Command *const commands[] = {&link_run_command, &link_fleet_command,
                                              &xrp_payments_command, &xrp_payouts_command,
                                              &xrp_mint_command};
    return cli_main("spudcade-link", commands, COUNT_OF(commands), argc, argv);
}
