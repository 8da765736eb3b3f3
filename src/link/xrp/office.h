/* What the operator's XRP commands share. They work whether or not `spudcade-link run` is running.
 */
#pragma once

#include "link/link_config.h"
#include "link/xrp/lookout.h"

typedef struct {
    Config *config;
    CabinetFeed cabinet;
    LinkDb *db;
    Lookout lookout;
} Office;

typedef bool OfficeWork(Office *office, const void *request, Error *error);

/* Reads the settings and the cabinet's records, catches up with the ledger, and does the work. */
ExitStatus office_run(const Arguments *arguments, OfficeWork *work, const void *request);
