#include "base/error.h"

#include <string.h>

#include "base/strings.h"

enum { LONGEST_PATH_SHOWN = 255 };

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
    /* A long path gives up its first folders, or it would leave no room for the cause. */
    size_t length = strlen(file);
    const char *rest =
        length > LONGEST_PATH_SHOWN ? strchr(file + length - LONGEST_PATH_SHOWN, '/') : NULL;
    return error_set(error, "%s%.*s%s: %s", rest ? "..." : "", LONGEST_PATH_SHOWN,
                     rest ? rest : file, line ? label_format(":%d", line).text : "", cause);
}
