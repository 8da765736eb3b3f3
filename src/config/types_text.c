/* Settings that are text: names, devices, and where linked cabinets meet. Where a word such as auto
 * or none is allowed, it is kept as "". */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

static bool parse_text(const SettingContext *context, const char *text, void *value, Error *error)
{
    return string_copy(value, context->spec->size, text) ||
           error_set(error, TR_MESSAGE("%zu bytes is too long; the most is %zu"), strlen(text),
                     context->spec->size - 1);
}

void type_format_text(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_copy(out, size, value);
}

const SettingType TYPE_TEXT = {parse_text, type_format_text, .allowed = TR_MESSAGE("text")};

bool type_is_none(const char *text)
{
    return !*text || strcasecmp(text, "none") == 0;
}

void type_format_or_none(const SettingContext *context, const void *value, char *out, size_t size)
{
    type_format_text(context, *(const char *)value ? value : "none", out, size);
}

void type_format_withheld(const SettingContext *context, const void *value, char *out, size_t size)
{
    type_format_text(context, *(const bool *)value ? "(given)" : "none", out, size);
}

static bool parse_device(const SettingContext *context, const char *text, void *value, Error *error)
{
    if (!*text || strcasecmp(text, "auto") == 0)
        return true;
    return parse_text(context, type_is_none(text) ? "none" : text, value, error);
}

static void format_device(const SettingContext *context, const void *value, char *out, size_t size)
{
    type_format_text(context, *(const char *)value ? value : "auto", out, size);
}

const SettingType TYPE_DEVICE = {parse_device, format_device, .allowed = "auto or a name"};

const SettingType TYPE_PLACE = {parse_device, format_device,
                                /* Translators: keep what is typed in English: none, auto. */
                                .allowed = TR_MESSAGE("auto, none or a path")};

static bool parse_connector(const SettingContext *context, const char *text, void *value,
                            Error *error)
{
    if (!parse_device(context, text, value, error))
        return false;
    for (char *at = value; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return true;
}

const SettingType TYPE_CONNECTOR = {parse_connector, format_device, "auto or a name",
                                    .single = true};

/* Switch names go into capitals, up to the `@` that begins a device's name. */
static bool parse_binding(const SettingContext *context, const char *text, void *value,
                          Error *error)
{
    if (type_is_none(text))
        return true;
    char list[SETTING_VALUE_SIZE] = "";
    char item[SETTING_VALUE_SIZE];
    while (value_next_item(&text, ",", item, sizeof item)) {
        for (char *at = item; *at && *at != '@'; at++)
            *at = (char)toupper((unsigned char)*at);
        value_append(list, sizeof list, ", ", item);
    }
    const ConfigSchema *schema = context->schema;
    return parse_text(context, list, value, error) &&
           (!schema->check_binding || schema->check_binding(list, error->text, sizeof error->text));
}

const SettingType TYPE_BINDING = {
    parse_binding, type_format_or_none,
    .allowed = "none, or switches such as KEY_5, BTN_SOUTH or ABS_X-, each perhaps with @device"};

/* Whether there is such a preset is checked as the files are read. */
static bool parse_preset(const SettingContext *context, const char *text, void *value, Error *error)
{
    if (type_is_none(text))
        return true;
    if (!parse_text(context, text, value, error))
        return false;
    for (char *at = value; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return !strchr(text, '/');
}

static void describe_preset(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size, "none, or the name of a file in %s/", context->spec->words[0]);
}

const SettingType TYPE_PRESET = {parse_preset, type_format_or_none, .describe = describe_preset,
                                 .single = true};

static bool parse_pin(const SettingContext *context, const char *text, void *value, Error *error)
{
    int digits = (int)strspn(text, "0123456789");
    return type_is_none(text) ||
           (!text[digits] && digits >= context->spec->min && digits <= context->spec->max &&
            parse_text(context, text, value, error));
}

static void describe_pin(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size,
                  /* Translators: keep what is typed in English: none. */
                  TR_MESSAGE("none, or %d to %d digits"), context->spec->min, context->spec->max);
}

const SettingType TYPE_PIN = {parse_pin, type_format_or_none, .describe = describe_pin,
                              .single = true, .secret = true};

static bool parse_led(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char folder[] = "/sys/class/leds/";
    if (string_starts_with(text, folder))
        text += strlen(folder) + strspn(text + strlen(folder), " \t");
    return type_is_none(text) ||
           (!strchr(text, '/') && *text != '.' && parse_text(context, text, value, error));
}

const SettingType TYPE_LED = {parse_led, type_format_or_none,
                              /* Translators: keep what is typed in English: none. */
                              .allowed = TR_MESSAGE("none, or a name under /sys/class/leds")};

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { PLAIN_PORT = 1883, TLS_PORT = 8883, HIGHEST_PORT = 65535 };

static bool skip_prefix(const char **text, const char *prefix)
{
    bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* A name, an IPv4 address, or an IPv6 address in brackets. */
static bool read_host(const char **text, Broker *broker)
{
    bool bracketed = skip_prefix(text, "[");
    size_t length =
        strspn(*text, bracketed ? "0123456789abcdefABCDEF:." : LETTERS_AND_DIGITS ".-_");
    if (length == 0 || length >= sizeof broker->host)
        return false;
    memcpy(broker->host, *text, length);
    *text += length;
    return !bracketed || skip_prefix(text, "]");
}

static bool parse_broker(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context;
    Broker *broker = value;
    if (!*text || strcasecmp(text, "none") == 0)
        return true;
    if (strchr(text, '@'))
        return error_set(error, "the login goes in username and password_file");
    broker->tls = skip_prefix(&text, "mqtts://");
    if (!(broker->tls || skip_prefix(&text, "mqtt://")) || !read_host(&text, broker))
        return false;
    int64_t port = broker->tls ? TLS_PORT : PLAIN_PORT;
    Label rest = label_format("%s", text);
    char *slash = strchr(rest.text, '/');
    if (slash && slash[1] == '\0')
        *slash = '\0';
    if (rest.text[0] &&
        (rest.text[0] != ':' || !string_to_int(rest.text + 1, 1, HIGHEST_PORT, &port)))
        return false;
    broker->port = (int)port;
    return true;
}

static void format_broker(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    const Broker *broker = value;
    bool bracketed = strchr(broker->host, ':') != NULL;
    if (!broker->host[0])
        string_copy(out, size, "none");
    else
        string_format(out, size, "%s://%s%s%s:%d", broker->tls ? "mqtts" : "mqtt",
                      bracketed ? "[" : "", broker->host, bracketed ? "]" : "", broker->port);
}

/* Secret, as the next is, because people write passwords into addresses and logins. */
const SettingType TYPE_BROKER = {parse_broker, format_broker,
                                 "none, mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS",
                                 .single = true, .secret = true};

static bool parse_topic_level(const SettingContext *context, const char *text, void *value,
                              Error *error)
{
    (void)error;
    return !text[strspn(text, LETTERS_AND_DIGITS "-_")] &&
           string_copy(value, context->spec->size, text);
}

const SettingType TYPE_TOPIC_LEVEL = {parse_topic_level, type_format_text,
                                      "up to 31 letters, digits, hyphens and underscores",
                                      .single = true, .secret = true};
