#include "lang/tr.h"

#include <string.h>

const char *tr(const char *key)
{
    return tr_english(key);
}

const char *tr_in(const char *context, const char *english)
{
    (void)context;
    return english;
}

const char *tr_n(const char *one, const char *many, int64_t count)
{
    return count == 1 ? one : many;
}

const char *tr_english(const char *key)
{
    const char *end_of_context = strchr(key, '\004');
    return end_of_context ? end_of_context + 1 : key;
}
