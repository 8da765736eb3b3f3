#include "config/xrp.h"

#include <string.h>
#include <strings.h>

#include "base/strings.h"
#include "config/value.h"
#include "lang/mark.h"
#include "xrp/address.h"
#include "xrp/drops.h"

static bool parse_address(const SettingContext *context, const char *text, void *value,
                          Error *error)
{
    if (type_is_none(text))
        return true;
    if (address_is_valid(text))
        return string_copy(value, context->spec->size, text);
    if (*text == 'r')
        error_set(error, "its checksum is wrong, so it is mistyped; copy it from the wallet again");
    return false;
}

const SettingType TYPE_XRP_ADDRESS = {parse_address, type_format_or_none,
                                      "none, or a classic address, which begins with r",
                                      .single = true, .secret = true};

static bool parse_server(const SettingContext *context, const char *text, void *value, Error *error)
{
    static const char *const schemes[] = {"https://", "http://"};
    if (type_is_none(text))
        return true;
    if (strncasecmp(text, "ws", 2) == 0)
        return error_set(error, "this is for WebSocket; give the server's https:// address");
    for (int i = 0; i < COUNT_OF(schemes); i++) {
        size_t length = strlen(schemes[i]);
        if (strncasecmp(text, schemes[i], length) == 0)
            return strcspn(text + length, ":/") > 0 && !strpbrk(text, "@ \t") &&
                   string_copy(value, context->spec->size, text);
    }
    return false;
}

const SettingType TYPE_XRP_SERVER = {parse_server, type_format_or_none,
                                     "none, or https://host:port with no login in it",
                                     .secret = true};

bool xrp_read_amount(const char *text, int64_t *out)
{
    size_t length = strcspn(text, " xX");
    const char *unit = text + length + strspn(text + length, " ");
    return (!*unit || strcasecmp(unit, "XRP") == 0) &&
           value_decimal(label_format("%.*s", (int)length, text).text, XRP_DECIMALS, out);
}

static bool parse_amount(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)error;
    int64_t drops = 0;
    if (!xrp_read_amount(text, &drops) || drops < context->spec->min || drops > context->spec->max)
        return false;
    *(int *)value = (int)drops;
    return true;
}

static void format_amount(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    string_copy(out, size, drops_as_xrp(*(const int *)value).text);
}

static void describe_amount(const SettingContext *context, char *out, size_t size)
{
    string_format(out, size, TR_MESSAGE("%s to %s XRP"), drops_as_xrp(context->spec->min).text,
                  drops_as_xrp(context->spec->max).text);
}

const SettingType TYPE_XRP_AMOUNT = {parse_amount, format_amount, .describe = describe_amount,
                                     .single = true, .secret = true};
