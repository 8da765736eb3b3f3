/* A colour, by name or as people copy it from a paint program. It is kept as 0xRRGGBBAA, or 0. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "config/types.h"
#include "config/value.h"
#include "lang/mark.h"

enum { OPAQUE = 0xFF, SHORT_FORM = 3, LONG_FORM = 6, HEX = 16 };

/* In the order in which the service menu steps through them. */
static const struct {
    const char *name;
    uint32_t rgba;
} NAMED[] = {
    {"none", 0},           {"red", 0xE02828FF},   {"orange", 0xFF8800FF}, {"yellow", 0xFFD500FF},
    {"green", 0x1FA84AFF}, {"teal", 0x12B0A8FF},  {"blue", 0x2268F0FF},   {"purple", 0x8A3CE0FF},
    {"pink", 0xFF5CA8FF},  {"brown", 0x8A5226FF}, {"black", 0x000000FF},  {"grey", 0x808080FF},
    {"white", 0xFFFFFFFF},
};

static int find_named(uint32_t rgba)
{
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].rgba == rgba)
            return i;
    }
    return -1;
}

static bool read_hex(const char *text, uint32_t *rgb)
{
    value_take_any(&text, "# 0x");
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != SHORT_FORM && digits != LONG_FORM))
        return false;
    for (size_t i = 0; i < LONG_FORM; i++)
        *rgb =
            *rgb * HEX + (uint32_t)strtoul((char[]){text[i * digits / LONG_FORM], '\0'}, NULL, HEX);
    return true;
}

/* "255, 136, 0" or "rgb(255 136 0)", as a paint program shows it. */
static bool read_channels(const char *text, uint32_t *rgb)
{
    int count = 0, channel = 0;
    value_take_any(&text, "rgb");
    for (Label item; value_next_item(&text, "(), ", item.text, sizeof item.text); count++) {
        if (!value_int(item.text, 0, UINT8_MAX, &channel))
            return false;
        *rgb = *rgb << 8 | (uint32_t)channel;
    }
    return count == SHORT_FORM;
}

static bool parse_colour(const SettingContext *context, const char *text, void *value, Error *error)
{
    (void)context, (void)error;
    uint32_t *rgba = value, rgb = 0;
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcasecmp(text, NAMED[i].name) == 0 || !*text) {
            *rgba = NAMED[i].rgba;
            return true;
        }
    }
    bool read = read_hex(text, &rgb) || read_channels(text, &rgb);
    *rgba = rgb << 8 | OPAQUE;
    return read;
}

static void format_colour(const SettingContext *context, const void *value, char *out, size_t size)
{
    (void)context;
    uint32_t rgba = *(const uint32_t *)value;
    int named = find_named(rgba);
    if (named >= 0)
        string_copy(out, size, NAMED[named].name);
    else
        string_format(out, size, "#%06x", rgba >> 8);
}

static void describe_colour(const SettingContext *context, char *out, size_t size)
{
    (void)context;
    Label names = {""};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        value_append(names.text, sizeof names.text, ", ", NAMED[i].name);
    /* Translators: the names of colours, as they are typed. */
    string_format(out, size, TR_MESSAGE("%.200s, or a code such as #ff8800"), names.text);
}

static bool step_colour(const SettingContext *context, void *value, int direction)
{
    (void)context;
    uint32_t *rgba = value;
    *rgba = NAMED[int_wrap(int_max(find_named(*rgba), 0) + direction, COUNT_OF(NAMED))].rgba;
    return true;
}

const SettingType TYPE_COLOUR = {parse_colour, format_colour, .describe = describe_colour,
                                 .step = step_colour, .single = true};
