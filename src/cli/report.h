/* Printing stored data so that people's text stays text. */
#pragma once

#include <jansson.h>

#include "base/cli.h"

typedef enum { REPORT_TEXT, REPORT_JSON, REPORT_CSV } ReportFormat;

/* From --json and --csv. Prints a usage error if both were given. */
bool report_format(const Arguments *arguments, ReportFormat *format);

/* Prints a quoted cell that no spreadsheet takes for a formula or a number. */
void report_csv_text(const char *text);

/* A JSON string, even of bytes that are not UTF-8. */
json_t *report_json_text(const char *text);

/* Prints the value and releases it. */
void report_json(json_t *value);
