/* Opens and closes tournaments by the cabinet's clock. */
#pragma once

#include "cabinet/records/records.h"
#include "cabinet/visit/lineup.h"

/* Call at each tick. A tournament that is due waits for an entry that is still being played, and
 * nothing opens or closes while the clock is unset. */
void schedule_tick(Records *records, const Lineup *lineup, Random *random);

/* The game's open tournament, or NULL if players should see none. */
const Round *schedule_open_round(const Tournaments *tournaments, const Settings *settings,
                                 MachineClock clock, int game);

/* What every entrant plays. */
GameSetup schedule_setup(const Game *game, const Round *round);

/* "Closes in 3 days.", or in hours or minutes. */
Label schedule_time_left(const Round *round, MachineClock clock);
