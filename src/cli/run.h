/* `spudcade run`: the cabinet, on real devices or on a script. */
#pragma once

#include "base/cli.h"
#include "game/replay.h"

/* Runs on real devices until told to stop. With `watch` it shows only that recording, stores
 * nothing, and stops at its end. */
ExitStatus run_cabinet(const Arguments *arguments, const Replay *watch);
