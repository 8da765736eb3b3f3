/* The cabinet's settings, as the link reads them. */
#pragma once

#include "base/cli.h"
#include "config/config.h"
#include "link/cabinet_feed.h"

/* Each logs what is wrong with them. `arguments` must outlive the result. */
Config *link_config_load(const Arguments *arguments);
void link_config_reload(Config *config);

/* Takes in the changes that were made in the cabinet's service menu. */
void link_config_follow(Config *config, const CabinetFeed *cabinet);
