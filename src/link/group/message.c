#include "link/group/message.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "config/encoding.h"
#include "link/common/foreign_json.h"

enum { MOST_PARTS = 4096 };

json_t *message_parse(Blob payload)
{
    if (payload.size == 0 || payload.size > MESSAGE_LIMIT ||
        foreign_json_parts(payload.bytes, payload.size) > MOST_PARTS)
        return NULL;
    json_t *value = json_loadb(payload.bytes, payload.size, 0, NULL);
    if (json_is_object(value))
        return value;
    json_decref(value);
    return NULL;
}

void message_text(const json_t *value, char *out, size_t size)
{
    string_copy(out, size, json_is_string(value) ? json_string_value(value) : "");
    encoding_make_printable(out);
}

void message_name(const json_t *value, char *out, size_t size)
{
    utf8_abridge(out, size, json_is_string(value) ? json_string_value(value) : "");
    encoding_make_printable(out);
}

bool message_number(const json_t *object, const char *key, int64_t low, int64_t high,
                    int64_t *value)
{
    const json_t *member = json_object_get(object, key);
    int64_t number = json_integer_value(member);
    if (!json_is_integer(member) || number < low || number > high)
        return false;
    *value = number;
    return true;
}

json_t *message_string(const char *text)
{
    char printable[STORE_TEXT_SIZE];
    string_copy(printable, sizeof printable, text);
    encoding_make_printable(printable);
    return json_string(printable);
}
