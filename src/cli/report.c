#include "cli/report.h"

#include <stdio.h>
#include <string.h>

#include "base/strings.h"
#include "config/encoding.h"
#include "config/settings.h"

bool report_format(const Arguments *arguments, ReportFormat *format)
{
    bool json = cli_flag(arguments, "json") != NULL;
    bool csv = cli_flag(arguments, "csv") != NULL;
    *format = json ? REPORT_JSON : csv ? REPORT_CSV : REPORT_TEXT;
    if (json && csv)
        cli_usage_error("choose one of --json and --csv");
    return !(json && csv);
}

void report_csv_text(const char *text)
{
    putchar('"');
    if (*text && strchr("=+-@ \t\r.0123456789", *text))
        putchar('\'');
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    putchar('"');
}

json_t *report_json_text(const char *text)
{
    char printable[SETTINGS_TEXT_SIZE];
    string_copy(printable, sizeof printable, text);
    encoding_make_printable(printable);
    return json_string(printable);
}

void report_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(value);
}
