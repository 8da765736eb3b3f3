#include "config/currency.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/value.h"
#include "lang/mark.h"
#include "lang/numbers.h"
#include "lang/tr.h"

enum {
    GROUP = 3,      /* digits between thousands separators */
    MILLI = 1000,   /* SIZES counts in thousandths of a whole unit */
    LARGE = 100000, /* from this usual price up, nobody counts in fractions of a unit */
    STEPS_IN_PRICE = 10,
    PRICES_IN_LIMIT = 1000,
    LEAST_LIMIT = 1000000,
    GREATEST_LIMIT = 500000000,
};

typedef struct {
    const char *code, *symbol;
    int decimals; /* never to be changed: the books hold minor units */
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

/* What else people write beside whole units, and after hundredths. Each list is parted by spaces.
 */
static const struct {
    const char *codes, *whole, *hundredths;
} MARKS[] = {
    {"USD CAD AUD NZD SGD HKD", "dollar dollars", "c ¢ cent cents"},
    {"USD", "US$", ""},
    {"CAD", "C$ CA$", ""},
    {"AUD", "A$ AU$", ""},
    {"NZD", "NZ$", ""},
    {"SGD", "S$", ""},
    {"HKD", "HK$", ""},
    {"EUR", "euro euros", "c ct cts cent cents"},
    {"GBP", "pound pounds", "p pence"},
    {"CHF", "Fr. Fr SFr. SFr", "Rp. Rp ct c"},
    {"JPY", "円 ￥ yen", ""},
    {"CNY", "元 块 ￥ RMB yuan", "分"},
    {"TWD", "NT$ $ 元", ""},
    {"KRW", "₩ ￦ 원 won", ""},
    {"SEK NOK DKK ISK", "kr kr. kronor kroner :-", "öre øre"},
    {"PLN", "zł zl", "gr"},
    {"CZK", "Kč Kc", ""},
    {"HUF", "Ft", ""},
    {"RON MDL", "lei leu", "bani"},
    {"BGN", "лв лв.", ""},
    {"RSD", "din din. дин", ""},
    {"RUB", "₽ руб руб. р р.", ""},
    {"UAH", "₴ грн грн.", ""},
    {"KZT", "₸ тг", ""},
    {"TRY", "₺ TL", ""},
    {"ILS", "₪ NIS", ""},
    {"AED MAD", "Dh Dhs", ""},
    {"SAR QAR", "SR QR", ""},
    {"KWD BHD JOD", "KD BD JD", "fils"},
    {"INR PKR LKR NPR", "₹ Rs Rs. /-", ""},
    {"IDR", "Rp Rp.", ""},
    {"MYR", "RM", "sen"},
    {"THB", "฿ บาท baht", ""},
    {"PHP", "₱ P", ""},
    {"VND", "₫ đ", ""},
    {"ZAR", "R", "c"},
    {"NGN", "₦ N", ""},
    {"KES", "KSh /=", ""},
    {"XAF XOF", "CFA FCFA F", ""},
    {"BRL", "real reais", "centavos"},
    {"PEN", "S/ S/.", ""},
    {"PYG", "₲ Gs Gs.", ""},
    {"MXN ARS CLP COP UYU DOP", "$ peso pesos", "centavos"},
    {"token tokens", "token tokens", ""},
};

/* A usual price, which is also the first slot's coin, and the second slot's coin. */
static const struct {
    int price, coin2;
    const char *codes;
} SIZES[] = {
    {1000, 1000, "token tokens"},
    {100, 100, "KWD BHD OMR"},
    {500, 1000, "EUR GBP CHF AUD NZD SGD JOD TND AZN BAM BGN"},
    {1000, 1000, "AED SAR QAR MYR BRL CNY RON LYD TMT XCD BOB GTQ TTD GHS"},
    {1000, 2000, "GEL BYN FJD PGK WST TOP SBD MVR"},
    {2000, 5000, "PLN ILS PEN HKD MOP BWP TJS"},
    {5000, 10000, "SEK NOK DKK MXN ZAR MAD NAD LSL SZL MDL SCR TRY UAH ZMW ERN SLE"},
    {10000, 20000,
     "CZK TWD THB PHP INR EGP UYU HNL NIO MUR RUB MZN DOP BTN CUP SRD MRU MKD KGS "
     "AFN NPR BDT KES ETB GMD"},
    {100000, 500000, "JPY CLP XAF XOF CRC AMD"},
    {100000, 200000,
     "ISK HUF XPF RSD ALL DZD PKR LKR JMD KZT DJF KMF VUV CVE HTG GYD LRD YER NGN "
     "AOA"},
    {500000, 1000000, "KRW ARS RWF IQD COP UGX TZS MNT MMK KHR MWK BIF CDF MGA SOS SDG"},
    {5000000, 10000000, "IDR VND PYG UZS LAK GNF LBP IRR SYP"},
};

static bool is_listed(const char *list, const char *word)
{
    size_t wanted = strlen(word);
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == wanted && strncasecmp(list, word, length) == 0)
            return true;
    }
    return false;
}

