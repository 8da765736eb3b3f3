/* The link's side of the XRP Ledger. */
#pragma once

#include "base/cli.h"
#include "link/service.h"

/* Watches the operator's address, and answers the cabinet's questions about skins. */
extern const Service xrp_service;

extern const Command xrp_payments_command, xrp_payouts_command, xrp_mint_command;
