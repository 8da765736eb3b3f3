/* What the records do when they have come from a backup. For use inside records/. */
#pragma once

#include "cabinet/records/records.h"

/* What went wrong with a restore. It is shown, like the gap, until the next collection. */
#define FACT_RESTORE_FAULT "restore.fault"
void rewind_forget_fault(Records *records);

/* A backup has taken the database's place, and the world has moved on since it was made: its
 * credits have been played, its cash collected and its prizes paid. Otherwise it does nothing. */
void rewind_catch_up(Records *records, const Replaced *replaced);
