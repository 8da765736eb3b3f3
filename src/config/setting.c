/* Reads, writes and steps one setting's field, as its row of the table says. */
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "base/strings.h"
#include "config/currency.h"
#include "config/encoding.h"
#include "config/secrets.h"
#include "config/types.h"
#include "config/value.h"
#include "config/xrp.h"
#include "lang/mark.h"

/* From the first of a repeated section to this one. */
static size_t shift(const Setting *setting)
{
    return (size_t)setting->game * sizeof(GameSettings) +
           (size_t)setting->schedule * sizeof(Schedule);
}

static size_t field_offset(const Setting *setting)
{
    return setting->spec->offset + shift(setting);
}

static bool is_usual(const Setting *setting, const Settings *settings)
{
    return setting->spec->given && !((const char *)settings)[setting->spec->given + shift(setting)];
}

static void set_field(const Setting *setting, Settings *settings, const void *value, bool given)
{
    memcpy((char *)settings + field_offset(setting), value, setting->spec->size);
    if (setting->spec->given)
        memcpy((char *)settings + setting->spec->given + shift(setting), &given, sizeof given);
}

bool setting_is_pricing(const Setting *setting)
{
    size_t first = offsetof(Settings, credits.pricing);
    size_t offset = setting->spec->offset;
    return (offset >= first && offset < first + sizeof(Pricing)) ||
           offset == offsetof(Settings, game[0].credits);
}

bool setting_is_about_money(const Setting *setting)
{
    return setting_is_pricing(setting) || string_equal(setting->section, "credits");
}

/* A server's address may end in an access key, and people give a password for its file's path. */
bool setting_holds_secret(const Setting *setting, const char *value)
{
    if (setting->spec->type == &TYPE_PIN || setting->spec->type->format == type_format_withheld)
        return !type_is_none(value);
    if (setting->spec->type == &TYPE_XRP_SERVER && !type_is_none(value)) {
        const char *rest = strpbrk(strstr(value, "//") + strlen("//"), "/?#");
        return rest && !string_equal(rest, "/");
    }
    return string_equal(setting->name, "link.password_file") && *value && *value != '/';
}

bool setting_is_free_text(const Setting *setting)
{
    return setting->spec->type == &TYPE_TEXT;
}

bool setting_is_amount(const Setting *setting)
{
    return setting->spec->type == &TYPE_MONEY || setting->spec->type == &TYPE_BONUS;
}

uint64_t setting_hash(const Setting *setting, const Settings *settings)
{
    return hash_bytes(hash_int(HASH_START, is_usual(setting, settings)),
                      (const char *)settings + field_offset(setting), setting->spec->size);
}

static void describe(const SettingContext *context, char *out, size_t size)
{
    const SettingType *type = context->spec->type;
    if (type->describe)
        type->describe(context, out, size);
    else
        string_copy(out, size, type->allowed);
    if (!context->spec->given)
        return;
    Label own = label_format("%s", out);
    /* Translators: what may be typed for a setting. Keep the word usual, which is typed so. */
    string_format(out, size, TR_MESSAGE("%s; or usual"), own.text);
}

static bool refuse(const SettingContext *context, const char *text, Error *error)
{
    const SettingSpec *spec = context->spec;
    char allowed[ERROR_TEXT_SIZE];
    describe(context, allowed, sizeof allowed);
    /* Under [service], a long number on any line may be the PIN. */
    if (spec->type->secret || string_equal(spec->section, "service"))
        /* Translators: a setting's key, and what it takes, such as "a whole number from 1 to 9". */
        return error_set(error, TR_MESSAGE("%s must be %s"), spec->key, allowed);
    return error_set(error, TR_MESSAGE("%s must be %s, not '%.60s'"), spec->key, allowed, text);
}

static void trim(char *out, size_t size, const char *text, const SettingType *type)
{
    text += strspn(text, " \t");
    size_t hash = text[0] == '#' && type == &TYPE_COLOUR; /* it begins a code, not a comment */
    size_t length = type->single ? hash + strcspn(text + hash, "#;") : strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    string_format(out, size, "%.*s", (int)length, text);
}

bool setting_parse(const ConfigSchema *schema, const Setting *setting, const char *currency,
                   const char *text, Settings *settings, Error *error)
{
    const SettingSpec *spec = setting->spec;
    SettingContext context = {spec, schema, currency};
    bool verbatim = spec->type->verbatim;
    if (strlen(text) >= SETTING_VALUE_SIZE && !verbatim)
        return error_set(error, "%s is over the limit of %d bytes", spec->key,
                         SETTING_VALUE_SIZE - 1);
    if (!encoding_is_printable(text, strlen(text)))
        return error_set(error, TR_MESSAGE("%s must be one line of printable text"), spec->key);
    if (!verbatim && secret_is_in(spec->section, text))
        return error_set(error, "%s: " SECRET_REFUSAL, spec->key);
    char trimmed[SETTING_VALUE_SIZE];
    trim(trimmed, sizeof trimmed, text, spec->type);
    _Alignas(max_align_t) char value[SETTING_VALUE_SIZE] = {0};
    Error detail = {""};
    bool usual = spec->given && (!*trimmed || strcasecmp(trimmed, SETTING_USUAL) == 0);
    if (usual || spec->type->parse(&context, verbatim ? text : trimmed, value, &detail)) {
        set_field(setting, settings, value, !usual);
        return true;
    }
    if (detail.text[0])
        /* Translators: a subject, and what is wrong with it. */
        return error_set(error, TR_MESSAGE("%s: %s"), spec->key, detail.text);
    return refuse(&context, text, error);
}

void setting_format(const ConfigSchema *schema, const Setting *setting, const Settings *settings,
                    char *out, size_t size)
{
    SettingContext context = {setting->spec, schema, settings->credits.pricing.currency};
    string_copy(out, size, is_usual(setting, settings) ? SETTING_USUAL : "");
    if (!*out)
        setting->spec->type->format(&context, (const char *)settings + field_offset(setting), out,
                                    size);
}

void setting_describe(const ConfigSchema *schema, const Setting *setting, char *out, size_t size)
{
    describe(&(SettingContext){setting->spec, schema, ""}, out, size);
}

bool setting_step(const ConfigSchema *schema, const Setting *setting, int direction,
                  Settings *settings)
{
    const SettingType *type = setting->spec->type;
    SettingContext context = {setting->spec, schema, settings->credits.pricing.currency};
    if (type->step && is_usual(setting, settings))
        set_field(setting, settings,
                  (char *)settings +
                      (setting->spec->usual ? setting->spec->usual : field_offset(setting)),
                  true);
    return type->step && type->step(&context, (char *)settings + field_offset(setting), direction);
}

void settings_set_defaults(const ConfigSchema *schema, const char *currency, Settings *settings)
{
    /* The platform's own defaults need no checking, and a failure here aborts. */
    ConfigSchema trusting = *schema;
    trusting.check_binding = NULL;
    memset(settings, 0, sizeof *settings);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        Error error;
        bool good =
            setting_parse(&trusting, &setting, "", setting.spec->fallback, settings, &error);
        REQUIRE(good);
    }
    if (!*currency)
        return;
    Pricing *pricing = &settings->credits.pricing;
    CurrencyScale scale = currency_scale(currency);
    string_copy(pricing->currency, sizeof pricing->currency, currency);
    memcpy(pricing->coin, scale.coin, sizeof scale.coin);
    pricing->price = scale.price;
}
