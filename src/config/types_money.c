/* Settings that make up the pricing. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "config/currency.h"
#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

enum { CODE_LENGTH = 3, LONGEST_CURRENCY = 12 };

/* Three letters are a code, in capitals; a longer word goes into lower case. */
static bool parse_currency(const SettingContext *context, const char *text, void *value,
                           Error *error)
{
    (void)error;
    size_t length = strlen(text);
    if (length == 0 || length > LONGEST_CURRENCY || strpbrk(text, "0123456789,:"))
        return false;
    string_copy(value, context->spec->size, text);
    for (char *at = value; *at && length >= CODE_LENGTH; at++)
        *at = (char)(length == CODE_LENGTH ? toupper : tolower)((unsigned char)*at);
    return true;
}

const SettingType TYPE_CURRENCY = {parse_currency, type_format_text,
                                   /* Translators: keep what is typed in English: tokens. */
                                   TR_MESSAGE("a code such as USD or EUR, a symbol, or tokens"),
                                   .single = true};

static bool parse_money(const SettingContext *context, const char *text, void *value, Error *error)
{
    int64_t amount = 0;
    if (!currency_parse(context->currency, text, &amount, error) || amount < context->spec->min ||
        amount > currency_scale(context->currency).most)
        return false;
    *(int *)value = (int)amount;
    return true;
}

static void format_money(const SettingContext *context, const void *value, char *out, size_t size)
{
    currency_format_number(context->currency, *(const int *)value, out, size);
}

static void describe_money(const SettingContext *context, char *out, size_t size)
{
    if (!*context->currency) {
        string_copy(out, size, TR_MESSAGE("an amount in the currency"));
        return;
    }
    char least[CURRENCY_TEXT_SIZE];
    char most[CURRENCY_TEXT_SIZE];
    currency_format_number(context->currency, context->spec->min, least, sizeof least);
    currency_format_number(context->currency, currency_scale(context->currency).most, most,
                           sizeof most);
    string_format(out, size, TR_MESSAGE("an amount from %s to %s %s"), least, most,
                  context->currency);
}

static bool step_money(const SettingContext *context, void *value, int direction)
{
    CurrencyScale scale = currency_scale(context->currency);
    SettingSpec spec = {.min = context->spec->min, .max = scale.most, .step = scale.step};
    return type_step_number(&(SettingContext){.spec = &spec}, value, direction);
}

const SettingType TYPE_MONEY = {parse_money, format_money, .describe = describe_money,
                                .step = step_money, .single = true};

/* Reads "amount:credits". The colon is found first, because the amount may hold a comma. */
static bool read_deal(const SettingContext *context, const char **text, Bonus *deal, Error *error)
{
    const char *colon = strchr(*text, ':');
    if (!colon)
        return false;
    Label amount = label_format("%.*s", (int)(colon - *text), *text);
    char credits[SETTINGS_WORD_SIZE];
    *text = colon + 1;
    return parse_money(context, amount.text, &deal->money, error) &&
           value_next_item(text, ",; \t", credits, sizeof credits) &&
           value_int(credits, 1, SETTINGS_MAX_DEAL_CREDITS, &deal->credits);
}

static int by_money(const void *a, const void *b)
{
    const Bonus *first = a;
    const Bonus *second = b;
    return first->money != second->money ? first->money - second->money
                                         : first->credits - second->credits;
}

static bool parse_bonus(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char *const nothing[] = {"", "none", "no", "off", "false", "0", NULL};
    BonusList *list = value;
    int word = 0;
    if (value_word(text, nothing, &word))
        return true;
    for (; *text; text += strspn(text, ",; \t")) {
        if (list->count == SETTINGS_MAX_BONUSES)
            return error_set(error, TR_MESSAGE("there can be at most %d deals"),
                             SETTINGS_MAX_BONUSES);
        if (!read_deal(context, &text, &list->deals[list->count++], error))
            return false;
    }
    qsort(list->deals, (size_t)list->count, sizeof list->deals[0], by_money);
    return true;
}

static void format_bonus(const SettingContext *context, const void *value, char *out, size_t size)
{
    const BonusList *list = value;
    if (list->count == 0)
        string_copy(out, size, "none");
    for (int i = 0; i < list->count; i++) {
        char amount[CURRENCY_TEXT_SIZE];
        format_money(context, &list->deals[i].money, amount, sizeof amount);
        value_append(out, size, ", ", label_format("%s:%d", amount, list->deals[i].credits).text);
    }
}

const SettingType TYPE_BONUS = {
    parse_bonus, format_bonus,
    /* Translators: keep what is typed in English: none. */
    .allowed = TR_MESSAGE(
        "none, or amount:credits pairs such as 2.00:5, 5.00:15, each up to 500 credits")};
