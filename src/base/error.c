#include "base/error.h"

#include "base/strings.h"

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    string_vformat(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...)
{
    char cause[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    string_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (line == 0)
        return error_set(error, "%s: %s", file, cause);
    return error_set(error, "%s:%d: %s", file, line, cause);
}
