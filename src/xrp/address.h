/* Accounts on the XRP Ledger, by their classic address: `r` and up to 34 more of base58. */
#pragma once

#include "base/common.h"

enum { ADDRESS_SIZE = 36, ACCOUNT_ID_SIZE = 20 };

/* A tag is 32 bits, and 0 is one; this stands for a payment that carried none. */
enum { NO_TAG = -1 };

/* Both are false unless its checksum holds. */
bool address_is_valid(const char *address);
bool address_decode(const char *address, uint8_t id[ACCOUNT_ID_SIZE]);
