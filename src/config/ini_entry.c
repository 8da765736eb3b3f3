/* Reading an entry's value, and saying what is wrong with it. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "config/ini.h"
#include "config/value.h"

void ini_reject(const IniEntry *entry, const char *format, ...)
{
    char cause[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problems_add(entry->problems, entry->file, entry->line, "%s", cause);
}

void ini_reject_key(const IniEntry *entry, const char *const *keys)
{
    ini_reject(entry, "unknown key '%.60s'; the nearest is '%s'", entry->key,
               value_nearest(entry->key, keys));
}

bool ini_int(const IniEntry *entry, int min, int max, int *out)
{
    if (value_int(entry->value, min, max, out))
        return true;
    ini_reject(entry, "%s must be a whole number from %d to %d, not '%.60s'", entry->key, min, max,
               entry->value);
    return false;
}

bool ini_word(const IniEntry *entry, const char *const *words, int *out)
{
    if (value_word(entry->value, words, out))
        return true;
    char allowed[PROBLEM_SIZE];
    value_list_words(words, allowed, sizeof allowed);
    ini_reject(entry, "%s must be %s, not '%.60s'", entry->key, allowed, entry->value);
    return false;
}

bool ini_text(const IniEntry *entry, char *out, size_t size)
{
    size_t length = strlen(entry->value);
    if (length < size) {
        memcpy(out, entry->value, length + 1);
        return true;
    }
    ini_reject(entry, "%s is %zu bytes long; the most is %zu", entry->key, length, size - 1);
    return false;
}
