#include "xrp/address.h"

#include <string.h>

#include "xrp/sha256.h"

/* A zero that means "account", the id, and the start of the hash of the hash of those two. */
enum { CHECKED_SIZE = 1 + ACCOUNT_ID_SIZE, CHECKSUM_SIZE = 4, SIZE = CHECKED_SIZE + CHECKSUM_SIZE };

static const char ALPHABET[] = "rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz";

static bool read_base58(const char *text, uint8_t number[SIZE])
{
    for (; *text; text++) {
        const char *digit = strchr(ALPHABET, *text);
        if (!digit)
            return false;
        int carry = (int)(digit - ALPHABET);
        for (int i = SIZE - 1; i >= 0; i--, carry >>= 8) {
            carry += number[i] * (int)strlen(ALPHABET);
            number[i] = (uint8_t)carry;
        }
        if (carry != 0)
            return false;
    }
    return true;
}

bool address_decode(const char *address, uint8_t id[ACCOUNT_ID_SIZE])
{
    uint8_t bytes[SIZE] = {0};
    if (!read_base58(address, bytes))
        return false;
    /* Each leading zero byte is one `r`. An extra one leaves the number as it was. */
    size_t zeros = 0;
    while (zeros < SIZE && bytes[zeros] == 0)
        zeros++;
    Sha256 once = sha256_of(bytes, CHECKED_SIZE);
    Sha256 twice = sha256_of(once.bytes, sizeof once.bytes);
    memcpy(id, bytes + 1, ACCOUNT_ID_SIZE);
    return zeros > 0 && zeros == strspn(address, "r") &&
           memcmp(twice.bytes, bytes + CHECKED_SIZE, CHECKSUM_SIZE) == 0;
}

bool address_is_valid(const char *address)
{
    uint8_t id[ACCOUNT_ID_SIZE];
    return address_decode(address, id);
}
