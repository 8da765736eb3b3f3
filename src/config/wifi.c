#include "config/wifi.h"

#include <ctype.h>
#include <string.h>

#include "config/encoding.h"
#include "config/zones.h"
#include "lang/mark.h"

enum { SHORTEST_PASSWORD = 8, KEY_DIGITS = 64 };

bool wifi_is_kept(const char *password)
{
    return *password && !password[strspn(password, "*")];
}

bool wifi_set_name(WifiNetwork *network, const char *text, Error *error)
{
    if (strlen(text) >= sizeof network->name || !encoding_is_printable(text, strlen(text)))
        return error_set(error, TR_MESSAGE("a network's name is at most 32 bytes of text"));
    return string_copy(network->name, sizeof network->name, type_is_none(text) ? "" : text);
}

bool wifi_set_password(WifiNetwork *network, const char *text, Error *error)
{
    size_t length = strlen(text);
    bool is_phrase = length >= SHORTEST_PASSWORD && length < KEY_DIGITS;
    bool is_key = length == KEY_DIGITS && strspn(text, "0123456789abcdefABCDEF") == length;
    if (type_is_none(text) || wifi_is_kept(text))
        text = type_is_none(text) ? "" : WIFI_KEPT;
    else if (!(is_phrase || is_key) || !encoding_is_printable(text, length))
        return error_set(error, TR_MESSAGE("Wi-Fi passwords have 8 to 63 characters"));
    return string_copy(network->password, sizeof network->password, text);
}

bool wifi_set_country(WifiNetwork *network, const char *text, Error *error)
{
    Label code = label_format("%s", type_is_none(text) ? "" : text);
    for (char *at = code.text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    if (string_equal(code.text, "UK"))
        code = label_format("GB");
    if (code.text[0] && !zones_has_country(code.text))
        return error_set(error,
                         TR_MESSAGE("a country is its two-letter code, such as US, GB or DE"));
    return string_copy(network->country, sizeof network->country, code.text);
}

bool wifi_password_is_unclear(const IniEntry *entry)
{
    return string_equal(entry->key, "wifi_password") && entry->has_tight_comment;
}

static bool parse_name(const SettingContext *context, const char *text, void *value, Error *error)
{
    WifiNetwork network = {0};
    return wifi_set_name(&network, text, error) &&
           string_copy(value, context->spec->size, network.name);
}

static bool parse_password(const SettingContext *context, const char *text, void *value,
                           Error *error)
{
    (void)context;
    *(bool *)value = !type_is_none(text);
    return wifi_set_password(&(WifiNetwork){0}, text, error);
}

static bool parse_country(const SettingContext *context, const char *text, void *value,
                          Error *error)
{
    WifiNetwork network = {0};
    return wifi_set_country(&network, text, error) &&
           string_copy(value, context->spec->size, network.country);
}

const SettingType TYPE_WIFI_NAME = {parse_name, type_format_or_none,
                                    "none, or a name of up to 32 bytes", .verbatim = true};
const SettingType TYPE_WIFI_PASSWORD = {parse_password, type_format_withheld,
                                        "none, or 8 to 63 characters", .secret = true,
                                        .verbatim = true};
const SettingType TYPE_WIFI_COUNTRY = {parse_country, type_format_or_none,
                                       "none, or a two-letter code such as US, GB or DE",
                                       .single = true};
