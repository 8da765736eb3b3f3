/* JSON that comes from, or goes to, people who are not trusted. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "store/rows.h"

/* Room for a part of a replay. The broker is asked to send nothing larger. */
enum { MESSAGE_LIMIT = 256 * 1024 };

/* The object in a payload, to be released; NULL for anything else, or too large or intricate. */
json_t *message_parse(Blob payload);

/* A string, cut to fit and made printable; "" for NULL or any other kind of value. */
void message_text(const json_t *value, char *out, size_t size);

/* The same for a name that people read, where a cut is shown by an ellipsis. */
void message_name(const json_t *value, char *out, size_t size);

/* Whether the member is an integer in low..high. If not, `*value` is left alone. */
bool message_number(const json_t *object, const char *key, int64_t low, int64_t high,
                    int64_t *value);

/* A JSON string, even of bytes that are not UTF-8. */
json_t *message_string(const char *text);
