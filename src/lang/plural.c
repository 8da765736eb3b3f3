#include "lang/plural.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"

enum { DEEPEST = 32 };

typedef struct {
    const char *at;
    uint64_t n;
    bool failed;
} Reader;

/* One that begins as another does stands before it. */
static const struct {
    const char *sign;
    int rank;
} OPERATORS[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                 {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static bool take(Reader *reader, const char *sign)
{
    reader->at += strspn(reader->at, " \t");
    if (*reader->at != *sign || !string_starts_with(reader->at, sign))
        return false;
    reader->at += strlen(sign);
    return true;
}

static uint64_t fail(Reader *reader)
{
    reader->failed = true;
    reader->at = "";
    return 0;
}

static uint64_t apply(Reader *reader, const char *sign, uint64_t a, uint64_t b)
{
    bool or_equal = sign[1] == '=' && a == b;
    switch (*sign) {
    case '|':
        return a || b;
    case '&':
        return a && b;
    case '=':
        return a == b;
    case '!':
        return a != b;
    case '<':
        return a < b || or_equal;
    case '>':
        return a > b || or_equal;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    default:
        return b == 0 ? fail(reader) : *sign == '/' ? a / b : a % b;
    }
}

static uint64_t read_choice(Reader *reader, int depth);

static uint64_t read_operand(Reader *reader, int depth)
{
    if (depth > DEEPEST)
        return fail(reader);
    if (take(reader, "n"))
        return reader->n;
    if (take(reader, "!"))
        return !read_operand(reader, depth + 1);
    if (take(reader, "(")) {
        uint64_t value = read_choice(reader, depth + 1);
        return take(reader, ")") ? value : fail(reader);
    }
    if (!isdigit((unsigned char)*reader->at))
        return fail(reader);
    char *end;
    uint64_t value = strtoull(reader->at, &end, 10);
    reader->at = end;
    return value;
}

/* Reads as far as the operators are of that rank or above. */
static uint64_t read_sum(Reader *reader, int rank, int depth)
{
    uint64_t value = read_operand(reader, depth);
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (OPERATORS[i].rank >= rank && take(reader, OPERATORS[i].sign)) {
            uint64_t other = read_sum(reader, OPERATORS[i].rank + 1, depth);
            value = apply(reader, OPERATORS[i].sign, value, other);
            i = -1;
        }
    }
    return value;
}

static uint64_t read_choice(Reader *reader, int depth)
{
    uint64_t test = read_sum(reader, 0, depth);
    if (!take(reader, "?"))
        return test;
    uint64_t if_so = read_choice(reader, depth + 1);
    uint64_t if_not = take(reader, ":") ? read_choice(reader, depth + 1) : fail(reader);
    return test ? if_so : if_not;
}

int plural_form(const char *rule, uint64_t n)
{
    Reader reader = {rule, n, false};
    uint64_t form = read_choice(&reader, 0);
    return reader.failed || *reader.at || form > INT_MAX ? -1 : (int)form;
}
