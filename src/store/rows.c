#include "store/rows.h"

#include <sqlite3.h>

#include "base/strings.h"

void store_new_id(char id[STORE_ID_SIZE])
{
    unsigned char bits[STORE_ID_SIZE / 2];
    sqlite3_randomness(sizeof bits, bits);
    for (size_t i = 0; i < sizeof bits; i++)
        string_format(id + 2 * i, STORE_ID_SIZE - 2 * i, "%02x", bits[i]);
}
