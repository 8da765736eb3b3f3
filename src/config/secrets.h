/* Spots a wallet's key among the settings, so that it is neither kept nor quoted. For use inside
 * config/. */
#pragma once

#include <stdbool.h>

#define SECRET_REFUSAL                                                                             \
    "this looks like a wallet's secret, which the cabinet must never hold: delete it, and move "   \
    "the funds if anyone else could have read it"

/* A seed is spotted anywhere. A private key, recovery words and secret numbers look like other
 * things, so only in the section "xrp". */
bool secret_is_in(const char *section, const char *text);