static Currency look_up(const char *name)
{
    for (int i = 0; i < COUNT_OF(CURRENCIES); i++) {
        const Currency *known = &CURRENCIES[i];
        if (strcasecmp(name, known->code) == 0 || (*name && string_equal(name, known->symbol)))
            return *known;
    }
    return (Currency){name, isalpha((unsigned char)*name) ? "" : name, 2};
}

static int unit_of(const Currency *currency)
{
    int unit = 1;
    for (int i = 0; i < currency->decimals; i++)
        unit *= 10;
    return unit;
}

static bool is_tokens(const Currency *currency)
{
    return is_listed("token tokens", currency->code);
}

/* The row of SIZES for a code, or for a mark such as "kr"; -1 for one the size of the dollar. */
static int size_of(const Currency *currency)
{
    Label code = label_format("%s", currency->code);
    for (int i = COUNT_OF(MARKS) - 1; i >= 0; i--) {
        const char *codes = MARKS[i].codes;
        if (is_listed(MARKS[i].whole, currency->code))
            value_next_item(&codes, " ", code.text, sizeof code.text);
    }
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        if (is_listed(SIZES[i].codes, code.text))
            return i;
    }
    return -1;
}

static bool is_large(const Currency *currency)
{
    int size = size_of(currency);
    return size >= 0 && SIZES[size].price >= LARGE;
}

int currency_decimals(const char *currency)
{
    return look_up(currency).decimals;
}

CurrencyScale currency_scale(const char *currency)
{
    CurrencyScale scale = {.coin = {25, 100}, .price = 50};
    Currency known = look_up(currency);
    int size = *currency ? size_of(&known) : -1;
    if (size >= 0) {
        scale.price = scale.coin[0] = (int)((int64_t)SIZES[size].price * unit_of(&known) / MILLI);
        scale.coin[1] = (int)((int64_t)SIZES[size].coin2 * unit_of(&known) / MILLI);
    }
    scale.step = int_max(scale.price / STEPS_IN_PRICE, 1);
    scale.most = *currency ? int_max(scale.price * PRICES_IN_LIMIT, LEAST_LIMIT) : GREATEST_LIMIT;
    return scale;
}

bool currency_same(const char *a, const char *b)
{
    Currency first = look_up(a);
    Currency second = look_up(b);
    return strcasecmp(first.code, second.code) == 0 || (is_tokens(&first) && is_tokens(&second));
}

static bool is_mark(const Currency *currency, const char *mark, bool of_hundredths)
{
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (is_listed(MARKS[i].codes, currency->code) &&
            is_listed(of_hundredths ? MARKS[i].hundredths : MARKS[i].whole, mark))
            return true;
    }
    return !of_hundredths && (!*mark || string_equal(mark, currency->symbol) ||
                              strcasecmp(mark, currency->code) == 0);
}

static Label trimmed(const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return label_format("%.*s", (int)(end - start), start);
}

/* With plain digits for full-width ones, and without the dash that stands for no cents. */
static Label plainly(const char *text)
{
    static const char *const spellings[][2] = {
        {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"}, {"４", "4"}, {"５", "5"},
        {"６", "6"}, {"７", "7"}, {"８", "8"}, {"９", "9"}, {"，", ","}, {"．", "."},
        {"’", "'"},  {",-", ""},  {".-", ""},  {",–", ""},  {".–", ""}};
    Label plain = label_format("%s", text);
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        for (const char *at; (at = strstr(plain.text, spellings[i][0]));)
            plain = label_format("%.*s%s%s", (int)(at - plain.text), plain.text, spellings[i][1],
                                 at + strlen(spellings[i][0]));
    }
    return plain;
}

