/* SHA-256 (FIPS 180-4), of public data only. The cabinet needs it to check an address, and links no
 * library of cryptography. */
#pragma once

#include "base/common.h"

enum { SHA256_SIZE = 32 };

typedef struct {
    uint8_t bytes[SHA256_SIZE];
} Sha256;

Sha256 sha256_of(const void *bytes, size_t size);
