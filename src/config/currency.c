#include "config/currency.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/value.h"

typedef struct {
    const char *code, *symbol;
    int decimals;
} Currency;

/* Only those with a well-known symbol or without the usual two decimals. */
static const Currency CURRENCIES[] = {
    {"USD", "$", 2}, {"CAD", "$", 2},  {"AUD", "$", 2},   {"NZD", "$", 2}, {"MXN", "$", 2},
    {"SGD", "$", 2}, {"HKD", "$", 2},  {"BRL", "R$", 2},  {"EUR", "€", 2}, {"GBP", "£", 2},
    {"JPY", "¥", 0}, {"CNY", "¥", 2},  {"KRW", "", 0},    {"CLP", "$", 0}, {"ISK", "", 0},
    {"VND", "", 0},  {"PYG", "", 0},   {"UGX", "", 0},    {"XAF", "", 0},  {"XOF", "", 0},
    {"BHD", "", 3},  {"JOD", "", 3},   {"KWD", "", 3},    {"OMR", "", 3},  {"TND", "", 3},
    {"IQD", "", 3},  {"token", "", 0}, {"tokens", "", 0},
};

static Currency look_up(const char *name)
{
    for (int i = 0; i < COUNT_OF(CURRENCIES); i++) {
        const Currency *known = &CURRENCIES[i];
        if (strcasecmp(name, known->code) == 0 || (*name && string_equal(name, known->symbol)))
            return *known;
    }
    return (Currency){name, isalpha((unsigned char)*name) ? "" : name, 2};
}

int currency_decimals(const char *currency)
{
    return look_up(currency).decimals;
}

static bool is_mark_of(const Currency *currency, const char *text, size_t length)
{
    for (; length > 0 && *text == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    Label mark = label_format("%.*s", (int)length, text);
    return length == 0 || string_equal(mark.text, currency->symbol) ||
           strcasecmp(mark.text, currency->code) == 0;
}

bool currency_parse(const char *currency, const char *text, int64_t *amount)
{
    static const char numeric[] = "0123456789.,";
    Currency known = look_up(currency);
    size_t before = strcspn(text, numeric);
    size_t length = strspn(text + before, numeric);
    const char *after = text + before + length;
    return is_mark_of(&known, text, before) && is_mark_of(&known, after, strlen(after)) &&
           value_decimal(label_format("%.*s", (int)length, text + before).text, known.decimals,
                         amount);
}

void currency_format_number(const char *currency, int64_t amount, char *out, size_t size)
{
    int decimals = currency_decimals(currency);
    int64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    if (decimals == 0)
        string_format(out, size, "%" PRId64, amount);
    else
        string_format(out, size, "%" PRId64 ".%0*d", amount / unit, decimals, (int)(amount % unit));
}

void currency_format(const char *currency, int64_t amount, char *out, size_t size)
{
    Currency known = look_up(currency);
    char number[CURRENCY_TEXT_SIZE];
    currency_format_number(currency, amount, number, sizeof number);
    if (*known.symbol)
        string_format(out, size, "%s%s", known.symbol, number);
    else if (strncmp(known.code, "token", strlen("token")) == 0)
        string_format(out, size, "%s %s", number, amount == 1 ? "token" : "tokens");
    else
        string_format(out, size, "%s %s", number, known.code);
}