/* Takes the thousands separators out of `number`, if they stand where such separators do. */
static bool ungroup(const Currency *currency, char *number, Error *error)
{
    size_t lead = strspn(number, "0123456789");
    char separator = number[lead];
    if (lead == 0 || lead > GROUP || *number == '0' || !separator)
        return true;
    char *rest = number + lead;
    int groups = 0;
    for (; *rest == separator && strspn(rest + 1, "0123456789") == GROUP; rest += 1 + GROUP)
        groups++;
    bool may_be_decimal = groups == 1 && !*rest && strchr(".,", separator);
    bool has_thousandths = currency->decimals == GROUP;
    if (groups == 0 || *rest == separator ||
        (may_be_decimal && has_thousandths && !is_large(currency)))
        return true;
    if (may_be_decimal && (has_thousandths || !is_large(currency)))
        return error_set(error,
                         TR_MESSAGE("%s could mean two things; write %s, or use fewer decimals"),
                         number, label_format("%.*s%s", (int)lead, number, number + lead + 1).text);
    for (char *at = number + lead; groups > 0; groups--, at += GROUP)
        memmove(at, at + 1, strlen(at));
    return true;
}

bool currency_parse(const char *currency, const char *text, int64_t *amount, Error *error)
{
    Currency known = look_up(currency);
    Label plain = plainly(text);
    const char *start = plain.text + strcspn(plain.text, "0123456789");
    /* The point of `$.50` is the number's, and that of `Rp.500` the mark's. */
    if (start > plain.text && strchr(".,", start[-1]) &&
        !is_mark(&known, trimmed(plain.text, start).text, false))
        start--;
    const char *end = start + strspn(start, "0123456789.,' ");
    Label number = trimmed(start, end);
    Label before = trimmed(plain.text, start);
    Label after = trimmed(end, end + strlen(end));
    if (strlen(text) >= CURRENCY_TEXT_SIZE || !is_mark(&known, before.text, false))
        return false;
    if (known.decimals > 0 && !before.text[0] && is_mark(&known, after.text, true))
        return string_to_int(number.text, 0, GREATEST_LIMIT, amount);
    /* A fraction of an Iraqi dinar, once written out, would look like thousands. */
    return is_mark(&known, after.text, false) && ungroup(&known, number.text, error) &&
           value_decimal(number.text, known.decimals, amount) &&
           (known.decimals != GROUP || !is_large(&known) || *amount % unit_of(&known) == 0);
}

void currency_format_number(const char *currency, int64_t amount, char *out, size_t size)
{
    Currency known = look_up(currency);
    int unit = unit_of(&known);
    if (unit == 1 || (amount % unit == 0 && is_large(&known)))
        string_format(out, size, "%" PRId64, amount / unit);
    else
        string_format(out, size, "%s%lld.%0*d", amount < 0 ? "-" : "", llabs(amount / unit),
                      known.decimals, abs((int)(amount % unit)));
}

void currency_format(const char *currency, int64_t amount, char *out, size_t size)
{
    Currency known = look_up(currency);
    char number[CURRENCY_TEXT_SIZE];
    currency_format_number(currency, amount, number, sizeof number);
    if (*known.symbol)
        string_format(out, size, "%s%s%s", amount < 0 ? "-" : "", known.symbol,
                      number + (amount < 0));
    else if (is_tokens(&known))
        string_format(out, size, "%s %s", number, amount == 1 ? "token" : "tokens");
    else
        string_format(out, size, "%s %s", number, known.code);
}

static Label with_mark(const Currency *currency, int64_t amount, const char *number)
{
    if (is_tokens(currency))
        /* Translators: the metal tokens that a venue sells in place of coins. */
        return label_format(tr_n("%s token", "%s tokens", amount), number);
    if (string_equal(currency->code, "JPY"))
        return label_format(tr_in("an amount of yen", "¥%s"), number);
    if (*currency->symbol)
        /* Translators: a symbol such as € or R$, then the number. For "0,50 €" write
         * "%2$s %1$s", with a no-break space, U+00A0. */
        return label_format(tr_in("money with a symbol", "%s%s"), currency->symbol, number);
    /* Translators: the number, then a code such as CHF. */
    return label_format(tr_in("money with a code", "%s %s"), number, currency->code);
}

Label tr_money(const char *currency, int64_t amount)
{
    Currency known = look_up(currency);
    int unit = unit_of(&known);
    int64_t size = llabs(amount);
    Label number = size % unit == 0 && is_large(&known) ? tr_number(size / unit)
                                                        : tr_decimal(size, known.decimals);
    return label_format("%s%s", amount < 0 ? "-" : "", with_mark(&known, size, number.text).text);
}
