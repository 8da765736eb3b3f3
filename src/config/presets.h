/* Which presets the settings choose. For use inside config/. */
#pragma once

#include "config/statements.h"

/* The file of the last good choice for that setting, or "". A bad choice becomes a mistake. */
Path presets_choose(const ConfigSchema *schema, Statements *statements, int index);

/* Whether the last word on the venue is a mistake, or contradicts another in its file. */
bool presets_venue_is_unclear(const ConfigSchema *schema, const Statements *statements);

/* The setting that a mistake spoils: the one that was meant, or -1 if that chose a free venue. */
int presets_spoilt_by(const ConfigSchema *schema, int meant, const char *value);
