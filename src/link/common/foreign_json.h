/* JSON from the network. Parsed, "{}," takes a hundred times its size, so a limit on bytes alone
 * would be a loose one. */
#pragma once

#include <stddef.h>

/* No fewer than the values that it holds. */
static inline size_t foreign_json_parts(const char *text, size_t size)
{
    size_t parts = 0;
    for (size_t i = 0; i < size; i++)
        parts += text[i] == ',' || text[i] == '[' || text[i] == '{';
    return parts;
}
