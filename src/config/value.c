#include "config/value.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"

enum { MAX_DIGITS = 12, THOUSANDS_GROUP = 3, MAX_COMPARED = 63 };

static const char DIGITS[] = "0123456789";

bool value_decimal(const char *text, int decimals, int64_t *out)
{
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    int whole = (int)strspn(text, DIGITS);
    const char *fraction = text + whole;
    if (*fraction == '.' || *fraction == ',')
        fraction++;
    int places = (int)strspn(fraction, DIGITS);
    if (fraction[places] != '\0' || whole + places == 0 || whole > MAX_DIGITS)
        return false;
    if (places > decimals && (places == THOUSANDS_GROUP && whole > 0 && *text != '0'))
        return false;
    if (places > decimals && (int)strspn(fraction + decimals, "0") != places - decimals)
        return false;
    int64_t value = 0;
    for (int i = 0; i < whole; i++)
        value = value * 10 + (text[i] - '0');
    for (int i = 0; i < decimals; i++)
        value = value * 10 + (i < places ? fraction[i] - '0' : 0);
    *out = negative ? -value : value;
    return true;
}

bool value_int(const char *text, int min, int max, int *out)
{
    int64_t value = 0;
    if (!value_decimal(text, 0, &value) || value < min || value > max)
        return false;
    *out = (int)value;
    return true;
}

bool value_word(const char *text, const char *const *words, int *out)
{
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *out = i;
            return true;
        }
    }
    return false;
}

bool value_bool(const char *text, bool *out)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int index = 0;
    if (!value_word(text, words, &index))
        return false;
    *out = index % 2 == 1;
    return true;
}

Label value_rate_text(int64_t rate)
{
    enum { DECIMALS = 3 };
    return label_format("%s%%", label_decimal(rate, DECIMALS).text);
}

bool value_next_item(const char **cursor, const char *separators, char *item, size_t size)
{
    const char *start = *cursor;
    while (*start && (strchr(separators, *start) || isblank((unsigned char)*start)))
        start++;
    size_t length = strcspn(start, separators);
    *cursor = start + length;
    while (length > 0 && isblank((unsigned char)start[length - 1]))
        length--;
    string_format(item, size, "%.*s", (int)length, start);
    if (length >= size && size >= sizeof "...")
        memcpy(item + size - sizeof "...", "...", sizeof "...");
    return length > 0;
}

bool value_take_any(const char **cursor, const char *words)
{
    const char *at = *cursor + strspn(*cursor, " \t");
    for (Label word; value_next_item(&words, " ", word.text, sizeof word.text);) {
        if (strncasecmp(at, word.text, strlen(word.text)) == 0) {
            *cursor = at + strlen(word.text);
            return true;
        }
    }
    return false;
}

/* Returns its length. */
static int fold_case(char folded[MAX_COMPARED], const char *text)
{
    int length = 0;
    for (; length < MAX_COMPARED && text[length]; length++)
        folded[length] = (char)tolower((unsigned char)text[length]);
    return length;
}

int value_distance(const char *a, const char *b)
{
    char x[MAX_COMPARED], y[MAX_COMPARED];
    int rows = fold_case(x, a), columns = fold_case(y, b);
    uint8_t costs[3][MAX_COMPARED + 1] = {{0}};
    uint8_t *older = costs[0], *old = costs[1], *row = costs[2];
    for (int j = 0; j <= columns; j++)
        row[j] = (uint8_t)j;
    for (int i = 0; i < rows; i++) {
        uint8_t *spare = older;
        older = old;
        old = row;
        row = spare;
        int best = row[0] = (uint8_t)(i + 1);
        for (int j = 0; j < columns; j++) {
            best = int_min(int_min(best, old[j + 1]) + 1, old[j] + (x[i] != y[j]));
            if (i > 0 && j > 0 && x[i] == y[j - 1] && x[i - 1] == y[j])
                best = int_min(best, older[j - 1] + 1);
            row[j + 1] = (uint8_t)best;
        }
    }
    return row[columns];
}

/* A word cut short (`idle` for `idle_seconds`) or run on is nearer than its distance says. */
static int remoteness(const char *text, const char *word)
{
    enum { TELLING_LENGTH = 3, PART_OF_WORD = 3 };
    int doubled = 2 * value_distance(text, word);
    bool part = (strlen(text) >= TELLING_LENGTH && strstr(word, text)) ||
                (strlen(word) >= TELLING_LENGTH && strstr(text, word));
    return part ? int_min(doubled, PART_OF_WORD) : doubled;
}

const char *value_nearest(const char *text, const char *const *words)
{
    const char *nearest = NULL;
    int least = INT_MAX;
    for (; *words; words++) {
        int remote = remoteness(text, *words);
        if (remote < least) {
            least = remote;
            nearest = *words;
        }
    }
    return nearest;
}

void value_list_words(const char *const *words, char *out, size_t size)
{
    out[0] = '\0';
    for (int i = 0; words[i]; i++)
        value_append(out, size, words[i + 1] ? ", " : " or ", words[i]);
}

void value_append(char *out, size_t size, const char *separator, const char *item)
{
    size_t used = strlen(out);
    string_format(out + used, size - used, "%s%s", used > 0 ? separator : "", item);
}
