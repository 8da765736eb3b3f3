/* The subcommands of spudcade-link. */
#pragma once

#include "base/cli.h"

extern const Command link_run_command;
extern const Command link_fleet_command;
