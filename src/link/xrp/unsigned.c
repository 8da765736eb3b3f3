#include "link/xrp/unsigned.h"

#include <inttypes.h>
#include <stdio.h>

enum { USUAL_FEE = 12, HIGHEST_FEE = 100000 };

bool unsigned_read_fee(const Arguments *arguments, Drops *fee)
{
    *fee = USUAL_FEE;
    return cli_int_flag(arguments, "fee", 1, HIGHEST_FEE, fee);
}

json_t *unsigned_begin(const char *type, const char *account, int64_t sequence, Drops fee)
{
    json_t *transaction = json_object();
    unsigned_set_text(transaction, "TransactionType", type);
    unsigned_set_text(transaction, "Account", account);
    unsigned_set_number(transaction, "Sequence", sequence);
    unsigned_set_drops(transaction, "Fee", fee);
    return transaction;
}

void unsigned_set_text(json_t *transaction, const char *field, const char *text)
{
    json_object_set_new(transaction, field, json_string(text));
}

void unsigned_set_number(json_t *transaction, const char *field, int64_t number)
{
    json_object_set_new(transaction, field, json_integer(number));
}

void unsigned_set_drops(json_t *transaction, const char *field, Drops drops)
{
    unsigned_set_text(transaction, field, label_format("%" PRId64, drops).text);
}

void unsigned_print(json_t *transaction)
{
    json_dumpf(transaction, stdout, 0);
    putchar('\n');
    json_decref(transaction);
}

void unsigned_hex(const void *bytes, size_t size, char *out)
{
    static const char digits[] = "0123456789ABCDEF";
    for (const uint8_t *byte = bytes; size > 0; size--, byte++) {
        *out++ = digits[*byte >> 4];
        *out++ = digits[*byte & 0xF];
    }
    *out = '\0';
}
